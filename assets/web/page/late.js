// Stores the rest of the release after the first screen, so that all of it works offline.

import { download, openCache } from "./download.js";
import { site } from "./site.js";

/** Fetches what the cache lacks. What cannot be had now is asked for again at the next visit. */
export async function storeLateFiles() {
  const cache = await openCache();
  if (!cache) return;
  /** @type {(path: string, store: () => Promise<void>) => Promise<void>} */
  const ensure = async (path, store) => {
    if (!(await cache.match(path))) await store();
  };
  // These are not named after their content, so the browser's own cache may have those of another release.
  await Promise.allSettled(site.late.map((path) => ensure(path, () => cache.add(new Request(path, { cache: "no-cache" })))));
  await Promise.allSettled(Object.values(site.languages).map((file) => ensure(file.path, () => storeDownload(file))));
}

/** @param {import("./site.js").Download} file */
async function storeDownload(file) {
  const { body, stored } = download(file, () => {});
  await Promise.all([body.cancel(), stored]);
}
