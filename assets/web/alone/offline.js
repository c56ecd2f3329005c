// Each version is copied whole into a cache of its own. The service worker answers with the page
// of the version in use, and that changes only here: at a start, and between games.

import { base } from "../page/flutter.js";

const site = new URL("..", base).href;
const thisVersion = base.slice(site.length, -1);
const IN_USE = `${site} in use`;
const WAITING = `${site} waiting`;
const LAST_PLAYED = `${site} last played`;
const ASKED_TO_PERSIST = `${site} asked to persist`;
const ONE_OF_SEVERAL = /^(main\.dart|canvaskit\/)/;
// An unfinished game that nobody has touched for this long no longer holds an update back.
const ABANDONED_AFTER = 12 * 3600 * 1000;

const cacheOf = (version) => `${site} version ${version}`;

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

export async function keepOffline(remark) {
  if (!navigator.serviceWorker) return remark("Offline use needs an https:// address.");
  // Asked once, on the first screen, since Firefox puts its question over the page.
  localStorage[ASKED_TO_PERSIST] ??= Boolean(navigator.storage?.persist());
  const ready = "Ready for offline use.";
  let kept = await isKept(thisVersion);
  remark(kept ? ready : "Getting ready for offline use…");
  try {
    await navigator.serviceWorker.register(`${site}service-worker.js`);
    await navigator.serviceWorker.ready;
    const { version, files } = await (await fetch(`${site}version.json`, { cache: "no-store" })).json();
    await forgetAllBut(thisVersion, version);
    if (!(await isKept(version))) await copy(version, files);
    if (version !== thisVersion) {
      localStorage[WAITING] = version;
      return remark(`${kept ? ready : ""} A new version will open at the next start between games.`.trim());
    }
    kept = await use(version);
  } catch {
    // With no network, or half an upload, the version in use carries on.
  }
  remark(kept ? ready : "Not ready for offline use: open it again with a connection and free space.");
}

function isKept(version) {
  return caches.match(`${site}${version}/index.html`, { cacheName: cacheOf(version) });
}

// `addAll` stores nothing unless every file arrives and matches its hash. Of Flutter's builds
// and renderers, only those that this browser runs are kept.
async function copy(version, files) {
  const inUse = ([name]) => !ONE_OF_SEVERAL.test(name) || performance.getEntriesByName(base + name).length;
  const requests = Object.entries(files).filter(inUse).map(([name, integrity]) => new Request(`${site}${version}/${name}`, { integrity }));
  await (await caches.open(cacheOf(version))).addAll(requests);
}

async function use(version) {
  const page = await isKept(version);
  // A copy, since a host may have redirected to it and a redirect cannot answer a navigation.
  if (page) await (await caches.open(IN_USE)).put(site, new Response(await page.blob(), { headers: { "Content-Type": "text/html" } }));
  return Boolean(page);
}

async function forgetAllBut(...versions) {
  const spare = (name) => name.startsWith(cacheOf("")) && !versions.map(cacheOf).includes(name);
  await Promise.all((await caches.keys()).filter(spare).map((name) => caches.delete(name)));
}
