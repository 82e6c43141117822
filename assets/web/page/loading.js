// The screen that is shown until the program runs, and if it cannot.

import { isOneFile } from "./own.js";
import { find, text } from "./site.js";

const loadingScreen = find(".loading", HTMLElement);
const bar = find(".loading progress", HTMLProgressElement);
const failure = find(".failure", HTMLElement);
const retry = find(".retry", HTMLButtonElement);

export function showLoading() {
  bar.setAttribute("aria-label", text("web.loading"));
  retry.addEventListener("click", () => location.reload());
}

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  bar.value = Math.max(bar.value, share); // A game.zip that turns up adds to the whole, but the bar never goes back.
}

export function hasFailed() {
  return Boolean(failure.textContent);
}

/** @returns {boolean} false after a failure, which stays on the screen */
export function hideLoading() {
  loadingScreen.hidden = !hasFailed();
  return loadingScreen.hidden;
}

/** @param {string} key of the text that says what is wrong */
export function showFailure(key, { canRetry = false } = {}) {
  if (hasFailed()) return; // The first one is the cause.
  for (const leftover of document.querySelectorAll(".scene, .dialog")) leftover.remove();
  loadingScreen.hidden = false;
  bar.hidden = true;
  failure.textContent = text(isOneFile && key === "web.no-download" ? "web.file-damaged" : key);
  retry.textContent = text("web.retry");
  retry.hidden = !canRetry;
  retry.focus();
}
