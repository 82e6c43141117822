// Files that are dropped or pasted; and files that the player downloads.

import { isOutdated, send } from "./events.js";
import { fieldOf, settleField } from "./field.js";
import { text } from "./site.js";

/** @typedef {import("./events.js").NamedFile} NamedFile */

/** A whole disk can be dropped by mistake. The program stops at fewer files than this, and says so. */
const mostFiles = 60_000;
const downloadMilliseconds = 60_000;

let takesPaste = false;

export function watchFiles() {
  // Otherwise the browser leaves the game to show the file.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    event.stopPropagation(); // Ebitengine's own handler panics on a file with no file system entry.
    if (event.dataTransfer) sendDrop(await filesIn(event.dataTransfer));
  }, { capture: true });
  addEventListener("paste", paste);
}

/** @param {boolean} takes whether the screen has a use of its own for pasted text */
export function setTakesPaste(takes) {
  takesPaste = takes;
}

/** @param {ClipboardEvent} event */
async function paste(event) {
  const { clipboardData } = event;
  if (!clipboardData) return;
  const words = clipboardData.getData("text/plain");
  // One line is left to the field, which knows where its caret is.
  if (fieldOf(event.target) && !isOutdated() && !/[\t\r\n]/.test(words)) return;
  event.preventDefault();
  // Cells from a spreadsheet come both as text and as a picture of them.
  const isText = !clipboardData.types.includes("Files") || (clipboardData.types.includes("text/html") && words.includes("\n"));
  if (isText && takesPaste) {
    settleField();
    send({ kind: "paste", text: words });
  } else {
    sendDrop(isText ? textIn(clipboardData) : await filesIn(clipboardData));
  }
}

/** @param {NamedFile[]} files */
export function sendDrop(files) {
  if (files.length > 0) send({ kind: "drop", files });
}

/**
 * Numbers the files that share a name, as a phone's photos may.
 * @param {Iterable<File>} files
 */
export function named(files) {
  const taken = new Set();
  return [...files].map((file) => {
    let path = file.name;
    for (let n = 2; taken.has(path); n++) path = file.name.replace(/(\.[^.]*)?$/, ` (${n})$1`);
    taken.add(path);
    return { path, file };
  });
}

/** @param {DataTransfer} transfer */
function textIn(transfer) {
  const words = transfer.getData("text/plain");
  return words.trim() ? named([new File([words], `${text("web.pasted")}.txt`)]) : [];
}

/** @param {DataTransfer} transfer which can be read only until the first await */
async function filesIn(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  if (items.length === 0) return textIn(transfer);
  const loose = [];
  const folders = [];
  const seen = { files: 0 };
  for (const item of items) {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) folders.push(filesBelow(entry, entry.name, seen));
    else if (file) loose.push(file);
  }
  return [...named(loose), ...(await Promise.all(folders)).flat()];
}

/**
 * @param {FileSystemEntry} entry
 * @param {string} path
 * @param {{files: number}} seen in the whole drop
 * @returns {Promise<NamedFile[]>}
 */
async function filesBelow(entry, path, seen) {
  if (entry.name.startsWith(".")) return []; // The program passes over what is hidden.
  if (entry.isFile) {
    seen.files++;
    // One that cannot be read is passed on empty, so that the program names it.
    const file = await new Promise((resolve) => {
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, () => resolve(new File([], entry.name)));
    });
    return [{ path, file }];
  }
  // The file is a stand-in, which makes the program see the folder.
  if (seen.files > mostFiles) return [{ path: `${path}/…`, file: new File([], "…") }];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} a hundred at a time */
    const batch = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map((child) => filesBelow(child, `${path}/${child.name}`, seen)))));
  }
}

/**
 * @param {Blob} blob
 * @param {number} offset
 * @param {number} length
 */
export async function readBlob(blob, offset, length) {
  return new Uint8Array(await blob.slice(offset, offset + length).arrayBuffer());
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} data
 */
export function download(name, data) {
  const href = URL.createObjectURL(new Blob([data], { type: name.endsWith(".zip") ? "application/zip" : "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), downloadMilliseconds);
}
