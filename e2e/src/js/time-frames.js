// Keeps in `window.frameTimes` how long the script of each frame takes, in milliseconds.
() => {
  const realFrame = requestAnimationFrame.bind(window);
  window.frameTimes = [];
  window.requestAnimationFrame = (callback) =>
    realFrame((time) => {
      const start = performance.now();
      callback(time);
      window.frameTimes.push(performance.now() - start);
    });
}
