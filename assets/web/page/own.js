// The page's own files. A site fetches them from its folder, and the one-file edition has them in its HTML.

/** The elements that hold files as base64, by path. engine/publish/file.go writes them. */
const embedded = new Map(Array.from(document.querySelectorAll("script[data-path]"), (element) => [element.getAttribute("data-path"), element]));

/** Whether this is the one-file edition, which has no site around it and asks the network for nothing. */
export const isOneFile = Boolean(document.querySelector("meta[name=parlour-file]"));

/** Whether it lacks its end, as after a download that broke off. */
export const isCutShort = isOneFile && !document.querySelector(".notices");

/**
 * Fetches one of the page's own files.
 * @param {string} path within the site
 * @param {RequestInit} [options]
 * @returns {Promise<Response>}
 */
export async function fetchOwn(path, options) {
  if (!isOneFile) return fetch(path, options);
  const element = embedded.get(path);
  if (!element) return new Response(null, { status: 404 });
  const file = new Response(decode(element.textContent ?? ""));
  const isDeflated = element.getAttribute("data-deflated") === "true";
  return isDeflated ? new Response(file.body?.pipeThrough(new DecompressionStream("deflate"))) : file;
}

/** The game that the one-file edition holds, if any. */
export async function embeddedGame() {
  const path = "game.zip";
  if (!embedded.has(path)) return undefined;
  return new File([await (await fetchOwn(path)).arrayBuffer()], path, { lastModified: 0 });
}

/**
 * The address to start a worker or a worklet from. Its script may import others, but only with `import` statements.
 * @param {string} name of a script in this folder, which ends in -worker.js or -worklet.js
 */
export function scriptAddress(name) {
  if (!isOneFile) return new URL(name, import.meta.url).href;
  // Chromium takes no worklet from a blob that a page on the disk has made.
  return `data:text/javascript;base64,${embedded.get(`bundle/${name}`)?.textContent}`;
}

/** @param {string} base64 */
function decode(base64) {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}
