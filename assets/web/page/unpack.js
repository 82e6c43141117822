// Unpacks the program while it arrives, and keeps the result, so that a later visit need not unpack it again.

import { download, openCache } from "./download.js";
import { Unpacker } from "./lzma.js";
import { site } from "./site.js";
import { Unfolder } from "./unfold.js";

/** No host has this file. sw.js answers for it from the cache. */
const unpackedPath = `${site.program.path}.wasm`;
const sliceBytes = 1 << 16;
const busyMilliseconds = 50;
const keepingDelayMilliseconds = 3000;
/** The unpacked program is only a convenience, so it is kept only where there is this many times its room. */
const spareRoom = 5;

/**
 * Compiles the program.
 * @param {(bytes: number) => void} count is told of the packed bytes as they come
 * @returns {Promise<{compiled: Promise<WebAssembly.Module>, ended: Promise<void>, stored: Promise<void>}>}
 */
export async function fetchProgram(count) {
  const kept = await compileKept(() => count(0));
  if (kept) {
    count(site.program.bytes);
    return { compiled: Promise.resolve(kept), ended: Promise.resolve(), stored: Promise.resolve() };
  }
  const { body, ended, stored } = download(site.program, count);
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const pieces = [];
  const compiled = WebAssembly.compileStreaming(asProgram(body.pipeThrough(unpacking(pieces)))).catch(async (cause) => {
    await stored;
    await forget(site.program.path); // What was stored may be damaged.
    throw cause;
  });
  Promise.all([compiled, stored])
    .then(() => keep(pieces))
    .catch(() => {}) // The next visit unpacks it again.
    .finally(() => (pieces.length = 0));
  return { compiled, ended, stored };
}

/**
 * The type is set here, since not every host knows it.
 * @param {BodyInit} body
 */
function asProgram(body) {
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

/**
 * This runs on the page's own thread, which has nothing else to do meanwhile. The browser compiles on others.
 * @param {Uint8Array[]} pieces gets all that comes out
 * @returns {TransformStream<Uint8Array, Uint8Array>}
 */
function unpacking(pieces) {
  const unpacker = new Unpacker();
  const unfolder = new Unfolder();
  let restedAt = performance.now();
  /**
   * @param {Iterable<Uint8Array>} unpacked
   * @param {TransformStreamDefaultController<Uint8Array>} stream
   */
  const pass = (unpacked, stream) => {
    for (const folded of unpacked) {
      for (const piece of unfolder.add(folded)) {
        pieces.push(piece);
        stream.enqueue(piece);
      }
    }
  };
  return new TransformStream({
    async transform(chunk, stream) {
      for (let at = 0; at < chunk.length; at += sliceBytes) {
        pass(unpacker.add(chunk.subarray(at, at + sliceBytes)), stream);
        if (performance.now() - restedAt < busyMilliseconds) continue;
        await rest();
        restedAt = performance.now();
      }
    },
    flush: (stream) => pass(unpacker.end(), stream),
  });
}

/** Lets the browser paint and receive. A timer would not do, since a hidden tab's timers are slowed. */
function rest() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/** @param {() => void} whenBegun */
async function compileKept(whenBegun) {
  try {
    const kept = await (await openCache())?.match(unpackedPath);
    if (!kept) return undefined;
    // Chromium keeps the machine code for the next visit, but only of a program that has been fetched.
    const compiled = WebAssembly.compileStreaming(navigator.serviceWorker?.controller ? fetch(unpackedPath) : kept);
    whenBegun();
    return await compiled;
  } catch {
    await forget(unpackedPath);
    return undefined;
  }
}

/** @param {Uint8Array<ArrayBuffer>[]} pieces */
async function keep(pieces) {
  await new Promise((resolve) => setTimeout(resolve, keepingDelayMilliseconds)); // The first screen comes first.
  const cache = await openCache();
  if (!(await cache?.match(site.program.path))) return;
  const program = new Blob(pieces);
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage > spareRoom * program.size) await cache?.put(unpackedPath, asProgram(program));
}

/** @param {string} path */
async function forget(path) {
  await (await openCache())?.delete(path).catch(() => {}); // A cache that refuses this keeps nothing either.
}
