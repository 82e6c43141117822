// Speaks with the browser's voices, but only with those that it says are on the device.

import { claimAudioSession } from "./audio-session.js";
import { gestures } from "./audio.js";
import { tagOf, usableVoices } from "./voices.js";

/** How long the voices may take to arrive. A browser that has none never says so. */
const listingMilliseconds = 2000;

/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;

/** @type {SpeechSynthesisUtterance | undefined} held, since a browser may drop one that is collected */
let current;

/** @type {Promise<unknown> | undefined} */
let firstVoices;

function onDevice() {
  return usableVoices(synthesis?.getVoices() ?? []);
}

export async function localVoices() {
  await untilListed();
  return onDevice().map((voice) => ({ name: voice.name, lang: tagOf(voice) }));
}

async function untilListed() {
  if (onDevice().length > 0 || !synthesis) return;
  firstVoices ??= new Promise((arrived) => {
    synthesis.addEventListener?.("voiceschanged", () => onDevice().length > 0 && arrived(true));
    setTimeout(arrived, listingMilliseconds);
  });
  await firstVoices;
}

/**
 * Is called once, when the program first has a word that may be spoken.
 * @param {() => void} changed
 */
export function watchVoices(changed) {
  synthesis?.addEventListener?.("voiceschanged", () => changed());
  if (navigator.vendor.startsWith("Apple")) unlockAtGesture();
}

/**
 * Safari on iOS ignores speech until some has begun inside the event of a tap or a key, and the
 * program hears of those a tick later. So silence is spoken there, until that has worked once.
 */
function unlockAtGesture() {
  const unlocked = new AbortController();
  const speakSilence = () => {
    const [voice] = onDevice();
    if (!voice || synthesis?.speaking) return;
    const silence = utterance(voice, " ", 0);
    silence.onstart = silence.onend = () => unlocked.abort();
    synthesis?.speak(silence);
  };
  for (const gesture of gestures) addEventListener(gesture, speakSilence, { capture: true, passive: true, signal: unlocked.signal });
}

/**
 * @param {SpeechSynthesisVoice} voice
 * @param {string} text
 * @param {number} volume
 */
function utterance(voice, text, volume) {
  return Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, volume });
}

/**
 * Speaks in place of the text before.
 * @param {{name: string, lang: string}} voice one of localVoices
 * @param {string} text
 * @param {number} gain
 * @returns {{begun: Promise<string>, stop: () => void}} begun gives the cause of a failure, or ""
 */
export function speak(voice, text, gain) {
  /** @type {(failure: string) => void} */
  let begin = () => {};
  /** @type {Promise<string>} */
  const begun = new Promise((resolve) => (begin = resolve));
  /** @type {SpeechSynthesisUtterance | undefined} */
  let own;
  const stop = () => {
    begin("");
    if (own && current === own) synthesis?.cancel();
  };
  try {
    // For a voice that has gone, the browser would pick another, which may be a server's.
    const stillThere = onDevice().find((other) => other.name === voice.name && tagOf(other) === voice.lang);
    if (!stillThere) return { begun: Promise.resolve("voice-unavailable"), stop };
    if (current) synthesis?.cancel();
    claimAudioSession();
    current = own = utterance(stillThere, text, gain);
    own.onstart = own.onend = () => begin("");
    own.onerror = ({ error }) => begin(error === "interrupted" || error === "canceled" ? "" : error);
    synthesis?.speak(own);
  } catch (error) {
    begin(String(error));
  }
  return { begun, stop };
}

addEventListener("pagehide", () => current && synthesis?.cancel()); // Speech would go on over the next page.
