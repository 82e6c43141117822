// A text field. While its input element has the focus, that is shown over the
// canvas's field and does the editing, and the program is told each change.

import { isOutdated, isPending, send } from "./events.js";

/**
 * @typedef {{size: number, promptSize: number, bold: boolean, padding: number, border: number, radius: number, scroll: number, rightToLeft?: boolean, ground: string, ink: string}} Look a ui.FieldLook
 * @typedef {{text: string, anchor: number, caret: number}} State with places counted in code points, as the program counts
 */

/** @type {WeakMap<EventTarget, Field>} */
const fields = new WeakMap();

export function watchFields() {
  document.addEventListener("selectionchange", () => fieldOf(document.activeElement)?.report());
}

/** @param {EventTarget | null} element */
export function fieldOf(element) {
  return element ? fields.get(element) : undefined;
}

/** Is called before an event that may act at the caret, since the browser tells of its moves only later. */
export function settleField() {
  fieldOf(document.activeElement)?.settle();
}

/** Whether the screen offers Undo or Redo, or may be about to. A field's own undo would then fight the program's. */
export function hasHistory() {
  return Boolean(document.getElementById("undo") ?? document.getElementById("redo")) || isPending("set-text") || isOutdated();
}

/**
 * @param {State} a
 * @param {State} b
 */
function isSame(a, b) {
  return a.text === b.text && a.anchor === b.anchor && a.caret === b.caret;
}

export class Field {
  #input;
  /** @type {State} the last that either side has told the other */
  #agreed = { text: "", anchor: 0, caret: 0 };
  /** @type {import("./nodes.js").Described | undefined} */
  #node;
  #isComposing = false;

  /** @param {HTMLInputElement} input */
  constructor(input) {
    this.#input = input;
    fields.set(input, this);
    Object.assign(input, { type: "text", autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
    input.setAttribute("autocorrect", "off"); // Only some browsers have it as a property.
    input.addEventListener("beforeinput", queueIfOutdated);
    input.addEventListener("beforeinput", redirectHistory);
    input.addEventListener("input", () => this.report());
    input.addEventListener("compositionstart", () => (this.#isComposing = true));
    input.addEventListener("compositionend", () => {
      this.settle();
      this.follow();
    });
  }

  /** @param {import("./nodes.js").Described} node */
  update(node) {
    const input = this.#input;
    for (const [name, value] of Object.entries(node.look ?? {})) {
      if (value !== this.#node?.look?.[/** @type {keyof Look} */ (name)]) input.style.setProperty(`--${name}`, typeof value === "string" ? value : String(Number(value)));
    }
    if (node.secret !== this.#node?.secret) input.type = node.secret ? "password" : "text";
    if (node.label !== this.#node?.label) input.placeholder = node.label;
    input.dir = node.look?.rightToLeft ? "rtl" : "ltr";
    input.readOnly = Boolean(node.disabled);
    this.#node = node;
    this.follow();
  }

  /** Takes over what the program has changed, unless it has yet to hear of newer typing. */
  follow() {
    const { value: text = "", anchor = 0, caret = 0 } = this.#node ?? {};
    if (isPending("set-text") || this.#isComposing || isSame({ text, anchor, caret }, this.#agreed)) return;
    // If only the text has changed, the caret stays, since it may have made a move that is not yet reported.
    const selection = anchor === this.#agreed.anchor && caret === this.#agreed.caret ? this.#read() : { anchor, caret };
    this.#agreed = { text, anchor, caret };
    if (this.#input.value !== text) this.#input.value = text;
    if (document.activeElement === this.#input) this.placeCaret(selection);
  }

  /**
   * Gives the element a selection, by default the program's, and scrolls it as the canvas's field is.
   * @param {{anchor: number, caret: number}} selection
   */
  placeCaret({ anchor, caret } = this.#agreed) {
    const characters = [...this.#input.value];
    const [start, end] = [Math.min(anchor, caret), Math.max(anchor, caret)].map((place) => characters.slice(0, place).join("").length);
    this.#input.setSelectionRange(start, end, caret < anchor ? "backward" : "forward");
    this.#input.scrollLeft = ((this.#node?.look?.scroll ?? 0) / devicePixelRatio) * (this.#input.dir === "rtl" ? -1 : 1);
  }

  /** @returns {State} */
  #read() {
    const { value: text, selectionStart, selectionEnd, selectionDirection } = this.#input;
    const ends = [selectionStart, selectionEnd].map((place) => [...text.slice(0, place ?? undefined)].length);
    const [anchor, caret] = selectionDirection === "backward" ? ends.reverse() : ends;
    return { text, anchor, caret };
  }

  /** Tells the program what the player has changed. */
  report() {
    const state = this.#read();
    // An outdated text would undo the letters in the queue, which a move of the caret is not worth.
    if (isSame(state, this.#agreed) || (isOutdated() && state.text === this.#agreed.text)) return;
    this.#agreed = state;
    send({ kind: "set-text", id: this.#input.id, ...state });
  }

  /** Reports, and lets the program change even a word that a phone's keyboard is still composing. */
  settle() {
    this.#isComposing = false;
    this.report();
  }
}

/**
 * For typing that comes with no key, as from a phone's keyboard.
 * @param {InputEvent} event
 */
function queueIfOutdated(event) {
  if (!isOutdated() || !event.cancelable) return;
  event.preventDefault();
  if (event.data) send({ kind: "char", text: event.data });
  else if (event.inputType === "deleteContentBackward") send({ kind: "erase" });
}

/**
 * For an Undo or a Redo that comes with no key, as from the browser's menu or a shaken phone.
 * @param {InputEvent} event
 */
function redirectHistory(event) {
  if (!event.inputType.startsWith("history") || !event.cancelable || !hasHistory()) return;
  event.preventDefault();
  send({ kind: event.inputType === "historyUndo" ? "undo" : "redo" });
}
