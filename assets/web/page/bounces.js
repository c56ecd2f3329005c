// When a tap replaces the screen or a panel, a bounce of that finger would land on whatever is
// there now, such as a key of the pad. Only the page knows where a finger was, so it is dropped here.

const BOUNCE = 350;
const FINGERTIP = 16;
// A changed number or key takes fewer bytes than this, and a new screen more.
const NEW_SCREEN = 6000;

let last = {};
let dropping;

export function noteAnswer(message) {
  if (message.length > NEW_SCREEN) last.replaced = true;
}

function sift(event) {
  const { type, timeStamp, clientX, clientY, pointerId } = event;
  const sameSpot = Math.hypot(clientX - last.clientX, clientY - last.clientY) < FINGERTIP;
  if (type === "pointerdown") dropping = last.replaced && sameSpot && timeStamp - last.timeStamp < BOUNCE ? pointerId : undefined;
  if (pointerId === dropping) event.stopImmediatePropagation();
  else if (type === "pointerup") last = { timeStamp, clientX, clientY };
}

addEventListener("pointerdown", sift, true);
addEventListener("pointerup", sift, true);
