// What a browser allows only inside the event of a player's click or key. The page begins
// it there, and the program, which hears of the press a tick later, claims it and sees it through.

import { copyText } from "./clipboard.js";
import { send } from "./events.js";
import { openMicrophone } from "./microphone.js";
import { pickFiles } from "./picker.js";
import { toggleFullscreen } from "./screen.js";
import { sendLink } from "./sheet.js";

/**
 * @typedef {{kind: string, detail?: string}} Gesture a ui.Gesture
 * @typedef {{outcome: Promise<unknown>, supply: (text: string) => void, abandon: () => void}} Begun
 */

/**
 * Each kind gets the gesture's detail, and a text that the program may supply later. It must ask the browser before its first await.
 * @type {Record<string, (detail: string, text: Promise<string>) => Promise<unknown>>}
 */
const kinds = {
  copy: (_, text) => copyText(text),
  fullscreen: toggleFullscreen,
  microphone: (_, claimed) => openMicrophone(claimed),
  pick: pickFiles,
  send: sendLink,
};

/** How long a gesture waits for the program, which may have dropped the press. */
const claimMilliseconds = 10_000;

/** @type {{kind: string, begun: Begun}[]} */
let unclaimed = [];

/** @param {EventTarget | null} element */
export function hasGesture(element) {
  return element instanceof HTMLElement && Boolean(element.dataset.gesture);
}

/**
 * Presses a button, and begins its gesture if it has one.
 * @param {HTMLElement} button
 */
export function press(button) {
  const { gesture: kind, gestureDetail: detail } = button.dataset;
  send({ kind: "press", id: button.id });
  if (!kind) return;
  const waiting = { kind, begun: begin({ kind, detail }) };
  unclaimed.push(waiting);
  setTimeout(() => {
    if (unclaimed.includes(waiting)) waiting.begun.abandon();
    unclaimed = unclaimed.filter((other) => other !== waiting);
  }, claimMilliseconds);
}

/**
 * Hands the program the gesture that its press began. A gamepad's began none, so it is tried now.
 * @param {string} kind
 * @param {string} detail
 */
export function claimGesture(kind, detail) {
  const waiting = unclaimed.filter((other) => other.kind === kind).at(-1);
  unclaimed = unclaimed.filter((other) => other !== waiting);
  return waiting?.begun ?? begin({ kind, detail });
}

/**
 * @param {Gesture} gesture
 * @returns {Begun}
 */
function begin({ kind, detail = "" }) {
  /** @type {Omit<Begun, "outcome">} */
  let ends = { supply() {}, abandon() {} };
  /** @type {Promise<string>} */
  const text = new Promise((supply, abandon) => (ends = { supply, abandon }));
  const outcome = kinds[kind](detail, text);
  for (const promise of [text, outcome]) promise.catch(() => {}); // Nobody waits for one that is abandoned.
  return { outcome, ...ends };
}
