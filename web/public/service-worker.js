// Serves what "Keep offline" has stored, and stores nothing itself. Each release has its own cache,
// and its page is put there last, so a cache with a page in it is complete.

const NETWORK_PATIENCE_MS = 3000;
const home = self.registration.scope;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const path = request.url.slice(home.length).replace(/[?#].*/, "");
  if (/^(assets|pyodide)\//.test(path) || /^voices\/.*\.mp3$/.test(path)) {
    // These names hold a hash, so a stored copy is never stale.
    event.respondWith(stored(request.url).then((copy) => copy ?? fetch(request)));
  } else if (request.mode === "navigate" && /^(index\.html|r\/[^/]+\/?)?$/.test(path)) {
    // Text that another app shares is the page's own business, and may be too long for a server.
    const isShared = /^\?(title|text)=/.test(new URL(request.url).search);
    event.respondWith(freshOrStored(isShared ? new Request(home) : request, home));
  } else if (request.mode === "navigate" && /^loto\/?$/.test(path)) {
    // The stored page may have a relative <base>, which would be wrong at this address.
    event.respondWith(freshOrStored(request, home, Response.redirect(`${home}#loto`)));
  } else if (!/^(api\/|socket\.io\/|about\.json|release\.json|healthz|metrics)/.test(path)) {
    event.respondWith(freshOrStored(request, request.url));
  }
});

/** The copy in the newest release that is stored completely. */
async function stored(url) {
  for (const cacheName of (await caches.keys()).reverse()) {
    const copy = await caches.match(url, { cacheName, ignoreVary: true });
    if (copy && (await caches.match(home, { cacheName, ignoreVary: true }))) return copy;
  }
}

async function freshOrStored(request, url, standIn) {
  const kept =
    request.cache === "reload" && request.mode !== "navigate" ? undefined : await stored(url);
  if (!kept) return fetch(request);
  const copy = standIn ?? kept;
  const fresh = fetch(request).then(
    // An error may come from a proxy whose server is down, so the copy is used then too.
    (response) => (response.status < 400 ? response : copy),
    () => copy,
  );
  return Promise.race([
    fresh,
    new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, copy)),
  ]);
}
