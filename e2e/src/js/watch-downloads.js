// Keeps each download's text in `window.downloads`, and keeps the system's file dialogs, which no test can close, away.
() => {
  const [blobs, makeUrl] = [new Map(), URL.createObjectURL];
  window.downloads = [];
  URL.createObjectURL = (blob) => {
    const url = makeUrl(blob);
    blobs.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = async function () {
    window.downloads.push(await blobs.get(this.href).text());
  };
  addEventListener("click", (event) => event.target.type === "file" && event.preventDefault(), true);
}
