// Fetches the large files, and puts them in the service worker's cache, so that they are fetched only once.

import { site, siteFolder } from "./site.js";

const cacheName = `parlour ${siteFolder} ${site.release}`;

/** The cache, or nothing where storage is forbidden or the address is not https. */
async function openCache() {
  try {
    return await caches.open(cacheName);
  } catch {
    return undefined;
  }
}

/**
 * Streams a file. Bytes are counted after decompression, against the size
 * that the build recorded, so Content-Length does not matter.
 * @param {import("./site.js").Download} file
 * @param {(bytes: number) => void} count
 * @returns {{body: ReadableStream<Uint8Array<ArrayBuffer>>, stored: Promise<void>}}
 */
export function download(file, count) {
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const stored = fetchInChunks(file, (chunk) => {
    count(chunk.length);
    writer.write(chunk).catch(() => {}); // It fails only if the reader has stopped, and that reports its own error.
  }).then(
    () => writer.close().catch(() => {}),
    (cause) => writer.abort(cause),
  );
  return { body: readable, stored };
}

/**
 * @param {import("./site.js").Download} file
 * @param {(chunk: Uint8Array) => void} use
 */
async function fetchInChunks({ path, bytes }, use) {
  const cache = await openCache();
  const kept = await cache?.match(path).catch(() => undefined);
  const response = kept ?? (await fetch(path));
  if (!response.ok || !response.body) throw new Error(`${path}: status ${response.status}`);

  const chunks = [];
  let received = 0;
  const reader = response.body.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    if (!kept) chunks.push(next.value);
    received += next.value.length;
    use(next.value);
  }
  if (received !== bytes) throw new Error(`${path}: ${received} bytes, not ${bytes}`);
  // With no room for it, the game still plays, but not offline.
  if (!kept) await cache?.put(path, new Response(new Blob(chunks))).catch(() => {});
}

/** Makes the next try fetch the program anew. */
export async function forgetProgram() {
  await (await openCache())?.delete(site.program.path);
}
