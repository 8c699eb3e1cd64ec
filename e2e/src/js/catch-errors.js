// Keeps errors in `window.caught`, for the drivers that do not hand out their console.
() => {
  if (window.caught) return;
  window.caught = [];
  const keep = (message) => window.caught.push({ message: String(message) });
  addEventListener("error", (event) => keep(event.message));
  addEventListener("unhandledrejection", (event) => keep(event.reason));
  addEventListener("securitypolicyviolation", (event) => keep(`${event.violatedDirective} refused`));
}
