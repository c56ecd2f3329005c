// A finger that bounces would press whatever its first touch put there, such as a key of the pad.
// It is judged here and nowhere else, by the time of the touch, so a slow link changes nothing.

const BOUNCE = 250;
const FINGERTIP = 16;

let last = {};
let dropping;

function sift(event) {
  const { type, timeStamp, clientX, clientY, pointerId } = event;
  const sameSpot = Math.hypot(clientX - last.clientX, clientY - last.clientY) < FINGERTIP;
  if (type === "pointerdown") dropping = sameSpot && timeStamp - last.timeStamp < BOUNCE ? pointerId : undefined;
  if (pointerId === dropping) event.stopImmediatePropagation();
  else if (type === "pointerup") last = { timeStamp, clientX, clientY };
}

addEventListener("pointerdown", sift, true);
addEventListener("pointerup", sift, true);
