// The versions that this device keeps, each in a cache of its own. The service worker answers with
// the page of the version in use.

import { base, clientFiles, isUsedHere } from "../page/client.js";
import { download } from "../page/download.js";

export const site = new URL("..", base).href;
export const thisVersion = base.slice(site.length, -1);

const IN_USE = `${site} in use`;
const PAGE = "index.html";
const cacheOf = (version) => `${site} version ${version}`;

function kept(version, name) {
  return caches.match(`${site}${version}/${name}`, { cacheName: cacheOf(version) });
}

// The client is looked for too, since a browser's update can change which one it runs.
export async function canRunOffline() {
  return (await Promise.all([PAGE, ...clientFiles].map((name) => kept(thisVersion, name)))).every(Boolean);
}

// Leaves the cache with just the files that this browser uses. The page goes in last, so a version
// that has its page is whole, and a copy that was cut short goes on from where it stopped.
export async function keep({ version, files, sizes }, { shown }) {
  const cache = await caches.open(cacheOf(version));
  const held = (await cache.keys()).map(({ url }) => url);
  const wanted = Object.keys(files).filter(isUsedHere).map((name) => ({ name, url: `${site}${version}/${name}`, size: sizes[name] }));
  const missing = wanted.filter(({ url }) => !held.includes(url));

  async function store({ name, url }, response, content) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
    if (`sha256-${btoa(String.fromCharCode(...digest))}` !== files[name]) throw new Error(`${name} is not whole`);
    await cache.put(url, response);
  }

  const options = { keep: store, cache: "no-store" };
  await download(missing.filter(({ name }) => name !== PAGE), { ...options, shown });
  await download(missing.filter(({ name }) => name === PAGE), { ...options, shown: false });
  await Promise.all(held.filter((url) => !wanted.some((file) => file.url === url)).map((url) => cache.delete(url)));
}

export async function use(version) {
  const page = await kept(version, PAGE);
  // A copy, since a host may have redirected to it and a redirect cannot answer a navigation.
  if (page) await (await caches.open(IN_USE)).put(site, new Response(await page.blob(), { headers: { "Content-Type": "text/html" } }));
  return Boolean(page);
}

export async function forgetAllBut(...versions) {
  const spare = (name) => name.startsWith(cacheOf("")) && !versions.map(cacheOf).includes(name);
  await Promise.all((await caches.keys()).filter(spare).map((name) => caches.delete(name)));
}
