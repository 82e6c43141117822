// The browser's Back, and what the history remembers of play.
//
// Once there is something to go back from, the page has two entries: a first one, and an inner one
// that it stays on. Back comes to the first, and the page tells the program and goes forward again.
// It does not push anew, since Chromium skips an entry that a page has pushed from with no gesture.

import { sharedLink } from "./address.js";

const loadedLink = sharedLink();
let isPlayed = Boolean(history.state?.played);
let canGoBack = false;
let isReturning = false;

/** @param {() => void} goBack takes the program a step back */
export function watchHistory(goBack) {
  addEventListener("popstate", () => {
    isReturning = false;
    if (sharedLink() !== loadedLink) return location.reload(); // A browser does not, when only the fragment differs.
    if (history.state?.entry !== "first") return;
    if (isPlayed) markPlayed();
    if (!canGoBack) return history.back(); // The player means to leave.
    isReturning = true;
    history.forward();
    goBack();
  });
}

/** @param {boolean} can whether Back is to stay in the program */
export function setCanGoBack(can) {
  canGoBack = can;
  if (!can || isReturning || history.state?.entry === "inner" || sharedLink() !== loadedLink) return;
  note("replaceState", { entry: "first" });
  note("pushState", { entry: "inner" });
}

/** Notes in this entry of the history that its game has been played in. */
export function markPlayed() {
  isPlayed = true;
  if (!history.state?.played) note("replaceState", { played: true });
}

/** Whether the page has come back after play: by a reload, the Back button, or a phone that had closed the tab. */
export function wasReloaded() {
  const [load] = performance.getEntriesByType("navigation");
  return Boolean(history.state?.played) && !(load instanceof PerformanceNavigationTiming && load.type === "navigate");
}

/**
 * @param {"replaceState" | "pushState"} how
 * @param {{entry?: "first" | "inner", played?: boolean}} facts
 */
function note(how, facts) {
  try {
    history[how]({ ...history.state, ...facts }, "");
  } catch {
    // A sandboxed iframe may not change the history.
  }
}
