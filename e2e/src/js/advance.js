// Takes over the page's clock and frames, so that a screenshot can catch an exact moment of an animation.
async (ms, frameMs) => {
  if (!window.heldClock) {
    const held = { now: performance.now(), waiting: [], realFrame: requestAnimationFrame.bind(window) };
    window.heldClock = held;
    window.requestAnimationFrame = (callback) => held.waiting.push(callback);
    // A frame that was asked for earlier still comes by the real clock.
    await new Promise(held.realFrame);
    held.now = performance.now();
    performance.now = () => held.now;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => held.now });
  }
  for (let left = ms; left > 0; left -= frameMs) {
    window.heldClock.now += Math.min(left, frameMs);
    for (const callback of window.heldClock.waiting.splice(0)) callback(window.heldClock.now);
    await null;
  }
}
