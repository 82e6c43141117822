// The service worker keeps one whole release, and starts every page from that.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * tools/dist fills this in. `downloads` is the large files, which the page fetches behind its progress bar.
 * `late` is the small ones that it fetches after its first screen.
 * @type {{id: string, files: string[], late: string[], downloads: {path: string, bytes: number}[]}}
 */
const release = { id: "", files: [], late: [], downloads: [] };

// Other sites on this host have caches too. page/download.js uses the same name.
const cachePrefix = `parlour ${worker.registration.scope} `;
const cacheName = cachePrefix + release.id;
const home = "index.html";

// A release may take over at once: an open page has its program in memory, and plays on with that.
worker.addEventListener("install", (event) => event.waitUntil(install().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(reopenUnreadLinks)));

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (!address.startsWith(worker.registration.scope)) return;
  const path = address.slice(worker.registration.scope.length) || home;
  if (path === "game.zip" && event.request.mode !== "navigate") event.respondWith(askForGame(event.request));
  if (event.request.method !== "GET") return;
  // Scripts and the unpacked program are named after their content, so any cache may serve them: an open page may be
  // of the previous release.
  const isNamedByContent = /^(page-[0-9a-f]{12}\/|parlour-[0-9a-f]{12}\.bin\.wasm$)/.test(path);
  if (isNamedByContent || release.files.includes(path) || release.late.includes(path)) {
    const where = isNamedByContent ? {} : { cacheName };
    event.respondWith(caches.match(path, where).then((kept) => kept ?? fetch(event.request)));
  }
  if (path === home) event.waitUntil(forgetOlderReleases());
});

/** Stores every file, or fails, and leaves the release before in use. */
async function install() {
  // At a first visit the page is fetching the large files just now, and stores them and the late ones itself.
  const downloads = worker.registration.active ? release.downloads : [];
  const late = worker.registration.active ? release.late : [];
  const files = await Promise.all([
    ...[...release.files, ...late].map((path) => fetchFile(path)),
    ...downloads.map(({ path, bytes }) => fetchFile(path, bytes)),
  ]);
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(({ path, body }) => cache.put(path, new Response(body, { headers: { "Content-Type": body.type } }))));
}

/**
 * @param {string} path
 * @param {number} [bytes] given for a large file, which is named after its content and so may be here already
 */
async function fetchFile(path, bytes) {
  const response = (bytes && (await caches.match(path))) || (await fetch(path, { cache: "no-cache" }));
  const body = await response.blob();
  // In mid-upload, a host has files from two releases.
  const isWhole = path === home ? (await body.text()).includes(release.id) : !bytes || body.size === bytes;
  if (!response.ok || !isWhole) throw new Error(`${path} is not that of release ${release.id}`);
  return { path, body };
}

/**
 * Most sites have no game.zip, and to be offline is no fault. The page's console would show either as an error.
 * @param {Request} request from page/beside.js
 */
async function askForGame(request) {
  const response = await fetch(request).catch(() => undefined);
  if (response?.ok) return response;
  const hasAnswered = response && response.status < 500 && response.status !== 429;
  return new Response(null, { status: 204, headers: hasAnswered ? {} : { "Parlour-Unanswered": "1" } });
}

/**
 * A link opens in the release that is stored. Those that have no check.js are from before homework, and cannot
 * read its links, so such a page has nothing to lose by being loaded again.
 */
async function reopenUnreadLinks() {
  const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  const files = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  if (names.length === 0 || files.flat().some(({ url }) => url.endsWith("/check.js"))) return;
  for (const page of await worker.clients.matchAll({ type: "window" })) {
    const address = new URL(page.url);
    if (!/^#(homework|result(=|%3D)2)/i.test(address.hash)) continue;
    address.searchParams.set("release", release.id); // The same address would only scroll to its fragment.
    page.navigate(address).catch(() => {}); // It may have been closed.
  }
}

/** Caches are listed oldest first. One after ours is a newer release that is being installed. */
async function forgetOlderReleases() {
  const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  const older = names.slice(0, Math.max(0, names.indexOf(cacheName)));
  await Promise.all(older.map((name) => caches.delete(name)));
}
