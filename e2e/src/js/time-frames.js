// Keeps how long each frame takes, in milliseconds: its script in `window.frameTimes`, and in
// `window.wholeFrameTimes` all that the page's thread does for it. With no GPU, that includes rasterising canvases.
() => {
  const realFrame = requestAnimationFrame.bind(window);
  // A message is heard only after the frame's style, layout and painting.
  const { port1, port2 } = new MessageChannel();
  window.frameTimes = [];
  window.wholeFrameTimes = [];
  port1.onmessage = ({ data: start }) => window.wholeFrameTimes.push(performance.now() - start);
  window.requestAnimationFrame = (callback) =>
    realFrame((time) => {
      const start = performance.now();
      callback(time);
      window.frameTimes.push(performance.now() - start);
      port2.postMessage(start);
    });
}
