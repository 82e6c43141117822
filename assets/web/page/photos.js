// Has photos shrunk in a worker, so that the game does not freeze.

import { scriptAddress } from "./own.js";

/** @type {Worker | undefined} */
let worker;
let isBroken = false;

/**
 * Makes an upright picture of card size. If it fails, the program tries its own decoders.
 * @param {Uint8Array<ArrayBuffer>} original
 * @param {number} longestSide
 * @returns {Promise<Uint8Array>}
 */
export async function shrink(original, longestSide) {
  if (isBroken) throw new Error("the worker does not run");
  const shrinker = (worker ??= new Worker(scriptAddress("photos-worker.js")));
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    shrinker.onerror = () => {
      isBroken = true;
      reject(new Error("the worker does not run"));
    };
    port1.onmessage = ({ data }) => {
      port1.close();
      if (data instanceof ArrayBuffer) resolve(new Uint8Array(data));
      else reject(new Error(data));
    };
    shrinker.postMessage({ original, longestSide }, [port2, original.buffer]);
  });
}
