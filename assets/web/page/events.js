// Passes all input from the page to the program's queue.

import { markPlayed } from "./history.js";

/**
 * @typedef {{path: string, file: File}} NamedFile
 * @typedef {"confirm" | "space" | "back" | "erase" | "north" | "south" | "west" | "east" | "next" | "previous"
 *   | "page-up" | "page-down" | "home" | "end" | "delete" | "select-all" | "undo" | "redo" | "menu" | "operator" | "other-key"} KeyKind
 * @typedef {{kind: KeyKind, extend?: boolean}
 *   | {kind: "leave" | "fullscreen-lost" | "activated" | "refresh"}
 *   | {kind: "move" | "down" | "up", x: number, y: number, at?: number}
 *   | {kind: "char" | "paste", text: string}
 *   | {kind: "set-text", id: string, text: string, anchor: number, caret: number}
 *   | {kind: "focus" | "press", id: string}
 *   | {kind: "drop", files: NamedFile[]}} GameEvent an input.Event
 */

/** @type {(event: GameEvent) => void} */
let deliver = () => {};
/** @type {Set<GameEvent["kind"]>} the kinds of event that the program has yet to show the outcome of */
const pending = new Set();
/** @type {GameEvent["kind"][]} the kinds that tell of what the page has done already, or that change nothing */
const reports = ["set-text", "focus", "move", "other-key", "activated", "refresh"];
let isKeyRepeating = false;

/** @param {typeof deliver} listener */
export function listen(listener) {
  deliver = listener;
}

/** @param {GameEvent} event */
export function send(event) {
  if (["down", "press", "char", "confirm", "space", "set-text"].includes(event.kind)) markPlayed();
  pending.add(event.kind);
  try {
    deliver(Object.assign({ at: performance.now(), repeat: isKeyRepeating && !("x" in event) }, event));
  } catch {
    deliver = () => {}; // The program has ended, and main.js says so.
  }
}

/** @param {boolean} isRepeating whether the events from now on come of a key that is only being held down */
export function setKeyRepeating(isRepeating) {
  isKeyRepeating = isRepeating;
}

/** @param {GameEvent["kind"]} kind */
export function isPending(kind) {
  return pending.has(kind);
}

/**
 * Whether the elements may be about to change, by an event that the program has
 * yet to handle. Keys then join the queue, and act on the screen that it leaves.
 */
export function isOutdated() {
  return [...pending].some((kind) => !reports.includes(kind));
}

export function clearPending() {
  pending.clear();
}

/** Has the screen described anew, after a change that is no input. */
export function refresh() {
  send({ kind: "refresh" });
}
