// Presses the hint button, and resolves with the milliseconds to the worker's first reply and to its last.
() =>
  new Promise((done) => {
    const post = Worker.prototype.postMessage;
    const start = performance.now();
    let first;
    Worker.prototype.postMessage = function (request) {
      if (typeof request === "string") {
        this.addEventListener("message", ({ data }) => {
          const elapsed = performance.now() - start;
          first ??= elapsed;
          // A reply's second word says whether it is the last.
          if (data.split(" ")[1] === "true") done([first, elapsed]);
        });
      }
      post.call(this, request);
    };
    document.querySelector("[data-test=hint]").click();
  })
