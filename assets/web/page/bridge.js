// All that engine/platform and engine/typeface ask of the page.

import { address, flags, fragment } from "./address.js";
import { decodeSound, soundOutput } from "./audio.js";
import { canScanCodes, lookForCamera, scanCodes } from "./camera.js";
import { setUpCanvas } from "./canvas.js";
import { convertSound } from "./convert.js";
import { course, isPackage } from "./course.js";
import { readSiteFile } from "./edition.js";
import { emojiPicture, emojiWords, keepEmoji, requestEmoji } from "./emoji.js";
import { listen, refresh, send } from "./events.js";
import { watchFields } from "./field.js";
import { download, readBlob, setTakesPaste, watchFiles } from "./files.js";
import { endFrames, setAsleep, wake } from "./frames.js";
import { claimGesture } from "./gestures.js";
import { setCanGoBack, wasReloaded, watchHistory } from "./history.js";
import { watchKeyboard } from "./keyboard.js";
import { language } from "./languages.js";
import { storeLateFiles } from "./late.js";
import { hideLoading } from "./loading.js";
import { caughtUp, mirror } from "./mirror.js";
import { askToPersist, needsStorageWarning, noteStorageWarning, noteStored } from "./persistence.js";
import { shrink } from "./photos.js";
import { watchPicker } from "./picker.js";
import { watchPointer } from "./pointer.js";
import { updateRelease } from "./release.js";
import { isFullscreen, isKiosk, setFullscreen, setKiosk, showPointer, watchScreen } from "./screen.js";
import { site, stage } from "./site.js";
import { localVoices, speak, watchVoices } from "./speech.js";
import { openStorage } from "./storage.js";
import { claimTabID, isTabOpen, watchActivation } from "./tabs.js";
import * as text from "./text.js";

const moreContrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {(event: import("./events.js").GameEvent) => void} listener
 * @param {{kiosk: boolean, fullscreen: boolean, firstDensity: number}} options
 */
function open(listener, options) {
  bridge.restoreFrames();
  listen(listener);
  lookForCamera();
  setUpCanvas(options.firstDensity);
  watchActivation(() => send({ kind: "activated" }));
  watchFields();
  watchFiles();
  watchHistory(() => send({ kind: "leave" }));
  watchKeyboard();
  watchPicker();
  watchPointer();
  watchScreen(options);
  moreContrast.addEventListener("change", refresh);
  reducedMotion.addEventListener("change", refresh);
}

/** @param {string} json a ui.Description */
function show(json) {
  /** @type {import("./mirror.js").Description} */
  const description = JSON.parse(json);
  if (description.scene === "attract" && stage.dataset.scene !== "attract") updateRelease();
  if (!hideLoading()) return;
  setCanGoBack(description.canGoBack || isKiosk());
  setTakesPaste(description.takesPaste);
  mirror(description);
  askToPersist();
}

export const bridge = {
  /** @type {import("./events.js").NamedFile[]} the site's game.zip, if it has one */
  gameFolder: [],
  /** Whether that is a game.zip beside the site which no earlier visit has opened. */
  isGameNew: false,
  /** @type {Promise<Uint8Array> | undefined} a zip of the built-in pictures */
  drawings: undefined,
  hasDrawings: false,
  drawingPaths: site.drawingPaths,
  releaseHome: site.home ?? "",
  restoreFrames: () => {},
  language,
  storeLateFiles,
  prefersContrast: () => moreContrast.matches,
  prefersReducedMotion: () => reducedMotion.matches,
  address,
  canScanCodes,
  caughtUp,
  claimGesture,
  claimTabID,
  convertSound,
  course,
  decodeSound,
  download,
  emojiPicture,
  emojiWords,
  endFrames,
  flags,
  fragment,
  isFullscreen,
  isPackage,
  isTabOpen,
  keepEmoji,
  localVoices,
  needsStorageWarning,
  noteStorageWarning,
  noteStored,
  open,
  openStorage,
  readBlob,
  readSiteFile,
  requestEmoji,
  scanCodes,
  setAsleep,
  setFullscreen,
  setKiosk,
  show,
  showPointer,
  shrink,
  soundOutput,
  speak,
  text,
  wake,
  wasReloaded,
  watchVoices,
};
