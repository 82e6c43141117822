// The live region, by which a screen reader tells what has happened.

import { find } from "./site.js";

/** Milliseconds. A reader misses what a region has from its start, and breaks off what it says when the focus moves. */
const settling = 300;

export const liveRegion = find(".live-region", HTMLElement);
/** @type {string[]} what waits for the region to settle */
let waiting = [];
let timer = 0;

/** Holds back what is announced, since the region or the focus has just moved. */
export function settle() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = 0;
    announce(waiting.join(" "));
    waiting = [];
  }, settling);
}

/** @param {string} sentence */
export function announce(sentence) {
  if (!sentence) return;
  if (timer) waiting.push(sentence);
  // A new element is read out even if the text is the same.
  else liveRegion.replaceChildren(Object.assign(document.createElement("p"), { textContent: sentence }));
}
