// Whether the browser has promised to keep the games, and what to do if it has not.

import { isFirefox, isInstalled, isIPadOrIPhone, isSafari } from "../page/device.js";
import { site } from "./kept.js";

const ASKED = `${site} asked to persist`;

// Tells the advice at once, and again when the browser has answered. There is none if all is well.
export async function adviseOnStorage(tell) {
  const promised = await navigator.storage?.persisted().catch(() => false);
  tell(advice(promised));
  // The others answer unseen, and may relent with use. Firefox puts its question over the page.
  if (promised || (isFirefox && localStorage[ASKED])) return;
  localStorage[ASKED] = true;
  tell(advice(await navigator.storage?.persist().catch(() => false)));
}

function advice(promised) {
  if (isSafari && !isInstalled) {
    const install = isIPadOrIPhone ? "Tap Share, then Add to Home Screen" : "Choose File, then Add to Dock";
    return `Safari deletes a tab’s games after a week without use. ${install}, and play there. Games already here must be exported, and imported there.`;
  }
  if (promised) return "";
  const copy = "export a copy after each game.";
  if (isInstalled || isFirefox) return `This device may delete the games if it runs short of space, so ${copy}`;
  return `A browser may delete a tab’s games. Install the app from the browser’s menu, or ${copy}`;
}
