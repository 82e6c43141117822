// What the page's address says, and links to it.

import { isPackage } from "./course.js";
import { isOneFile } from "./own.js";

const valueFlags = ["scene", "rows", "columns", "players", "delay", "lang", "name", "seed"];
const switchFlags = ["kiosk", "mute"];
const linkStart = /^(list|homework|result)=/;

/** The parameters as a command line. Others than these are left alone, since sites that link here add their own. */
export function flags() {
  // A kiosk knows no pupils, so a course's package is never one, whatever its settings say.
  const query = isPackage ? `${location.search}&kiosk=0` : location.search;
  return [...new URLSearchParams(query)].flatMap(([name, value]) => {
    if (switchFlags.includes(name)) return [`-${name}=${!/^(0|false|no|off)$/i.test(value)}`];
    return valueFlags.includes(name) ? [`-${name}=${value}`] : [];
  });
}

/** The fragment, or else the homework that the page was published with. Some mail programs escape a fragment's "=". */
export function fragment() {
  const given = location.hash.slice(1).replace(/%3D/gi, "=");
  const homework = document.querySelector("meta[name=parlour-homework]")?.getAttribute("content");
  return homework && !linkStart.test(given) ? homework : given;
}

/** The fragment if it is a shared list, homework or a result, and otherwise "". */
export function sharedLink() {
  return linkStart.test(fragment()) ? fragment() : "";
}

/** Where links to this page lead, or "" for a file, which nobody else can reach. The parameters are left out, since they are this player's. */
export function address() {
  return isOneFile ? "" : location.origin + location.pathname;
}
