// Installs the service worker, which keeps the site for offline use.

import { hasGameChanged } from "./beside.js";
import { isOneFile } from "./own.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isOutdated = false;

/** Stores this release, or looks for a newer one. It ends when the site works offline, or never will. */
export async function installRelease() {
  if (isOneFile) return;
  try {
    const workers = navigator.serviceWorker;
    let { controller } = workers;
    workers.addEventListener("controllerchange", () => {
      isOutdated ||= Boolean(controller);
      ({ controller } = workers);
    });
    const claimed = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
    const registered = workers.register("sw.js").then((made) => (registration = made));
    if (controller) registered.catch(() => {}); // It may be offline.
    else if (!(await registered).active) await claimed;
  } catch {
    // There are no service workers without https, or where storage is forbidden.
  }
}

/** Nobody reloads a kiosk, so between visitors it reloads if a new release or game has come, and otherwise looks for one. */
export function updateRelease() {
  if (isOutdated) return location.reload();
  registration?.update().catch(() => {}); // It may be offline.
  hasGameChanged().then((hasChanged) => (isOutdated ||= hasChanged));
}
