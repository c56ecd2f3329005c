// Times from a finger lifting to the app's answer, and on to its pixels being handed to the screen.

(() => {
  const PATCH = 2;
  let lifted, answered;
  window.laps = [];
  addEventListener("pointerup", (event) => ([lifted, answered] = [event.timeStamp]), true);
  // Flet's own page would draw on a second thread, and the baseline is to use the same client.
  Object.defineProperty(window, "crossOriginIsolated", { value: false });

  // When the cover showed its board, and when it lifted.
  window.changed = {};
  window.uncovered = new Promise((resolve) => new MutationObserver((changes) => {
    for (const { target } of changes) {
      if (target.id === "board") requestAnimationFrame(() => (changed.board = performance.now()));
      if (target.id === "cover" && target.hidden) resolve((changed.cover = performance.now()));
    }
  }).observe(document, { subtree: true, attributeFilter: ["hidden"] }));

  function heard({ data }) {
    const bytes = data instanceof ArrayBuffer ? new Uint8Array(data) : data;
    if (lifted && bytes[2] === PATCH) answered ??= performance.now();
  }

  const show = ImageBitmapRenderingContext.prototype.transferFromImageBitmap;
  ImageBitmapRenderingContext.prototype.transferFromImageBitmap = function (picture) {
    show.call(this, picture);
    if (!answered) return;
    laps.push([performance.now() - lifted, answered - lifted]);
    lifted = answered = undefined;
  };

  for (const name of ["WebSocket", "Worker"]) {
    window[name] = class extends window[name] {
      constructor(...parts) {
        super(...parts);
        this.addEventListener("message", heard);
      }
    };
  }
})();
