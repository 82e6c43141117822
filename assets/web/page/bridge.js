// All that engine/platform asks of the page.

import { copyLink, flags, fragment, watchAddress, wasReloaded } from "./address.js";
import { soundOutput } from "./audio.js";
import { setUpCanvas } from "./canvas.js";
import { listen, refresh } from "./events.js";
import { addFonts, watchFields } from "./field.js";
import { download, pickFiles, readBlob, setTakesPaste, watchFiles } from "./files.js";
import { watchKeyboard } from "./keyboard.js";
import { hideLoading } from "./loading.js";
import { caughtUp, mirror } from "./mirror.js";
import { shrink } from "./photos.js";
import { watchPointer } from "./pointer.js";
import { updateRelease } from "./release.js";
import { isFullscreen, setFullscreen, showPointer, watchScreen } from "./screen.js";
import { stage } from "./site.js";
import { openStorage } from "./storage.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {(event: import("./events.js").GameEvent) => void} listener
 * @param {{kiosk: boolean, fullscreen: boolean, firstDensity: number}} options
 */
function open(listener, options) {
  listen(listener);
  setUpCanvas(options.firstDensity);
  watchAddress();
  watchFields();
  watchFiles();
  watchKeyboard();
  watchPointer();
  watchScreen(options);
  reducedMotion.addEventListener("change", refresh);
}

/** @param {string} json a ui.Description */
function show(json) {
  /** @type {import("./mirror.js").Description} */
  const description = JSON.parse(json);
  if (description.scene === "attract" && stage.dataset.scene !== "attract") updateRelease();
  hideLoading();
  setTakesPaste(description.takesPaste);
  mirror(description);
}

export const bridge = {
  /** @type {import("./events.js").NamedFile[]} the site's game.zip, if it has one */
  gameFolder: [],
  prefersReducedMotion: () => reducedMotion.matches,
  addFonts,
  caughtUp,
  copyLink,
  download,
  flags,
  fragment,
  isFullscreen,
  open,
  openStorage,
  pickFiles,
  readBlob,
  setFullscreen,
  show,
  showPointer,
  shrink,
  soundOutput,
  wasReloaded,
};
