// Installing for offline use, and updating. The version in use changes only at a start between games.

import { forgetAllBut, keep, pageOf, site, thisVersion, use } from "./kept.js";

const WAITING = `${site} waiting`;
const LAST_PLAYED = `${site} last played`;
// An unfinished game that nobody has touched for this long no longer holds an update back.
const ABANDONED_AFTER = 12 * 3600 * 1000;

const READY = "Ready for offline use.";
const NEW_VERSION = "A new version will open at the next start between games.";

export function notePlay(unfinished) {
  if (unfinished) localStorage[LAST_PLAYED] = Date.now();
  else delete localStorage[LAST_PLAYED];
}

export async function switchToNewVersion() {
  const version = localStorage[WAITING];
  if (!version || Date.now() - localStorage[LAST_PLAYED] < ABANDONED_AFTER) return false;
  delete localStorage[WAITING];
  return version !== thisVersion && (await use(version));
}

// A first visit keeps the files before it starts, so that each is downloaded once. Returns how
// things stand, in words.
export async function install() {
  if (!navigator.serviceWorker) return "Offline use needs an https:// address.";
  try {
    if (await pageOf(thisVersion)) return READY;
    await fetchNewest({ shown: true });
    if (await use(thisVersion)) return READY;
  } catch {
    // It can still run from the network.
  }
  return "Not ready for offline use: open it again with a connection and free space.";
}

// Returns any news, in words.
export async function lookForUpdate() {
  try {
    const version = await fetchNewest({ shown: false });
    if (version === thisVersion) return (await use(version)) && READY;
    localStorage[WAITING] = version;
    return (await pageOf(thisVersion)) ? `${READY} ${NEW_VERSION}` : NEW_VERSION;
  } catch {
    // With no network, or half an upload, the version in use carries on.
  }
}

async function fetchNewest({ shown }) {
  await navigator.serviceWorker.register(`${site}service-worker.js`);
  await navigator.serviceWorker.ready;
  const newest = await (await fetch(`${site}version.json`, { cache: "no-store" })).json();
  await forgetAllBut(thisVersion, newest.version);
  await keep(newest, { shown });
  return newest.version;
}
