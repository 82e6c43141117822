// What the page's address says, and links to it.

const valueFlags = ["scene", "rows", "columns", "players", "delay", "lang", "name", "seed"];
const switchFlags = ["kiosk", "mute"];

/** The parameters as a command line. Others than these are left alone, since sites that link here add their own. */
export function flags() {
  return [...new URLSearchParams(location.search)].flatMap(([name, value]) => {
    if (switchFlags.includes(name)) return [`-${name}=${!/^(0|false|no|off)$/i.test(value)}`];
    return valueFlags.includes(name) ? [`-${name}=${value}`] : [];
  });
}

/** The fragment. Some mail programs escape its "=". */
export function fragment() {
  return location.hash.slice(1).replace(/%3D/gi, "=");
}

/** Reloads for a shared link. A browser does not, when only the fragment differs from the open page. */
export function watchAddress() {
  addEventListener("hashchange", () => {
    if (fragment().startsWith("list=")) location.reload();
  });
}

/** Notes in this entry of the history that its game has been played in. */
export function markPlayed() {
  try {
    if (!history.state?.played) history.replaceState({ played: true }, "");
  } catch {
    // A sandboxed iframe may not change the history.
  }
}

/** Whether the page has come back after play: by a reload, the Back button, or a phone that had closed the tab. */
export function wasReloaded() {
  const [load] = performance.getEntriesByType("navigation");
  return Boolean(history.state?.played) && !(load instanceof PerformanceNavigationTiming && load.type === "navigate");
}

/**
 * Copies a link to this page. The parameters are left out, since they are this player's.
 * @param {string} list the fragment
 */
export async function copyLink(list) {
  const link = new URL(location.pathname, location.href);
  link.hash = list;
  try {
    await navigator.clipboard.writeText(link.href);
  } catch (refusal) {
    if (!copyWithoutHTTPS(link.href)) throw refusal;
  }
}

/** @param {string} text */
function copyWithoutHTTPS(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}
