// The game.zip that may lie beside index.html. It is stored for use offline, and each visit asks whether it has changed.

import { isOneFile } from "./own.js";
import { siteFolder } from "./site.js";

const path = "game.zip";
// The name has no release in it, so the service worker leaves this cache alone when the site is updated.
const cacheName = `parlour-game ${siteFolder}`;
const versionHeader = "Parlour-Version";
/** @type {RequestInit} */
const options = { cache: "no-store", mode: "same-origin" };
/** A request is given up after so long with nothing from the host. */
const silenceMilliseconds = 20_000;
/** How many milliseconds the start waits for the host's first answer ever, for a later one, for sw.js and for the cache. */
const patience = { first: 10_000, again: 2000, worker: 4000, cache: 2000 };

/**
 * @typedef {object} Game
 * @property {Blob} zip
 * @property {string} version what the host's headers say of the file, or "" if they say nothing
 * @property {boolean} isNew whether it differs from the one that was stored
 */

const isReturning = hasServiceWorker();
/** @type {Game | undefined} the one that the program has been given */
let opened;

/**
 * Finds the game to open with. It fails if there is one that can neither be fetched nor be found in the cache.
 * @param {Promise<unknown>} installed settles when the service worker is in place, or never will be
 * @param {Promise<unknown>} compiled settles when the program could start
 * @param {(bytes: number, total: number) => void} showProgress is told how much has come; total is 0 if it is unknown
 * @returns {Promise<Game | undefined>}
 */
export async function gameBeside(installed, compiled, showProgress) {
  if (isOneFile) return undefined;
  const stored = await storedGame();
  const hasAskedBefore = Boolean(stored) || isReturning;
  let isComing = false;
  const mayAsk = Promise.race([installed, Promise.allSettled([compiled, pause(patience.worker)])]);
  const latest = mayAsk.then(() => fetchLatest(stored, (bytes, total) => {
    isComing = true;
    showProgress(bytes, total);
  }));
  // A slow host keeps nobody waiting. Its answer is stored for the next visit.
  const tooLate = Promise.allSettled([compiled, mayAsk.then(() => pause(hasAskedBefore ? patience.again : patience.first))]);
  try {
    opened = await Promise.race([latest, tooLate.then(() => (isComing ? latest : stored))]);
  } catch (cause) {
    if (isComing && !stored) throw cause;
    opened = stored;
  }
  return opened;
}

/** Whether a reload would open another game than this page did. */
export async function hasGameChanged() {
  if (isOneFile) return false;
  try {
    const latest = await fetchLatest(opened, () => {});
    if (latest && !(await isWhole(latest.zip))) return false;
    if (!(await isSame(latest?.zip, opened?.zip))) return true;
    opened = latest; // It may have been uploaded again, and so have a new version.
  } catch {
    // It may be offline.
  }
  return false;
}

/**
 * Fetches the host's game, unless that is the known one, and stores it.
 * @param {Game | undefined} known
 * @param {(bytes: number, total: number) => void} showProgress
 * @returns {Promise<Game | undefined>}
 */
async function fetchLatest(known, showProgress) {
  if (known?.version) {
    const response = await ask(path, "HEAD");
    if (versionOf(response) === known.version) return known;
    if (isAnswer(response)) showProgress(0, 0); // The start now waits for what has changed.
  }
  const fetched = await fetchZip(showProgress);
  if (!fetched) {
    // A login page answers every address, and takes no game away.
    if (known && !(await isSiteThere())) return known;
    await globalThis.caches?.delete(cacheName).catch(() => {});
    return undefined;
  }
  // Half a file may be an upload that is under way. With no other game, the program says what is wrong with it.
  if (!(await isWhole(fetched.zip))) return known ?? { ...fetched, version: "", isNew: true };
  const game = { ...fetched, isNew: !(await isSame(fetched.zip, known?.zip)) };
  await Promise.race([store(game), pause(patience.cache)]);
  return game;
}

/**
 * @param {(bytes: number, total: number) => void} showProgress
 * @returns {Promise<{zip: Blob, version: string} | undefined>} nothing if the host has no such file
 */
async function fetchZip(showProgress) {
  const request = new AbortController();
  let timer = setTimeout(() => request.abort(), silenceMilliseconds);
  try {
    const response = await fetch(path, { ...options, signal: request.signal });
    if (!isAnswer(response)) throw new Error(`${path} cannot be had just now`);
    if (response.status !== 200 || !response.body) return undefined;
    const chunks = [];
    let received = 0;
    const reader = response.body.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      // Some hosts answer every address with a page, of any type. A zip begins with "PK".
      if (received === 0 && !"PK".startsWith(String.fromCharCode(...next.value.subarray(0, 2)))) return undefined;
      clearTimeout(timer);
      timer = setTimeout(() => request.abort(), silenceMilliseconds);
      chunks.push(next.value);
      received += next.value.length;
      showProgress(received, Number(response.headers.get("Content-Length")));
    }
    if (received === 0) return undefined;
    return { zip: new Blob(chunks), version: versionOf(response) };
  } finally {
    clearTimeout(timer);
    request.abort();
  }
}

/**
 * @param {string} file
 * @param {string} method
 */
function ask(file, method) {
  const request = new AbortController();
  setTimeout(() => request.abort(), silenceMilliseconds);
  return fetch(file, { ...options, method, signal: request.signal });
}

/**
 * Whether the host has said if there is a game. Where it has not, sw.js sets a header.
 * @param {Response} response
 */
function isAnswer({ status, headers }) {
  return status < 500 && status !== 429 && !headers.has("Parlour-Unanswered");
}

/** @param {Response} response */
function versionOf({ status, headers }) {
  const facts = ["ETag", "Last-Modified"].map((name) => headers.get(name));
  return status === 200 && facts.some(Boolean) ? [...facts, headers.get("Content-Length")].join(" ").trim() : "";
}

/** The service worker's script is the one file of the site that is never answered from the cache. */
async function isSiteThere() {
  const { ok, headers } = await ask("sw.js", "GET");
  return ok && Boolean(headers.get("Content-Type")?.includes("script"));
}

/**
 * A zip ends with a record of its directory, which only a comment may follow.
 * @param {Blob} zip
 */
async function isWhole(zip) {
  const longestEnd = 22 + 0xffff;
  return (await zip.slice(-longestEnd).text()).includes("PK\x05\x06");
}

/**
 * @param {Blob | undefined} a
 * @param {Blob | undefined} b
 */
async function isSame(a, b) {
  if (!a || !b || a === b) return a === b;
  if (a.size !== b.size) return false;
  const [first, second] = [new Uint8Array(await a.arrayBuffer()), new Uint8Array(await b.arrayBuffer())];
  return first.every((byte, i) => byte === second[i]);
}

/** @returns {Promise<Game | undefined>} */
async function storedGame() {
  try {
    const response = await caches.match(path, { cacheName });
    if (!response) return undefined;
    // It is copied, since the cache's own file goes when another tab stores a newer game.
    return { zip: new Blob([await response.arrayBuffer()]), version: response.headers.get(versionHeader) ?? "", isNew: false };
  } catch {
    return undefined; // Storage is forbidden, or the address is not https.
  }
}

/** @param {Game} game */
async function store({ zip, version }) {
  try {
    const cache = await caches.open(cacheName);
    await cache.put(path, new Response(zip, { headers: { [versionHeader]: version } }));
  } catch {
    // With no room for it, the game still plays, but not offline.
  }
}

function hasServiceWorker() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // There are none without https, or in a sandbox.
  }
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
