// Presses the hint button, and resolves with the milliseconds to the worker's last reply.
() =>
  new Promise((done) => {
    const post = Worker.prototype.postMessage;
    const start = performance.now();
    Worker.prototype.postMessage = function (request) {
      if (typeof request === "string") {
        this.addEventListener("message", ({ data }) => {
          // The last reply holds nothing but its job's number.
          if (data && Object.keys(JSON.parse(data)).length === 1) done(performance.now() - start);
        });
      }
      post.call(this, request);
    };
    document.querySelector("[data-test=hint]").click();
  })
