// Keeps one whole release for use without a network. scripts/package fills in the two constants.
//
// Releases cannot mix: the page names its other files by their content hashes, and a release is
// kept only once all of its files have arrived and match their names. That a request succeeded
// proves nothing, since a Wi-Fi login page answers 200 to every address.

const RELEASE = "@RELEASE@";
const ASSETS = "@ASSETS@".split(" ");

/** The page of any release names its program so. */
const APP_PAGE = /queens-lab-[0-9a-f]+_bg\.wasm/;

/** On a network slower than this, the kept page is used. */
const PATIENCE_MILLIS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Several copies of the app can share a host, and with it the cache storage.
const CACHE_PREFIX = `queens-lab ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE;

/**
 * A file whose content has the hash in its name.
 * @param {string} name
 */
async function genuine(name) {
  const response = await fetch(name);
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const fingerprint = new DataView(digest).getBigUint64(0).toString(16).padStart(16, "0");
  if (!name.includes(fingerprint)) throw new Error(`The host's answer is not ${name}.`);
  return response;
}

async function keepRelease() {
  const page = await (await fetch("index.html", { cache: "no-cache" })).text();
  if (!ASSETS.every((name) => page.includes(name))) {
    throw new Error("The host's page belongs to another release.");
  }
  const assets = await Promise.all(ASSETS.map(genuine));
  const cache = await caches.open(CACHE);
  await Promise.all(assets.map((asset, i) => cache.put(ASSETS[i], asset)));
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
 * Whether an answer is the app's page, or sends a visitor on to where the site has moved.
 * @param {Request} request
 * @param {Response} answer
 */
async function leadsToApp(request, answer) {
  if (answer.type === "opaqueredirect") return request.mode === "navigate";
  return answer.ok && APP_PAGE.test(await answer.clone().text());
}

/**
 * The host's page, so that a new release shows at once; failing that, the kept one.
 * @param {Request} request
 */
async function newestPage(request) {
  const hosted = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const usable = hosted.then((answer) => leadsToApp(request, answer)).catch(() => false);
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS, false));
  if (await Promise.race([usable, tooSlow])) return hosted;
  return (await kept(scope)) ?? hosted;
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.slice(scope.length).split(/[?#]/)[0];
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  if (name === "" || name === "index.html") {
    event.respondWith(newestPage(request));
  } else if (ASSETS.includes(name)) {
    event.respondWith(kept(request).then((asset) => asset ?? fetch(request)));
  }
});
