// Fullscreen, and a kiosk's wake lock and keyboard lock. A browser may refuse any of it, and play goes on.

import { refresh } from "./events.js";
import { stage } from "./site.js";

let kiosk = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

export function isKiosk() {
  return kiosk;
}

export function isFullscreen() {
  return Boolean(document.fullscreenElement);
}

/** @param {boolean} on a kiosk leaves fullscreen only when its operator ends it */
export function setFullscreen(on) {
  if (!on) endKiosk();
  if (on === isFullscreen()) return;
  const asked = on ? document.documentElement.requestFullscreen?.({ navigationUI: "hide" }) : document.exitFullscreen();
  asked?.catch(() => {});
}

/** @param {boolean} shown */
export function showPointer(shown) {
  stage.classList.toggle("pointer-hidden", !shown);
}

/** @param {{kiosk: boolean, fullscreen: boolean}} options */
export function watchScreen(options) {
  kiosk = options.kiosk;
  let wantsFullscreen = options.fullscreen;
  /** @param {Event} event */
  const atGesture = (event) => {
    if (!event.isTrusted) return;
    if (kiosk || wantsFullscreen) setFullscreen(true);
    wantsFullscreen = false;
    keepAwake();
  };
  document.addEventListener("pointerup", atGesture);
  document.addEventListener("keydown", atGesture);
  document.addEventListener("visibilitychange", keepAwake); // A hidden page loses its lock.
  document.addEventListener("fullscreenchange", refresh);
  if (kiosk) navigator.keyboard?.lock().catch(() => {}); // Esc then goes to the game.
}

function keepAwake() {
  if (!kiosk || wakeLock || document.hidden) return;
  const lost = () => (wakeLock = undefined);
  wakeLock = navigator.wakeLock?.request("screen").then((lock) => {
    lock.addEventListener("release", lost);
    return lock;
  }).catch(lost);
}

function endKiosk() {
  kiosk = false;
  wakeLock?.then((lock) => lock?.release());
  navigator.keyboard?.unlock();
}
