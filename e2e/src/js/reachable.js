// The centre of the first element that matches, is still, and has nothing over it; or null.
async (selector) => {
  for (const element of document.querySelectorAll(selector)) {
    const centre = () => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    const before = centre();
    await new Promise((done) => setTimeout(done, 40));
    const [x, y] = centre();
    // On a busy machine no frame may have come in that time, so a dialog on its way would seem still.
    const carries = ({ effect, playState }) =>
      playState === "running" && effect.getTiming().iterations === 1 && effect.target.contains(element);
    const isStill = Math.hypot(x - before[0], y - before[1]) < 2 && !document.getAnimations().some(carries);
    if (isStill && !element.disabled && element.contains(document.elementFromPoint(x, y))) return [x, y];
  }
  return null;
}
