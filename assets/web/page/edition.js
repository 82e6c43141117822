// Hands the program the site's own files, from which it publishes a game.

import { cacheName } from "./download.js";
import { fetchOwn } from "./own.js";

const timeoutMilliseconds = 120_000;

/**
 * A file as this release has stored it, or else from the host, or else as any cache has it. The program checks it.
 * @param {string} path
 * @returns {Promise<Uint8Array | undefined>}
 */
export async function readSiteFile(path) {
  return (
    (await bytesOf(() => caches.match(path, { cacheName }))) ??
    (await bytesOf(() => fetchOwn(path, { signal: AbortSignal.timeout(timeoutMilliseconds) }))) ??
    (await bytesOf(() => caches.match(path)))
  );
}

/** @param {() => Promise<Response | undefined>} get */
async function bytesOf(get) {
  try {
    const response = await get();
    return response?.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined; // The page is offline, or storage is forbidden.
  }
}
