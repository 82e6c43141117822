// Keys. The browser keeps its shortcuts and Tab, and a field keeps its typing.

import { send } from "./events.js";
import { resendFocus } from "./mirror.js";
import { isKiosk } from "./screen.js";
import { stage } from "./site.js";

/** @type {Map<string, import("./events.js").KeyKind>} */
const meanings = new Map([
  ["Enter", "confirm"], [" ", "space"], ["Escape", "back"], ["Backspace", "erase"],
  ["ArrowUp", "north"], ["ArrowDown", "south"], ["ArrowLeft", "west"], ["ArrowRight", "east"],
  ["PageUp", "page-up"], ["PageDown", "page-down"], ["F10", "menu"],
]);
const neverRepeated = ["confirm", "space", "back", "menu"];

/** @type {WeakSet<HTMLInputElement>} fields where Enter was pressed. Letters typed right after it are meant for the next screen. */
const submitted = new WeakSet();

export function watchKeyboard() {
  document.addEventListener("keydown", keyDown);
  // Some keyboards send keydown with no key, and the character only in keypress.
  document.addEventListener("keypress", (event) => {
    if (isForGame(event) && isCharacter(event) && !(event.target instanceof HTMLInputElement)) send({ kind: "char", text: event.key });
  });
  // Firefox clicks the focused button as Space comes up.
  document.addEventListener("keyup", (event) => {
    if (event.key === " " && isForGame(event) && event.target instanceof HTMLButtonElement) event.preventDefault();
  });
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
  if (!isForGame(event) || isTyping(event)) return;
  const meant = meaning(event);
  if (meant.kind !== "other-key" || (isKiosk() && !isEditing(event))) event.preventDefault();
  if (event.repeat && neverRepeated.includes(meant.kind)) return;
  if (meant.kind !== "other-key") resendFocus();
  send(meant);
}

/**
 * Whether a field is to take the key. It takes all typing, wherever the focus is.
 * @param {KeyboardEvent} event
 */
function isTyping(event) {
  const field = stage.querySelector("input.node:not([inert])");
  if (!(field instanceof HTMLInputElement)) return false;
  const isFocused = event.target === field;
  if (isFocused && event.key === "Enter") submitted.add(field);
  if (event.key === "Backspace") return isFocused;
  if (!isCharacter(event) || submitted.has(field) || (event.key === " " && !isFocused)) return false;
  field.focus({ preventScroll: true });
  return true;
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
  if (isShortcut(event)) return { kind: "other-key" };
  if (isKiosk() && event.key === "Tab") return { kind: event.shiftKey ? "previous" : "next" };
  const kind = meanings.get(event.key);
  if (kind) return { kind };
  return isCharacter(event) ? { kind: "char", text: event.key } : { kind: "other-key" };
}
