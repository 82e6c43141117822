// The browser's file picker.

import { send } from "./events.js";
import { named, sendDrop } from "./files.js";
import { isKiosk } from "./screen.js";
import { find } from "./site.js";

/** An open picker counts as input this often, in milliseconds, and for so long. A kiosk's shortest wait is five seconds. */
const awake = { pause: 2000, longest: 10 * 60_000 };

const picker = find(".picker", HTMLInputElement);
/** @type {((files: import("./events.js").NamedFile[]) => void) | undefined} takes the files of the picker that is open */
let asker;
let awakeTimer = 0;

export function watchPicker() {
  picker.addEventListener("change", () => {
    const files = named(picker.files ?? []);
    picker.value = ""; // The same file may be picked again.
    if (asker) answer(files);
    else sendDrop(files); // A script has filled it.
  });
  picker.addEventListener("cancel", () => answer([]));
  // Not every browser tells that its picker has closed, or that it never opened.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => clearInterval(awakeTimer), { capture: true });
}

/**
 * @param {string} accept
 * @returns {Promise<import("./events.js").NamedFile[]>} none if the player cancels
 */
export function pickFiles(accept) {
  answer([]);
  if (isKiosk()) keepKioskAwake();
  return new Promise((resolve) => {
    asker = resolve;
    picker.accept = accept;
    picker.click();
  });
}

/** @param {import("./events.js").NamedFile[]} files */
function answer(files) {
  clearInterval(awakeTimer);
  if (asker) send({ kind: "other-key" });
  asker?.(files);
  asker = undefined;
}

function keepKioskAwake() {
  const end = performance.now() + awake.longest;
  awakeTimer = setInterval(() => (performance.now() < end ? send({ kind: "other-key" }) : clearInterval(awakeTimer)), awake.pause);
}
