// Reloading unasked, for a fault that nothing else cures. Every entry is stored, so the page comes
// back to the same one. After a few in a row it stops, and waits for a touch.

import { coverForGood } from "./cover.js";

const MOST_IN_A_ROW = 3;
const WELL_AFTER = 30_000;

// The window's name outlives a reload, and unlike any storage it works when Safari's has failed.
const [, inARow = 0, cause] = window.name.match(/^restart (\d+) ?(\w*)$/) ?? [];
let restarting = false;

// Why the page before this one restarted, if it did.
export const restartCause = cause;
if (cause) window.name = `restart ${inARow}`;

export function noteStarted() {
  setTimeout(() => restarting || (window.name = ""), WELL_AFTER);
}

export function restart(cause, problem) {
  if (restarting) return;
  restarting = true;
  const givingUp = window.name && inARow >= MOST_IN_A_ROW;
  window.name = `restart ${window.name && !givingUp ? Number(inARow) + 1 : 1} ${cause}`;
  if (givingUp) coverForGood(problem, "Everything that was on the sheet is saved.", "Try again");
  // A page that is out of sight could lose the same thing again.
  else if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
  else location.reload();
}
