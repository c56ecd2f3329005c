// Times from a finger lifting to the end of the first frame drawn after the app's answer.

(() => {
  const PATCH = 2;
  let lifted;
  window.laps = [];
  addEventListener("pointerup", (event) => (lifted = event.timeStamp), true);

  function heard({ data }) {
    if (typeof data === "string" || !data.byteLength) return;
    const bytes = data instanceof ArrayBuffer ? new Uint8Array(data) : data;
    if (!lifted || bytes[2] !== PATCH) return;
    const [start, answered] = [lifted, performance.now()];
    lifted = undefined;
    requestAnimationFrame(() => {
      const afterTheFrame = new MessageChannel();
      afterTheFrame.port1.onmessage = () => laps.push([performance.now() - start, answered - start]);
      afterTheFrame.port2.postMessage(0);
    });
  }

  for (const name of ["WebSocket", "Worker"]) {
    window[name] = class extends window[name] {
      constructor(...parts) {
        super(...parts);
        this.addEventListener("message", heard);
      }
    };
  }
})();
