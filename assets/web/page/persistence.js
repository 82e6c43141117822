// Guards the storage against the browser's own clearing, once there is something to keep.

import { course } from "./course.js";
import { isOneFile } from "./own.js";
import { placeName } from "./place.js";
import { isKiosk } from "./screen.js";
import { stage } from "./site.js";

/** @typedef {{askedAt?: number, isWarned?: boolean}} Notes */

/** The notes are about this browser, so they are not in the data directory, which a backup carries elsewhere. */
const notesKey = `${placeName} persistence`;
const worthKeeping = /^(library\/|progress\/|sounds\/|(players|results|scores)\.json$)/;
const askAgainMilliseconds = 30 * 24 * 60 * 60 * 1000;
const calmScenes = ["menu", "library", "players", "settings"];

/** Firefox puts the question to the user. Other browsers decide in silence. */
const asksUser = navigator.userAgent.includes("Firefox/");
/** Safari, or any browser on an iPhone or an iPad. Chromium also calls itself AppleWebKit. */
const isWebKit = navigator.userAgent.includes("AppleWebKit/") && !/Chrome\/|Chromium\//.test(navigator.userAgent);
const isInstalled = ("standalone" in navigator && navigator.standalone === true) || matchMedia("(display-mode: standalone)").matches;

let hasSomethingToKeep = false;
const notes = readNotes();

/** @param {string} name a file that has been read from the storage, or written to it */
export function noteStored(name) {
  hasSomethingToKeep ||= !course && worthKeeping.test(name); // A course keeps its pupil's progress.
  askToPersist();
}

/** Asks the browser to keep the storage, if this is the moment for it. */
export function askToPersist() {
  const wasAsked = Date.now() - (notes.askedAt ?? 0) < askAgainMilliseconds;
  if (!hasSomethingToKeep || wasAsked || !isMomentToAsk()) return;
  note({ askedAt: Date.now() });
  navigator.storage?.persist?.().catch(() => {}); // Play goes on as before.
}

function isMomentToAsk() {
  const { scene, dialog } = stage.dataset;
  if (!scene) return false; // Until the first screen it is not known whether this is a kiosk.
  if (isKiosk()) return !asksUser && scene === "attract";
  return !asksUser || (calmScenes.includes(scene) && !dialog);
}

/** Whether the browser may delete what is kept after a week with no visit, and the user has yet to be told. */
export function needsStorageWarning() {
  if (isOneFile && location.protocol === "file:") return false; // The rule and its remedy are for sites.
  return hasSomethingToKeep && isWebKit && !isInstalled && !notes.isWarned;
}

export function noteStorageWarning() {
  note({ isWarned: true });
}

/** @returns {Notes} */
function readNotes() {
  try {
    return { ...JSON.parse(localStorage.getItem(notesKey) ?? "{}") };
  } catch {
    return {};
  }
}

/** @param {Notes} facts */
function note(facts) {
  Object.assign(notes, readNotes(), facts);
  try {
    localStorage.setItem(notesKey, JSON.stringify(notes));
  } catch {
    // The notes then last as long as the page.
  }
}
