// Unpacks the styles, the glue and the WebAssembly, and starts the games. The rest of the page is Rust.

(() => {
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** The single file that this page is or was made from, for it to save a copy of itself. */
  function ownSource() {
    const head = /** @type {HTMLElement} */ (document.head.cloneNode(true));
    for (const link of head.querySelectorAll("[data-site]")) link.remove();
    const headSource = head.outerHTML.replaceAll(" 'self'", "");
    return `<!doctype html><html lang="en">${headSource}${document.body.outerHTML}</html>`;
  }

  /**
   * Reads the base 85 of the bundler's `pack.rs`, and inflates it.
   * @param {string} id
   */
  function unpack(id) {
    const element = byId(id);
    const text = element.textContent ?? "";
    element.remove();
    // The highest digit completes a short last group.
    const digits = new TextEncoder().encode(`${text}}}}}`);
    const words = new DataView(new ArrayBuffer(text.length + 4));
    for (let group = 0; group * 5 < text.length; group++) {
      let word = 0;
      for (let at = group * 5; at < group * 5 + 5; at++) {
        word = (word * 85 + digits[at] - (digits[at] > 60 ? 41 : 40)) | 0;
      }
      words.setInt32(group * 4, word);
    }
    const bytes = words.buffer.slice(0, Math.floor((text.length * 4) / 5));
    return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate")));
  }

  /**
   * The policy holds the hash of each text that comes here.
   * @param {"script" | "style"} tag
   * @param {string} textContent
   */
  function insert(tag, textContent) {
    document.head.append(Object.assign(document.createElement(tag), { textContent }));
  }

  /** @param {string} cause */
  function fail(cause) {
    const template = document.getElementById("boot-crash");
    // Only the first failure is shown: later ones follow from it.
    if (!(template instanceof HTMLTemplateElement)) return;
    document.body.replaceChildren(template.content);
    document.querySelector("pre")?.append(cause);
    document.querySelector("button")?.addEventListener("click", () => location.reload());
  }

  /** Makes the site work offline, and tells the games when a new version waits. */
  async function watchForUpdates() {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("sw.js");
    const announce = () => {
      if (registration.waiting && workers.controller) dispatchEvent(new Event("fangcun:update"));
    };
    const follow = () => registration.installing?.addEventListener("statechange", announce);
    registration.addEventListener("updatefound", follow);
    follow();
    announce();
    addEventListener("fangcun:apply-update", () => {
      // Another tab may have let the new version in already.
      if (!registration.waiting) return location.reload();
      workers.addEventListener("controllerchange", () => location.reload());
      registration.waiting.postMessage("activate");
    });
    // An installed app may stay open for weeks. Offline, the check fails and nothing is lost.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  }

  async function start() {
    const source = ownSource();
    const [module, glue, styles] = await Promise.all([
      unpack("packed-wasm").arrayBuffer().then(WebAssembly.compile),
      unpack("packed-glue").text(),
      unpack("packed-styles").text(),
    ]);
    insert("script", glue);
    await wasm_bindgen({ module_or_path: module });
    insert("style", styles);

    const work = "\nonmessage = ({ data }) => { wasm_bindgen.initSync({ module: data }); wasm_bindgen.work(); };";
    let workerUrl = "";
    const spawnWorker = () => {
      workerUrl ||= URL.createObjectURL(new Blob([glue, work], { type: "text/javascript" }));
      const worker = new Worker(workerUrl);
      worker.postMessage(module);
      return worker;
    };
    wasm_bindgen.start(source, spawnWorker, fail);

    // Plain HTTP, private windows and some apps' browsers have no service worker, and play on without it.
    if (document.querySelector("[data-site]")) watchForUpdates().catch(() => {});
  }

  // Without these two, the cannot-start text stays and says what is needed.
  if ("WebAssembly" in window && "DecompressionStream" in window) {
    start().catch((error) => {
      console.error(error);
      fail(String(error));
    });
  }
})();
