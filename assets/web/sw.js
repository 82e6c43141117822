// The service worker keeps one whole release, and answers from that alone.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * tools/dist fills this in. `downloads` is the large files, which the page fetches behind its progress bar.
 * @type {{id: string, files: string[], downloads: {path: string, bytes: number}[]}}
 */
const release = { id: "", files: [], downloads: [] };

// Other sites on this host have caches too. page/download.js uses the same name.
const cachePrefix = `parlour ${worker.registration.scope} `;
const cacheName = cachePrefix + release.id;
const home = "index.html";

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

// A page asks for this when no game is going on in it. Other tabs have all that they need in memory.
worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const path = address.slice(worker.registration.scope.length) || home;
  if (event.request.method === "GET" && address.startsWith(worker.registration.scope) && release.files.includes(path)) {
    event.respondWith(caches.match(path, { cacheName }).then((kept) => kept ?? fetch(event.request)));
  }
});

/** Stores every file, or fails, and leaves the release before in use. */
async function install() {
  // At a first visit the page is fetching the large files just now, and stores them itself.
  const downloads = worker.registration.active ? release.downloads : [];
  const files = await Promise.all([
    ...release.files.map((path) => fetchFile(path)),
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

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}
