// Takes the place of the script behind Flet's wake lock, which asks only once. A browser drops the
// lock on switching apps and Safari grants it only to a touch, so this one asks at every chance.

var Wakelock = (() => {
  let wanted = false;
  let lock;
  let video;

  // Plain http has no wake lock. A playing video keeps a screen on, if it has a sound track.
  function silentFilm() {
    // Otherwise Safari stops any music that the device is playing.
    if (navigator.audioSession) navigator.audioSession.type = "ambient";
    const frame = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
    frame.getContext("2d").fillRect(0, 0, 2, 2);
    const silence = new AudioContext().createMediaStreamDestination().stream;
    const srcObject = new MediaStream([...frame.captureStream(1).getTracks(), ...silence.getTracks()]);
    return Object.assign(document.createElement("video"), { srcObject, playsInline: true });
  }

  async function ask(event) {
    if (!wanted || document.hidden || lock?.released === false || video?.paused === false) return;
    try {
      if (navigator.wakeLock) lock = await navigator.wakeLock.request("screen");
      else if (event) await (video ??= silentFilm()).play();
    } catch {
      // The next touch asks again.
    }
  }

  addEventListener("pointerup", ask, true);
  document.addEventListener("visibilitychange", ask);
  return {
    enabled: async () => wanted,
    async toggle(enable) {
      wanted = enable;
      video?.pause();
      await (enable ? ask() : lock?.release());
    },
  };
})();
