// Installing for offline use, and updating. The version in use changes only at a start between games.

import { canRunOffline, forgetAllBut, keep, site, thisVersion, use } from "./kept.js";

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
// things stand, in words, or nothing if the page must be reloaded.
export async function install() {
  if (!navigator.serviceWorker) return "Offline use needs an https:// address.";
  try {
    if (await canRunOffline()) return READY;
    const newest = await newestListing();
    await keep(newest, { shown: true });
    await use(newest.version);
    // A page that the browser had cached can be older than the site.
    return newest.version === thisVersion ? READY : undefined;
  } catch {
    return "Not ready for offline use: open it again with a connection and free space.";
  }
}

// Returns any news, in words.
export async function lookForUpdate() {
  try {
    const newest = await newestListing();
    // No version is forgotten until a whole one is in use.
    const inUse = await use(thisVersion);
    if (inUse) await forgetAllBut(thisVersion, newest.version);
    await keep(newest, { shown: false });
    if (newest.version === thisVersion) return (inUse || (await use(thisVersion))) && READY;
    localStorage[WAITING] = newest.version;
    return (await canRunOffline()) ? `${READY} ${NEW_VERSION}` : NEW_VERSION;
  } catch {
    // With no network, or half an upload, the version in use carries on.
  }
}

async function newestListing() {
  await navigator.serviceWorker.register(`${site}service-worker.js`);
  await navigator.serviceWorker.ready;
  return (await fetch(`${site}version.json`, { cache: "no-store" })).json();
}
