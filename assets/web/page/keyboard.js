// Keys. The browser keeps its shortcuts and Tab, and a field keeps its typing.

import { isOutdated, isPending, send, setKeyRepeating } from "./events.js";
import { fieldOf, hasHistory, settleField } from "./field.js";
import { hasGesture, press } from "./gestures.js";
import { resendFocus } from "./mirror.js";
import { isKiosk } from "./screen.js";

/** @type {Map<string, import("./events.js").KeyKind>} */
const meanings = new Map([
  ["Enter", "confirm"], [" ", "space"], ["Escape", "back"], ["Backspace", "erase"],
  ["ArrowUp", "north"], ["ArrowDown", "south"], ["ArrowLeft", "west"], ["ArrowRight", "east"],
  ["PageUp", "page-up"], ["PageDown", "page-down"], ["Home", "home"], ["End", "end"], ["Delete", "delete"], ["F10", "menu"],
]);
const neverRepeated = ["confirm", "back", "menu"];
const editingKeys = ["Backspace", "Delete", "Home", "End", "ArrowLeft", "ArrowRight"];

export function watchKeyboard() {
  document.addEventListener("keydown", keyDown);
  // Some keyboards send keydown with no key, and the character only in keypress.
  document.addEventListener("keypress", (event) => {
    if (isForGame(event) && isCharacter(event) && !(event.target instanceof HTMLInputElement)) send({ kind: "char", text: event.key });
  });
  // Firefox clicks the focused button as Space comes up.
  document.addEventListener("keyup", (event) => {
    setKeyRepeating(false);
    if (event.key === " " && isForGame(event) && event.target instanceof HTMLButtonElement) event.preventDefault();
  });
  addEventListener("blur", () => setKeyRepeating(false));
}

/** @param {KeyboardEvent} event */
function isForGame(event) {
  return !event.isComposing && !(event.target instanceof Element && event.target.closest(".loading"));
}

/** @param {KeyboardEvent} event */
function isShortcut(event) {
  // AltGr, and Option on a Mac, type letters that the keyboard has no key for.
  const makesLetter = event.getModifierState("AltGraph") || (event.altKey && /^[^\p{ASCII}]$/u.test(event.key));
  return event.metaKey || ((event.ctrlKey || event.altKey) && !makesLetter);
}

/** @param {KeyboardEvent} event */
function isCharacter(event) {
  return [...event.key].length === 1 && !isShortcut(event);
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  setKeyRepeating(event.repeat);
  if (!isForGame(event) || isForField(event)) return;
  const meant = meaning(event);
  if (meant.kind !== "other-key" || (isKiosk() && !isEditing(event))) event.preventDefault();
  if (event.repeat && neverRepeated.includes(meant.kind)) return;
  const { target } = event;
  if (["confirm", "space"].includes(meant.kind) && target instanceof HTMLElement && hasGesture(target) && !isOutdated()) {
    if (!event.repeat) press(target);
    return;
  }
  if (meant.kind !== "other-key") {
    settleField();
    resendFocus();
  }
  send(meant);
}

/**
 * Whether the focused field is to act on a key itself.
 * @param {KeyboardEvent} event
 */
function isForField(event) {
  return Boolean(fieldOf(event.target)) && !isOutdated() && (isCharacter(event) || editingKeys.includes(event.key));
}

/**
 * Whether the program is to move the focus at Tab. It is in a kiosk, which the focus must not
 * leave; and after typing that it has yet to handle, which may add a field.
 * @param {KeyboardEvent} event
 */
function takesTab(event) {
  return isKiosk() || isPending("set-text") || isPending("char") || (Boolean(fieldOf(event.target)) && isOutdated());
}

/**
 * Undo or Redo, if a shortcut is one of those. On a screen with no history, a field keeps its own.
 * @param {KeyboardEvent} event
 * @returns {"undo" | "redo" | undefined}
 */
function historyKey(event) {
  if (event.altKey || (fieldOf(event.target) && !hasHistory())) return undefined;
  // A keyboard for another script has its shortcuts where an American one does.
  const letter = /^\p{ASCII}$/u.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  if (letter === "Z") return event.shiftKey ? "redo" : "undo";
  return letter === "Y" && event.ctrlKey ? "redo" : undefined;
}

/**
 * A kiosk's operator may edit and paste.
 * @param {KeyboardEvent} event
 */
function isEditing(event) {
  return /^([acvx]|Dead|Unidentified|Process)$/.test(event.key);
}

/**
 * @param {KeyboardEvent} event
 * @returns {import("./events.js").GameEvent}
 */
function meaning(event) {
  if (isKiosk() && event.ctrlKey && event.shiftKey && event.code === "KeyO") return { kind: "operator" };
  if ((event.ctrlKey || event.metaKey) && event.key === "a" && (!fieldOf(event.target) || isOutdated())) return { kind: "select-all" };
  if (isShortcut(event)) return { kind: historyKey(event) ?? "other-key" };
  if (event.key === "Tab" && takesTab(event)) return { kind: event.shiftKey ? "previous" : "next" };
  const kind = meanings.get(event.key);
  if (kind) return { kind, extend: event.shiftKey };
  return isCharacter(event) ? { kind: "char", text: event.key } : { kind: "other-key" };
}
