// Each language but English is a file of its own. Only the one that is shown is fetched before the first screen.

import { download } from "./download.js";
import { site } from "./site.js";

/**
 * A language's files as JSON, or "" if they cannot be had.
 * @param {string} code
 */
export async function language(code) {
  try {
    return await new Response(download(site.languages[code], () => {}).body).text();
  } catch {
    return "";
  }
}
