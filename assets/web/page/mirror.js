// Mirrors the screen description into elements, for screen readers, keyboards and scripts.

import { PendingValues } from "./pending.js";
import { clearPending, send } from "./events.js";
import { fieldOf } from "./field.js";
import { NodeView, setAttribute } from "./nodes.js";
import { find, stage } from "./site.js";

/**
 * @typedef {object} Description a ui.Description
 * @property {string} scene
 * @property {string} dialog
 * @property {string} focus
 * @property {string} lang
 * @property {string} [say]
 * @property {boolean} canGoBack
 * @property {boolean} takesPaste
 * @property {boolean} mirrored
 * @property {import("./nodes.js").Described[]} nodes
 */

const scene = find(".scene", HTMLElement);
const liveRegion = find(".live-region", HTMLElement);
const fallbackHeading = Object.assign(document.createElement("h1"), { className: "unseen", textContent: document.title });

/** @type {Map<string, NodeView>} */
let views = new Map();
/** @type {HTMLElement | undefined} */
let dialog;
/** @type {HTMLElement | null} the element that the program last gave the focus */
let focused = null;
const focusMoves = new PendingValues();
let isMirroring = false;
let hasResentFocus = false;
/** @type {EventTarget | null} the element that had the focus when it left the game; null while it is inside */
let lastLeft = null;

stage.addEventListener("focusout", ({ target }) => {
  if (!isMirroring) lastLeft = target;
});

stage.addEventListener("focusin", ({ target }) => {
  lastLeft = null;
  if (isMirroring || !(target instanceof HTMLElement) || !target.id) return;
  focusMoves.add(target.id);
  send({ kind: "focus", id: target.id });
  hasResentFocus = false;
});

/**
 * Tells the program where the focus is, if it has not followed. It ignores Tab
 * while two cards are shown, and the next key would then press another card.
 */
export function resendFocus() {
  const element = document.activeElement;
  if (!hasResentFocus && element?.id && element !== focused) send({ kind: "focus", id: element.id });
  hasResentFocus = true; // Only once: the key may move the program's focus, and a second message would move it back.
}

/** Is told that the program has handled every event, though the description may be the same as before. */
export function caughtUp() {
  clearPending();
  for (const view of views.values()) view.field?.follow();
}

/** @param {Description} description */
export function mirror(description) {
  isMirroring = true;
  hasResentFocus = false;
  setAttribute(document.documentElement, "lang", description.lang);
  setAttribute(document.documentElement, "dir", description.mirrored ? "rtl" : "ltr");
  showDialog(description);
  setAttribute(stage, "data-scene", description.scene);
  setAttribute(stage, "data-dialog", description.dialog);
  const hasNewValues = showNodes(description);
  showFocus(description.focus);
  if (description.say) {
    // A new element is read out even if the text is the same.
    liveRegion.replaceChildren(Object.assign(document.createElement("p"), { textContent: description.say }));
  } else if (hasNewValues) {
    liveRegion.replaceChildren(); // It may name a card that is hidden again.
  }
  isMirroring = false;
}

/**
 * Each dialog is a new element, so that screen readers announce it.
 * @param {Description} description
 */
function showDialog({ dialog: name, nodes }) {
  if (name !== stage.dataset.dialog) {
    if (dialog?.contains(liveRegion)) stage.append(liveRegion);
    dialog?.remove();
    dialog = undefined;
  }
  if (!name) return;
  if (!dialog) {
    dialog = Object.assign(document.createElement("div"), { className: "dialog" });
    dialog.setAttribute("role", "dialog");
    dialog.setAttribute("aria-modal", "true");
    dialog.setAttribute("aria-labelledby", "dialog-title");
    scene.after(dialog);
  }
  setAttribute(dialog, "aria-describedby", nodes.some(({ id }) => id === "message") && "message");
}

/**
 * Keeps the elements that are still there, so that a screen reader keeps its place.
 * @param {Description} description
 * @returns {boolean} whether any value has changed
 */
function showNodes(description) {
  const before = views;
  views = new Map();
  /** @type {HTMLElement[]} */
  const inScene = description.nodes.some(({ id }) => id === "title") ? [] : [fallbackHeading];
  /** @type {HTMLElement[]} */
  const inDialog = [];
  let hasNewValues = false;
  for (const node of description.nodes) {
    const isInDialog = Boolean(dialog) && !node.behind;
    const key = [description.scene, isInDialog ? description.dialog : "", node.role, node.id].join(" ");
    const view = before.get(key) ?? new NodeView(node, isInDialog);
    views.set(key, view);
    hasNewValues = view.update(node, Boolean(dialog) && !isInDialog) || hasNewValues;
    (isInDialog ? inDialog : inScene).push(view.element);
  }
  arrange(scene, inScene);
  if (dialog) arrange(dialog, [...inDialog, liveRegion]); // VoiceOver hears nothing from outside a modal dialog.
  return hasNewValues;
}

/**
 * Gives a parent these children, and moves none that is in its place: that would cost it the focus.
 * @param {HTMLElement} parent
 * @param {Element[]} children
 */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) {
    if (!wanted.has(child)) child.remove();
  }
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * Follows the program's focus when that moves. Otherwise the focus is left, since the player may have tabbed away.
 * @param {string} id
 */
function showFocus(id) {
  const element = id ? document.getElementById(id) : null;
  if (element === focused) return;
  focused = element;
  if (!element) return;
  if (!element.hasAttribute("tabindex")) element.tabIndex = 0; // Some texts take the focus too.
  const mayTakeFocus = window.top === window || document.hasFocus(); // In an iframe, the focus is not taken from the page around it.
  const hasTabbedOut = focusMoves.has(id) && lastLeft === element;
  if (!focusMoves.isLatest(id) || !mayTakeFocus || hasTabbedOut || element === document.activeElement) return;
  element.focus({ preventScroll: true });
  fieldOf(element)?.placeCaret();
}
