// Installs the service worker, and changes to a new release when no game is going on.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** The longest that a start waits for the service worker, in milliseconds. */
const patience = 4000;

/** @param {Promise<unknown>} promise */
function waitAWhileFor(promise) {
  return Promise.race([promise, new Promise((resolve) => setTimeout(resolve, patience))]);
}

/**
 * Begins to store this release; or reloads the page, if a newer one has been stored already.
 * `offlineReady` then waits until the site would work with no network.
 */
export async function installRelease() {
  try {
    const workers = navigator.serviceWorker;
    registration = await workers.getRegistration(".");
    await takeNewRelease();
    const registered = workers.register("sw.js").then((made) => (registration = made));
    const ready = registered.then((made) => made && workers.ready).catch(() => {});
    return { offlineReady: () => (workers.controller ? undefined : waitAWhileFor(ready)) };
  } catch {
    // There are no service workers without https, or where storage is forbidden.
    return { offlineReady: () => {} };
  }
}

async function takeNewRelease() {
  const waiting = registration?.active && registration.waiting;
  if (!waiting) return;
  const activated = new Promise((resolve) => {
    waiting.addEventListener("statechange", () => waiting.state === "activated" && resolve(undefined));
  });
  waiting.postMessage("take-over");
  await waitAWhileFor(activated);
  if (waiting.state !== "activated") return;
  location.reload();
  await new Promise(() => {}); // This release's files are gone.
}

/**
 * A kiosk is never reloaded, so it looks for releases between visitors.
 * One that is found now is taken after the next visitor.
 */
export function renewRelease() {
  takeNewRelease();
  registration?.update().catch(() => {}); // It may be offline.
}
