// One node of the screen description, as an element. Texts are only ever set as text.

import { Field } from "./field.js";

/**
 * @typedef {object} Described a ui.Described
 * @property {string} id
 * @property {"button" | "textbox" | "heading" | "text"} role
 * @property {string} label
 * @property {string} [value]
 * @property {string} [lang]
 * @property {number} x
 * @property {number} y
 * @property {number} w
 * @property {number} h
 * @property {boolean} [disabled]
 * @property {boolean} [behind]
 * @property {import("./gestures.js").Gesture} [gesture]
 * @property {number} [limit]
 * @property {boolean} [secret]
 * @property {boolean} [isAnswer]
 * @property {boolean} [hasKeys]
 * @property {number} [anchor]
 * @property {number} [caret]
 * @property {import("./field.js").Look} [look]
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
    this.field = element instanceof HTMLInputElement ? new Field(element) : undefined;
  }

  /**
   * @param {Described} node
   * @returns {boolean} whether the value has changed
   */
  update(node) {
    const { element } = this;
    const before = this.#shown;
    this.#shown = node;
    for (const side of /** @type {const} */ (["x", "y", "w", "h"])) {
      if (node[side] !== before?.[side]) element.style.setProperty(`--${side}`, String(node[side]));
    }
    setAttribute(element, "data-value", node.value ?? "");
    setAttribute(element, "lang", node.lang);
    if (!this.field) setAttribute(element, "dir", node.lang ? "auto" : undefined);
    if (node.role === "button" || node.role === "textbox") {
      // A disabled button keeps the focus, which the attribute "disabled" would take from it.
      setAttribute(element, "aria-disabled", node.disabled && "true");
      setAttribute(element, "aria-label", node.label);
      setAttribute(element, "tabindex", node.disabled ? "-1" : "0");
    }
    if (this.field) {
      setAttribute(element, "maxlength", node.limit?.toString());
      setAttribute(element, "autocapitalize", node.isAnswer && "off");
      setAttribute(element, "inputmode", node.hasKeys && "none"); // The device's keyboard would cover the game's keys.
      this.field.update(node);
    } else if (node.label !== before?.label) {
      element.textContent = node.label;
    }
    if (node.role === "button") {
      setAttribute(element, "data-gesture", node.gesture?.kind);
      setAttribute(element, "data-gesture-detail", node.gesture?.detail);
      setAttribute(element, "aria-pressed", (node.value === "on" && "true") || (node.value === "off" && "false"));
    }
    return node.value !== before?.value;
  }
}
