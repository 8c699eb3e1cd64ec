// Gives `window.canvasBytes()`: the pixels of every canvas that has been drawn on and is not yet collected.
() => {
  const seen = new WeakSet();
  const canvases = [];
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (...options) {
    if (!seen.has(this)) canvases.push(new WeakRef(this));
    seen.add(this);
    return getContext.apply(this, options);
  };
  const bytes = (canvas) => (canvas ? canvas.width * canvas.height * 4 : 0);
  window.canvasBytes = () => canvases.reduce((sum, canvas) => sum + bytes(canvas.deref()), 0);
}
