// The score card as a chat app passes it on, halved and at JPEG quality 60: its width, and its greys row by row.
async () => {
  const card = document.querySelector("[data-test=score-card]");
  const [width, height] = [card.naturalWidth >> 1, card.naturalHeight >> 1];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  context.drawImage(card, 0, 0, width, height);
  const squeezed = Object.assign(new Image(), { src: canvas.toDataURL("image/jpeg", 0.6) });
  await squeezed.decode();
  context.drawImage(squeezed, 0, 0);
  return [width, [...context.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 1)]];
}
