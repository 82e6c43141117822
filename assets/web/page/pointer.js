// Mouse, touch and pen; and the clicks that screen readers and scripts make without them.

import { send } from "./events.js";
import { fieldOf, settleField } from "./field.js";
import { hasGesture, press } from "./gestures.js";
import { isKiosk } from "./screen.js";
import { stage } from "./site.js";

/** Where the pointer is when it has left. */
const nowhere = { x: -1, y: -1 };
/** A click this soon after a pointerup, in milliseconds, belongs to it and is not sent again. */
const clickDelay = 1000;
/** Milliseconds between page turns, since one swipe on a touchpad sends many wheel events. */
const wheelPause = 200;
/** The milliseconds and CSS pixels within which two taps are a double tap, as in engine/ui/doubletap.go. */
const doubleTap = { time: 350, reach: 40 };

/** @type {{id: number, shiftX: number, shiftY: number} | undefined} the pointer that went down last, while it is down */
let held;
/** @type {PointerEvent | undefined} */
let lastRelease;
/** @type {{at: PointerEvent, found: Element | undefined, isIgnored: boolean} | undefined} */
let lastPress;
/** @type {EventTarget | null} the button with a gesture that the pointer went down on, which its click presses */
let awaitingClick = null;
let lastWheel = -Infinity;

export function watchPointer() {
  stage.addEventListener("pointerdown", down);
  addEventListener("pointermove", move);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", up);
  stage.addEventListener("pointerleave", () => held ?? send({ kind: "move", ...nowhere }));
  addEventListener("click", click); // With this or mousedown on the stage, a screen reader calls every text "clickable".
  stage.addEventListener("wheel", wheel, { passive: true });
  // The program says where the focus goes. A field takes the press itself, to place its caret and bring up a phone's keyboard.
  addEventListener("mousedown", (event) => isMeantForField(event) || event.preventDefault());
  // A long press counts as a tap, and opens no context menu.
  stage.addEventListener("contextmenu", (event) => {
    if (isKiosk() || (held && !(event.target instanceof HTMLInputElement))) event.preventDefault();
  });
}

/** @param {Event} event */
function buttonOf(event) {
  return event.target instanceof HTMLButtonElement && event.target.id ? event.target : undefined;
}

/** @param {PointerEvent} event */
function pixelsOf(event) {
  const { left, top } = stage.getBoundingClientRect();
  return {
    at: event.timeStamp,
    x: (event.clientX + (held?.shiftX ?? 0) - left) * devicePixelRatio,
    y: (event.clientY + (held?.shiftY ?? 0) - top) * devicePixelRatio,
  };
}

/**
 * Whether a press is the second of a double tap whose first has changed the screen. The
 * program ignores those too, but what the page does at once cannot wait for its word.
 * @param {PointerEvent} event
 */
function isSecondTap(event) {
  if (!lastPress || !lastRelease || event.timeStamp - lastRelease.timeStamp >= doubleTap.time) return false;
  const { at, found } = lastPress;
  return Math.hypot(event.clientX - at.clientX, event.clientY - at.clientY) <= doubleTap.reach && enabledNodeAt(at) !== found;
}

/**
 * A tap's mousedown comes after the finger has lifted. By then, the button that was tapped may have given way to a field.
 * @param {MouseEvent} event
 */
function isMeantForField(event) {
  const wasOnButton = followsRelease(event) && lastPress?.found instanceof HTMLButtonElement;
  return Boolean(fieldOf(event.target)) && !lastPress?.isIgnored && !wasOnButton;
}

/** @param {MouseEvent} event */
function followsRelease(event) {
  return lastRelease !== undefined && event.timeStamp - lastRelease.timeStamp < clickDelay;
}

/** @param {PointerEvent} event */
function enabledNodeAt({ clientX, clientY }) {
  return document.elementFromPoint(clientX, clientY)?.closest(".node:not([aria-disabled])") ?? undefined;
}

/** @param {PointerEvent} event */
function down(event) {
  if (event.button !== 0) return;
  if (!document.hasFocus()) window.focus(); // In a frame, the keys would go to the page around it.
  lastPress = { at: event, found: enabledNodeAt(event), isIgnored: isSecondTap(event) };
  awaitingClick = hasGesture(event.target) && !lastPress.isIgnored ? event.target : null;
  if (fieldOf(event.target)) return;
  settleField();
  held = { id: event.pointerId, shiftX: 0, shiftY: 0 };
  // The point is moved into the target button: a browser also targets one that a finger
  // just misses, and a screen reader's press may have no position.
  const box = buttonOf(event)?.getBoundingClientRect();
  if (box) {
    held.shiftX = Math.min(Math.max(event.clientX, box.left + 1), box.right - 1) - event.clientX;
    held.shiftY = Math.min(Math.max(event.clientY, box.top + 1), box.bottom - 1) - event.clientY;
  }
  send({ kind: "down", ...pixelsOf(event) });
}

/** @param {PointerEvent} event */
function move(event) {
  if (held ? held.id === event.pointerId : event.pointerType !== "touch") send({ kind: "move", ...pixelsOf(event) });
}

/** @param {PointerEvent} event */
function up(event) {
  lastRelease = event;
  if (held?.id !== event.pointerId) return;
  send({ kind: "up", ...pixelsOf(event), ...((event.type === "pointercancel" || awaitingClick) && nowhere) });
  held = undefined;
  if (event.pointerType === "touch") send({ kind: "move", ...nowhere }); // A finger does not hover.
}

/** @param {MouseEvent} event */
function click(event) {
  const button = buttonOf(event);
  const isRepeat = lastRelease?.isTrusted === event.isTrusted && followsRelease(event);
  // Real clicks can come several taps late, so a real pointerup is remembered. A script's excuses one click only.
  if (!lastRelease?.isTrusted) lastRelease = undefined;
  if (button && (!isRepeat || button === awaitingClick)) press(button);
}

/** @param {WheelEvent} event */
function wheel(event) {
  if (event.ctrlKey || event.deltaY === 0 || event.timeStamp - lastWheel < wheelPause) return;
  lastWheel = event.timeStamp;
  send({ kind: event.deltaY < 0 ? "page-up" : "page-down" });
}
