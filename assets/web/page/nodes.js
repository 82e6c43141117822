// One node of the screen description, as an element. Texts are only ever set as text.

import { PendingValues } from "./pending.js";
import { send } from "./events.js";

/**
 * @typedef {object} Described a ui.Described
 * @property {string} id
 * @property {"button" | "textbox" | "heading" | "text"} role
 * @property {string} label
 * @property {string} [value]
 * @property {number} x
 * @property {number} y
 * @property {number} w
 * @property {number} h
 * @property {boolean} [disabled]
 * @property {boolean} [behind]
 * @property {number} [limit]
 * @property {boolean} [offered]
 */

/**
 * Sets or removes an attribute. One that is right already is left, or screen readers would speak again.
 * @param {Element} element
 * @param {string} name
 * @param {string | false | undefined} value
 */
export function setAttribute(element, name, value) {
  if (typeof value !== "string") element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export class NodeView {
  /** @type {Described | undefined} */
  #shown;
  #typed = new PendingValues();

  /**
   * @param {Described} node
   * @param {boolean} inDialog
   */
  constructor(node, inDialog) {
    const tags = { button: "button", textbox: "input", heading: inDialog ? "h2" : "h1", text: "p" };
    const element = document.createElement(tags[node.role]);
    this.element = element;
    element.id = node.id;
    element.className = "node";
    if (element instanceof HTMLInputElement) this.#makeField(element);
  }

  /** @param {HTMLInputElement} field */
  #makeField(field) {
    Object.assign(field, { type: "text", autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
    field.addEventListener("input", () => {
      this.#typed.add(field.value);
      send({ kind: "set-text", text: field.value });
    });
    field.addEventListener("focus", () => this.#placeCaret(field));
    field.addEventListener("click", () => field.selectionStart === field.selectionEnd && this.#placeCaret(field));
  }

  /**
   * Matches what the canvas paints: the caret at the end, and a suggested text as selected.
   * @param {HTMLInputElement} field
   */
  #placeCaret(field) {
    const isOffered = this.#shown?.offered && field.value === this.#shown.value;
    field.setSelectionRange(isOffered ? 0 : field.value.length, field.value.length);
  }

  /**
   * @param {Described} node
   * @param {boolean} isInert
   * @returns {boolean} whether the value has changed
   */
  update(node, isInert) {
    const { element } = this;
    const before = this.#shown;
    this.#shown = node;
    for (const side of /** @type {const} */ (["x", "y", "w", "h"])) {
      if (node[side] !== before?.[side]) element.style.setProperty(`--${side}`, String(node[side]));
    }
    setAttribute(element, "data-value", node.value ?? "");
    setAttribute(element, "inert", isInert && "");
    if (node.role === "button" || node.role === "textbox") {
      // A disabled button keeps the focus, which the attribute "disabled" would take from it.
      setAttribute(element, "aria-disabled", node.disabled && "true");
      setAttribute(element, "aria-label", node.label);
      setAttribute(element, "tabindex", node.disabled ? "-1" : "0");
    }
    const hasNewValue = node.value !== before?.value;
    if (element instanceof HTMLInputElement) {
      setAttribute(element, "maxlength", node.limit?.toString());
      if (hasNewValue) this.#showValue(element, node.value ?? "");
    } else if (node.label !== before?.label) {
      element.textContent = node.label;
    }
    if (node.role === "button") {
      setAttribute(element, "aria-pressed", (node.value === "on" && "true") || (node.value === "off" && "false"));
    }
    return hasNewValue;
  }

  /**
   * @param {HTMLInputElement} field
   * @param {string} value
   */
  #showValue(field, value) {
    if (this.#typed.isLatest(value) && field.value !== value) {
      field.value = value;
      this.#placeCaret(field);
    }
  }
}
