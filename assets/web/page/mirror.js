// Mirrors the screen description into elements, for screen readers, keyboards and scripts.

import { announce, liveRegion, settle } from "./announce.js";
import { PendingValues } from "./pending.js";
import { clearPending, send } from "./events.js";
import { fieldOf } from "./field.js";
import { newLayer, sweepHolders } from "./layer.js";
import { NodeView, setAttribute } from "./nodes.js";
import { stage } from "./site.js";

/**
 * @typedef {object} Description a ui.Description
 * @property {string} scene
 * @property {string} dialog
 * @property {string} focus
 * @property {string} lang
 * @property {string} [say]
 * @property {boolean} canGoBack
 * @property {boolean} takesPaste
 * @property {boolean} isGame
 * @property {boolean} mirrored
 * @property {import("./nodes.js").Described[]} nodes
 */

const fallbackHeading = Object.assign(document.createElement("h1"), { className: "unseen", textContent: document.title });

/** @type {Map<string, NodeView>} */
let views = new Map();
let scene = newLayer("scene");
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
  const isNewScene = description.scene !== stage.dataset.scene;
  const isNewLayer = isNewScene || description.dialog !== stage.dataset.dialog;
  if (isNewLayer) replaceLayers(description, isNewScene);
  showGameKeys(description);
  if (dialog) setAttribute(dialog, "aria-describedby", description.nodes.some(({ id }) => id === "message") && "message");
  setAttribute(stage, "data-scene", description.scene);
  setAttribute(stage, "data-dialog", description.dialog);
  const hasNewValues = showNodes(description);
  const focusedBefore = focused;
  showFocus(description.focus);
  if (hasNewValues || isNewLayer) liveRegion.replaceChildren(); // It may name a card that is hidden again.
  if (isNewLayer) settle();
  if (description.say) announce(focused === focusedBefore ? description.say : without(description.say, labelOf(description, description.focus)));
  else if (dialog && isNewLayer) announce(sentencesOf(description, ["dialog-title", "message"]));
  else if (isNewScene && !description.isGame) announce(sentencesOf(description, ["title"]));
  isMirroring = false;
}

/**
 * @param {Description} description
 * @param {string} wanted
 */
function labelOf({ nodes }, wanted) {
  return nodes.find(({ id, behind }) => id === wanted && !behind)?.label ?? "";
}

/**
 * Some nodes' labels, each with a stop to pause at. Of a new page or dialog, Orca reads only what gets the focus.
 * @param {Description} description
 * @param {string[]} ids
 */
function sentencesOf(description, ids) {
  return ids.map((id) => labelOf(description, id).replace(/\P{P}$/u, "$&.")).join(" ").trim();
}

/**
 * Leaves out a first sentence that is read anyway, since it has got the focus.
 * @param {string} text
 * @param {string} read
 */
function without(text, read) {
  return read.endsWith(".") && text.startsWith(read) ? text.slice(read.length).trim() : text;
}

/**
 * A screen reader keeps letters, digits and arrows for its own commands, but passes them on inside a toolbar.
 * The role "application" would do that in Orca only on the body, where it would keep every page from being read.
 * @param {Description} description
 */
function showGameKeys({ isGame, nodes }) {
  setAttribute(scene, "role", isGame && "toolbar");
  setAttribute(scene, "aria-label", isGame && nodes.find(({ id }) => id === "title")?.label);
}

/**
 * Each scene and each dialog is a new element, so that screen readers announce it.
 * @param {Description} description
 * @param {boolean} isNewScene
 */
function replaceLayers(description, isNewScene) {
  sweepHolders();
  if (dialog?.contains(liveRegion)) stage.append(liveRegion);
  dialog?.remove();
  if (isNewScene) {
    scene.remove();
    scene = newLayer("scene");
  }
  dialog = description.dialog ? newLayer("dialog") : undefined;
  dialog?.setAttribute("role", "dialog");
  dialog?.setAttribute("aria-modal", "true");
  dialog?.setAttribute("aria-labelledby", "dialog-title");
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
    hasNewValues = view.update(node) || hasNewValues;
    (isInDialog ? inDialog : inScene).push(view.element);
  }
  setAttribute(scene, "inert", Boolean(dialog) && ""); // As a whole: Orca falls silent while it follows each element that goes.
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
