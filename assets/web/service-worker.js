// Answers from the caches that alone/offline.js fills. It is the same for every version.

const site = self.registration.scope;

addEventListener("install", () => self.skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

async function answer(request) {
  const isPage = [site, `${site}index.html`].includes(request.url.split(/[?#]/)[0]);
  const kept = await (isPage ? caches.match(site, { cacheName: `${site} in use` }) : caches.match(request, { ignoreVary: true }));
  return kept ?? fetch(request);
}
