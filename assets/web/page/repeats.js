// Marks a click that comes of touching one spot again, which ui/session.py then ignores.
// It is judged here, by the time of the touch, so that a slow link changes nothing.

const SOON = 600;
const FINGERTIP = 24;
// A click has no data of its own. These are its last bytes in MessagePack, and those of `true`.
const [CLICK, TRUE] = ["\xa5click\xa4data\xc0", 0xc3];
const LONGEST_CLICK = 64;

let first = {};
let repeated = false;

addEventListener("pointerdown", ({ timeStamp, clientX, clientY }) => {
  const sameSpot = Math.hypot(clientX - first.clientX, clientY - first.clientY) < FINGERTIP;
  const since = timeStamp - first.timeStamp;
  repeated = sameSpot && since >= 0 && since < SOON;
}, true);
addEventListener("pointerup", ({ timeStamp, clientX, clientY }) => {
  if (!repeated) first = { timeStamp, clientX, clientY };
}, true);
// A keyboard or a screen reader can click with no touch at all.
addEventListener("keydown", () => (repeated = false), true);

export function markRepeat(message) {
  if (repeated && message.length <= LONGEST_CLICK && String.fromCharCode(...message).endsWith(CLICK)) {
    message[message.length - 1] = TRUE;
    repeated = false;
  }
  return message;
}
