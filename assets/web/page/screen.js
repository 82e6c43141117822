// Fullscreen, and a kiosk's wake lock and keyboard lock. A browser may refuse any of it, and play goes on.

import { refresh, send } from "./events.js";
import { stage } from "./site.js";

const manifest = document.querySelector("link[rel=manifest]");
const usualManifest = manifest?.getAttribute("href") ?? "";

let kiosk = false;
/** The settings ask for fullscreen, which has to wait for the first gesture. */
let wantsFullscreen = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

export function isKiosk() {
  return kiosk;
}

export function isFullscreen() {
  return Boolean(document.fullscreenElement);
}

/**
 * @param {boolean} on
 * @returns {Promise<boolean>} whether the browser has allowed it
 */
export async function setFullscreen(on) {
  wantsFullscreen = false;
  try {
    if (on !== isFullscreen()) await (on ? document.documentElement.requestFullscreen({ navigationUI: "hide" }) : document.exitFullscreen());
  } catch {
    // An iPhone has no such function.
  }
  if (!kiosk && !isFullscreen()) send({ kind: "fullscreen-lost" });
  return on === isFullscreen();
}

export function toggleFullscreen() {
  return setFullscreen(!isFullscreen());
}

/** @param {boolean} shown */
export function showPointer(shown) {
  stage.classList.toggle("pointer-hidden", !shown);
}

/** @param {{kiosk: boolean, fullscreen: boolean}} options */
export function watchScreen(options) {
  if (options.kiosk) beginKiosk();
  wantsFullscreen = options.fullscreen;
  /** @param {Event} event */
  const atGesture = (event) => {
    if (!event.isTrusted) return;
    // Esc is no gesture. And fullscreen uses a gesture up, which a button may need for its own.
    const isSpare = navigator.userActivation?.isActive !== false && !(event.target instanceof Element && event.target.matches("[data-gesture]"));
    if ((kiosk || wantsFullscreen) && isSpare) setFullscreen(true);
    keepAwake();
  };
  document.addEventListener("pointerup", atGesture);
  document.addEventListener("keydown", atGesture);
  document.addEventListener("visibilitychange", keepAwake); // A hidden page loses its lock.
  document.addEventListener("fullscreenchange", () => (kiosk || isFullscreen() ? refresh() : send({ kind: "fullscreen-lost" })));
}

function keepAwake() {
  if (!kiosk || wakeLock || document.hidden) return;
  const lost = () => (wakeLock = undefined);
  wakeLock = navigator.wakeLock?.request("screen").then((lock) => {
    lock.addEventListener("release", lost);
    return lock;
  }).catch(lost);
}

/**
 * If the press that starts a kiosk is too long ago for the browser, fullscreen comes with the next.
 * @param {boolean} on
 */
export function setKiosk(on) {
  if (on) beginKiosk();
  else endKiosk();
  keepAwake();
  setFullscreen(on);
}

function beginKiosk() {
  kiosk = true;
  manifest?.setAttribute("href", "manifest-kiosk.json");
  navigator.keyboard?.lock().catch(() => {}); // Esc then goes to the game.
}

function endKiosk() {
  kiosk = false;
  manifest?.setAttribute("href", usualManifest);
  wakeLock?.then((lock) => lock?.release());
  navigator.keyboard?.unlock();
}
