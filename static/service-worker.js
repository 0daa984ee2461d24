// Keeps one whole release for use without a network. scripts/package fills in the two constants.
//
// Releases cannot mix: the page names its other files by their content hashes, and a release is
// kept only once all of its files have arrived.

const RELEASE = "@RELEASE@";
const ASSETS = "@ASSETS@".split(" ");

/** On a network slower than this, the kept page is used. */
const PATIENCE_MILLIS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Several copies of the app can share a host, and with it the cache storage.
const CACHE_PREFIX = `queens-lab ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE;

async function keepRelease() {
  const page = await (await fetch("index.html", { cache: "no-cache" })).text();
  if (!ASSETS.every((name) => page.includes(name))) {
    throw new Error("The host's page belongs to another release.");
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(ASSETS);
  await cache.put(scope, new Response(page, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  await Promise.all(ours.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {RequestInfo} request */
const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

/**
 * The host's page, so that a new release shows at once; failing that, the kept one.
 * @param {string} address
 */
async function newestPage(address) {
  const hosted = fetch(address, { cache: "no-cache", redirect: "manual" });
  /** @type {Promise<null>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS, null));
  const answer = await Promise.race([hosted, tooSlow]).catch(() => null);
  if (answer?.ok || answer?.type === "opaqueredirect") return answer;
  return (await kept(scope)) ?? hosted;
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.slice(scope.length).split(/[?#]/)[0];
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  if (name === "" || name === "index.html") {
    event.respondWith(newestPage(request.url));
  } else if (ASSETS.includes(name)) {
    event.respondWith(kept(request).then((asset) => asset ?? fetch(request)));
  }
});
