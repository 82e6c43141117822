// This tab among the others that have the site open.

/** @param {() => void} activated is called when the player comes back from another tab or window */
export function watchActivation(activated) {
  addEventListener("focus", () => activated());
  document.addEventListener("visibilitychange", () => document.hidden || activated());
}
