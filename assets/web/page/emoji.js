// The emoji pictures and their words are fetched one by one, when they are first needed.

import { drawEmoji } from "./emoji-font.js";
import { refresh } from "./events.js";
import { fetchOwn, isOneFile } from "./own.js";
import { siteFolder } from "./site.js";

// The name has no release in it, so the service worker leaves this cache alone when the site is updated.
const cacheName = `parlour-emoji ${siteFolder}`;
const timeoutMilliseconds = 15_000;
const restMilliseconds = 10_000;
const keptAtOnce = 4;

/** @type {Map<string, Promise<Uint8Array | undefined>>} the pictures that have been asked for, by name */
const pictures = new Map();
/** @type {Set<string>} */
const arrived = new Set();
/** @type {Set<string>} the pictures that kept sets need, and that are not yet known to be stored */
const toKeep = new Set();
let isKeeping = false;
let refreshTimer = 0;
// After a failure the network is left alone for a while, so that a game does not wait for each picture in turn.
let restsUntil = 0;

addEventListener("online", () => {
  restsUntil = 0;
  keepEmoji("");
  if (pictures.size > arrived.size) refresh();
});

/**
 * A picture as a PNG file, or undefined if it cannot be had just now.
 * @param {string} name
 */
export function emojiPicture(name) {
  const picture = pictures.get(name) ?? loadPicture(name);
  pictures.set(name, picture);
  return picture;
}

/**
 * Whether emojiPicture need not wait. If it would, the picture is sent for.
 * @param {string} name
 */
export function requestEmoji(name) {
  emojiPicture(name);
  return arrived.has(name);
}

/**
 * A language's table, or undefined. The host is asked first, since a release may have more words.
 * @param {string} code
 */
export async function emojiWords(code) {
  const path = `emoji/${code}.tsv`;
  return (await fetchAndStore(path)) ?? (await stored(path));
}

/**
 * Stores pictures for use offline. Those that fail are tried again at the next call, and when the network is back.
 * @param {string} names with spaces between them
 */
export async function keepEmoji(names) {
  for (const name of names.split(" ")) {
    if (name && !arrived.has(name)) toKeep.add(name);
  }
  if (isKeeping) return;
  isKeeping = true;
  const queue = toKeep.values(); // The workers share it, and it also yields what is added meanwhile.
  const work = async () => {
    for (const name of queue) {
      if (await emojiPicture(name)) toKeep.delete(name);
    }
  };
  const asked = new Set(toKeep);
  await Promise.all(Array.from({ length: keptAtOnce }, work));
  isKeeping = false;
  if ([...toKeep].some((name) => !asked.has(name))) keepEmoji("");
}

/** @param {string} name */
async function loadPicture(name) {
  const codePoints = [...name].map((character) => character.codePointAt(0)?.toString(16));
  const path = `emoji/${codePoints.join("-")}.png`;
  const file = (await stored(path)) ?? (performance.now() < restsUntil ? undefined : await fetchAndStore(path, () => drawEmoji(name)));
  if (!file) {
    pictures.delete(name);
    return undefined;
  }
  arrived.add(name);
  clearTimeout(refreshTimer);
  refreshTimer = setTimeout(refresh, 30); // The screen may have a gap for it.
  return file;
}

/** @param {string} path */
async function stored(path) {
  if (isOneFile) return undefined;
  try {
    const response = await caches.match(path, { cacheName });
    return response && new Uint8Array(await response.arrayBuffer());
  } catch {
    return undefined; // Storage is forbidden, or the address is not https.
  }
}

/**
 * @param {string} path
 * @param {() => Promise<Uint8Array | undefined>} [standIn] is for a site that lacks the file. What it gives is not stored.
 */
async function fetchAndStore(path, standIn) {
  try {
    const response = await fetchOwn(path, { signal: AbortSignal.timeout(timeoutMilliseconds) });
    if (response.status === 404) return await standIn?.();
    // Some hosts, and the login pages of public networks, answer every address with a page.
    if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) return undefined;
    const file = new Uint8Array(await response.arrayBuffer());
    if (!isOneFile) await store(path, file).catch(() => {}); // With no room for it, it is still shown, but not offline.
    return file;
  } catch {
    restsUntil = performance.now() + restMilliseconds;
    return undefined;
  }
}

/**
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} file
 */
async function store(path, file) {
  const cache = await caches.open(cacheName);
  await cache.put(path, new Response(file));
}
