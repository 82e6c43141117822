// Fetches the large files, and puts them in the service worker's cache, so that they are fetched only once.

import { fetchOwn, isOneFile } from "./own.js";
import { site, siteFolder } from "./site.js";

export const cacheName = `parlour ${siteFolder} ${site.release}`;

/** The cache, or nothing where storage is forbidden or the address is not https. */
export async function openCache() {
  try {
    return isOneFile ? undefined : await caches.open(cacheName);
  } catch {
    return undefined;
  }
}

/**
 * Streams a file. Bytes are counted after decompression, against the size
 * that the build recorded, so Content-Length does not matter. The body does not wait for the cache to take it.
 * @param {import("./site.js").Download} file
 * @param {(bytes: number) => void} count
 * @returns {{body: ReadableStream<Uint8Array<ArrayBuffer>>, ended: Promise<void>, stored: Promise<void>}}
 */
export function download(file, count) {
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const fetched = fetchInChunks(file, (chunk) => {
    count(chunk.length);
    writer.write(chunk).catch(() => {}); // It fails only if the reader has stopped, and that reports its own error.
  });
  const ended = fetched.then(
    () => writer.close().catch(() => {}),
    (cause) => writer.abort(cause),
  );
  // With no room for it, the game still plays, but not offline.
  const stored = fetched.then((store) => store()).catch(() => {});
  return { body: readable, ended, stored };
}

/**
 * @param {import("./site.js").Download} file
 * @param {(chunk: Uint8Array) => void} use
 * @returns {Promise<() => Promise<void>>} the function that stores the file
 */
async function fetchInChunks({ path, bytes }, use) {
  const cache = await openCache();
  const kept = await cache?.match(path).catch(() => undefined);
  const response = kept ?? (await fetchOwn(path));
  if (!response.ok || !response.body) throw new Error(`${path}: status ${response.status}`);

  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  let received = 0;
  const reader = response.body.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    if (!kept) chunks.push(next.value);
    received += next.value.length;
    use(next.value);
  }
  if (received !== bytes) throw new Error(`${path}: ${received} bytes, not ${bytes}`);
  return async () => {
    if (!kept) await cache?.put(path, new Response(new Blob(chunks)));
  };
}
