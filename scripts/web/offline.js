// The site's service worker. scripts/build-web puts RELEASE and FILES above this.

const PREFIX = `dond ${registration.scope} `;
const CACHE = PREFIX + RELEASE;

// Each file must have its hash, so neither a filter's page nor half of a release is ever kept.
addEventListener("install", (event) => {
  const wanted = Object.entries(FILES).map(
    ([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }),
  );
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(wanted)));
});

addEventListener("message", () => skipWaiting());

addEventListener("activate", (event) => {
  const tidy = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(old.map((name) => caches.delete(name)));
    await clients.claim();
  };
  event.waitUntil(tidy());
});

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = `${origin}${pathname}`.replace(/\/$/, "/index.html");
  const kept = caches.match(file, { cacheName: CACHE });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
