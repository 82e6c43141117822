// Passes all input from the page to the program's queue.

import { markPlayed } from "./address.js";

/**
 * @typedef {{path: string, file: File}} NamedFile
 * @typedef {"confirm" | "space" | "back" | "erase" | "north" | "south" | "west" | "east" | "next" | "previous"
 *   | "page-up" | "page-down" | "menu" | "operator" | "other-key"} KeyKind
 * @typedef {{kind: KeyKind}
 *   | {kind: "move" | "down" | "up", x: number, y: number}
 *   | {kind: "char" | "set-text", text: string}
 *   | {kind: "focus" | "press", id: string}
 *   | {kind: "drop", files: NamedFile[]}} GameEvent an input.Event
 */

/** Where the pointer is when it has left. */
export const nowhere = { x: -1, y: -1 };

/** @type {(event: GameEvent) => void} */
let deliver = () => {};

/** @param {typeof deliver} listener */
export function listen(listener) {
  deliver = listener;
}

/** @param {GameEvent} event */
export function send(event) {
  if (["down", "press", "char", "confirm", "space"].includes(event.kind)) markPlayed();
  try {
    deliver(event);
  } catch {
    deliver = () => {}; // The program has ended, and main.js says so.
  }
}

/** Has the screen described anew, after a change that is no input. */
export function refresh() {
  send({ kind: "move", ...nowhere });
}
