// Marks a click that comes of touching one spot again, which ui/session.py then ignores.
// It is judged here, by the time of the touch, so that a slow link changes nothing.
// ui/second_touches.py has the same rule for a native app.

const SOON = 600;
const FINGERTIP = 24;
// In MessagePack: how any control's event starts, how a click ends, and `true`.
const EVENT = "\xa6target";
const CLICK = "\xa5click\xa4data\xc0";
const TRUE = 0xc3;
const LONGEST_CLICK = 64;

// The last touch that pressed something, and the one that may be about to.
let first = null;
let touch = null;
let landed = 0;

addEventListener("pointerdown", ({ timeStamp }) => (landed = timeStamp), true);
addEventListener("pointerup", ({ timeStamp, clientX, clientY }) => {
  touch = { x: clientX, y: clientY, landed, lifted: timeStamp, seen: performance.now() };
}, true);
// A keyboard or a screen reader can click with no touch at all.
addEventListener("keydown", () => (touch = null), true);
addEventListener("click", ({ detail }) => detail === 0 && (touch = null), true);

function isRepeat() {
  if (!first || performance.now() - touch.seen > SOON) return false;
  const since = touch.landed - first.lifted;
  return Math.hypot(touch.x - first.x, touch.y - first.y) < FINGERTIP && since >= 0 && since < SOON;
}

export function markRepeat(message) {
  const opening = String.fromCharCode(...message.slice(0, LONGEST_CLICK));
  if (!touch || !opening.includes(EVENT)) return message;
  if (!isRepeat()) {
    first = touch;
    touch = null;
  } else if (message.length <= LONGEST_CLICK && opening.endsWith(CLICK)) {
    message[message.length - 1] = TRUE;
    touch = null;
  }
  return message;
}
