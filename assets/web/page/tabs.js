// This tab among the others that have the site open. Each holds a lock that is named after its ID,
// and the browser lets go of that when the tab is closed.

const idKey = "parlour tab";
/** How long a reloaded page waits for the one before it to let go, in milliseconds. */
const lockPatience = 500;

/** @param {string} id */
const lockName = (id) => `${idKey} ${id}`;

/** Returns this tab's ID, which lasts over a reload. A duplicated tab finds its ID taken, and gets a new one. */
export async function claimTabID() {
  const id = await findID();
  addEventListener("pageshow", (event) => {
    if (event.persisted) void hold(id);
  });
  return id;
}

async function findID() {
  const kept = keptID();
  if (kept && (await hold(kept))) return kept;
  const id = `tab-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  await hold(id);
  try {
    sessionStorage.setItem(idKey, id);
  } catch {
    // After a reload, the tab then takes its game over from a closed one.
  }
  return id;
}

function keptID() {
  try {
    return sessionStorage.getItem(idKey);
  } catch {
    return null;
  }
}

/**
 * @param {string} id
 * @returns {Promise<boolean>} false if another tab has the ID
 */
function hold(id) {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(true);
    const request = new AbortController();
    // The start waits for this answer, so it must come even if the browser never settles the request.
    const timer = setTimeout(() => {
      request.abort();
      resolve(false);
    }, lockPatience);
    const keepUntilPageIsLeft = () => {
      clearTimeout(timer);
      resolve(true);
      // A page in the back-forward cache would otherwise keep the ID from the next page in this tab.
      return new Promise((release) => addEventListener("pagehide", release, { once: true }));
    };
    navigator.locks
      .request(lockName(id), { signal: request.signal }, keepUntilPageIsLeft)
      .catch((error) => resolve(error.name === "SecurityError"));
  });
}

/**
 * A page that is served without HTTPS has no locks. It takes every tab to be open, so that no game is replaced.
 * @param {string} id
 */
export async function isTabOpen(id) {
  if (!navigator.locks) return true;
  const { held = [] } = await navigator.locks.query();
  return held.some((lock) => lock.name === lockName(id));
}

/** @param {() => void} activated is called when the player comes back from another tab or window */
export function watchActivation(activated) {
  addEventListener("focus", () => activated());
  document.addEventListener("visibilitychange", () => document.hidden || activated());
}
