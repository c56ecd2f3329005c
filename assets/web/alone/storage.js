// Whether the browser has promised to keep the games, and what to do if it has not.

import { isInstalled, isIPadOrIPhone } from "../page/device.js";
import { site } from "./kept.js";

// Firefox puts its question over the page, so it is asked once, at the first start. Installing
// can change the answer, so the installed app asks once too.
const ASKED = `${site} asked to persist${isInstalled ? " when installed" : ""}`;

// Tells the advice at once, and again when the browser has answered. There is none if all is well.
export async function adviseOnStorage(tell) {
  const promised = await navigator.storage?.persisted().catch(() => false);
  tell(advice(promised));
  if (promised || localStorage[ASKED]) return;
  localStorage[ASKED] = true;
  tell(advice(await navigator.storage?.persist().catch(() => false)));
}

function advice(promised) {
  if (isIPadOrIPhone && !isInstalled) {
    return "Safari deletes a tab’s games after a week without use. Tap Share, then Add to Home Screen, and play there. It keeps its own games: move any from here under Files.";
  }
  if (promised) return "";
  const copy = "export a copy after each game.";
  if (isInstalled) return `This device may delete the games if it runs short of space, so ${copy}`;
  return `A browser may delete a tab’s games. Install the app from the browser’s menu, or ${copy}`;
}
