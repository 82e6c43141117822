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

/** The fragment if it is a shared list, homework or a result, and otherwise "". */
export function sharedLink() {
  return /^(list|homework|result)=/.test(fragment()) ? fragment() : "";
}

/** Where links to this page lead. The parameters are left out, since they are this player's. */
export function address() {
  return location.origin + location.pathname;
}
