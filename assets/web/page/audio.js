// Plays the program's sounds with Web Audio, and lets the device rest between them.

import { claimAudioSession } from "./audio-session.js";

/** @typedef {{pcm: Uint8Array, gain: number, deadline: number}} Clip 16-bit little-endian stereo */

/** The events in which one browser or another lets sound start. */
export const gestures = ["keydown", "mousedown", "pointerup", "touchend", "click"];
const bytesPerFrame = 4;
const firstScreenMilliseconds = 500;

/**
 * @param {number} rate frames a second
 * @param {number} restAfter the milliseconds with no input and no sound before the context is suspended
 */
export function soundOutput(rate, restAfter) {
  return new Output(rate, restAfter);
}

/** A sound.Output. */
class Output {
  /** @type {AudioContext | undefined} made at the first use, so a muted game has none */
  #context;
  /** @type {Map<number, Clip>} by channel, until the context runs */
  #waiting = new Map();
  /** @type {Map<number, {sources: AudioBufferSourceNode[], end: number}>} by channel, with the time at which they end */
  #playing = new Map();
  #isResuming = false;
  #restAt = 0;
  #restTimer = 0;
  #rate;
  #restAfter;

  /**
   * @param {number} rate
   * @param {number} restAfter
   */
  constructor(rate, restAfter) {
    this.#rate = rate;
    this.#restAfter = restAfter;
    // iOS resumes a context only inside a gesture's event, and interrupts it again at a call or a locked screen.
    for (const gesture of gestures) addEventListener(gesture, () => this.#hearGesture(), { capture: true, passive: true });
  }

  prepare() {
    const keepRunning = () => this.#keepRunning(this.#restAfter);
    // To make a context takes a while, and the first screen should not wait for that.
    if (this.#context || navigator.userActivation?.hasBeenActive) keepRunning();
    else setTimeout(keepRunning, firstScreenMilliseconds);
  }

  /**
   * @param {number} channel
   * @param {Uint8Array | null} pcm with none, the channel is only silenced
   * @param {number} gain
   * @param {number} patience the milliseconds after which it is too late to start
   */
  play(channel, pcm, gain, patience) {
    for (const source of this.#playing.get(channel)?.sources ?? []) source.stop();
    this.#playing.delete(channel);
    this.#waiting.delete(channel);
    if (!pcm?.length) return;
    this.#waiting.set(channel, { pcm, gain, deadline: performance.now() + patience });
    this.#keepRunning((1000 * pcm.length) / bytesPerFrame / this.#rate + this.#restAfter);
    this.#startWaiting();
  }

  /**
   * Plays the next part of a long sound, when the one before ends.
   * @param {number} channel
   * @param {Uint8Array} pcm
   * @param {number} gain
   */
  queue(channel, pcm, gain) {
    const context = this.#context;
    if (context?.state !== "running" || !pcm.length) return;
    const before = this.#playing.get(channel);
    const when = Math.max(before?.end ?? 0, context.currentTime);
    const { source, end } = this.#start(context, pcm, gain, when);
    this.#playing.set(channel, { sources: [...(before?.sources.slice(-1) ?? []), source], end });
    this.#keepRunning(1000 * (end - context.currentTime) + this.#restAfter);
  }

  /**
   * @param {AudioContext} context
   * @param {Uint8Array} pcm
   * @param {number} gain
   * @param {number} when in the context's time
   */
  #start(context, pcm, gain, when) {
    const source = new AudioBufferSourceNode(context, { buffer: toBuffer(pcm, this.#rate) });
    source.connect(new GainNode(context, { gain })).connect(context.destination);
    const start = Math.max(when, context.currentTime);
    source.start(start);
    return { source, end: start + pcm.length / bytesPerFrame / this.#rate };
  }

  #hearGesture() {
    this.#isResuming = false;
    if (this.#context) this.prepare();
  }

  /** @param {number} milliseconds */
  #keepRunning(milliseconds) {
    if (!this.#context || this.#context.state === "closed") this.#context = this.#newContext();
    const context = this.#context;
    if (!context) return;
    // A refused resume stays pending and logs a warning, so it is repeated only at a gesture.
    if (context.state !== "running" && !this.#isResuming) {
      this.#isResuming = true;
      context.resume().catch(() => {}); // With no device, the game is silent.
    }
    const restAt = performance.now() + milliseconds;
    if (restAt < this.#restAt) return;
    this.#restAt = restAt;
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => this.#context?.suspend().catch(() => {}), milliseconds);
  }

  #newContext() {
    try {
      claimAudioSession();
      const context = new AudioContext({ sampleRate: this.#rate });
      context.addEventListener("statechange", () => this.#followState());
      return context;
    } catch {
      return undefined; // The browser has no Web Audio, or refuses it.
    }
  }

  #followState() {
    this.#isResuming = false;
    if (this.#context?.state === "running") return this.#startWaiting();
    // The remainder of a sound would otherwise be heard at the next gesture, however late.
    for (const source of [...this.#playing.values()].flatMap(({ sources }) => sources)) source.stop();
    this.#playing.clear();
  }

  #startWaiting() {
    const context = this.#context;
    if (context?.state !== "running") return;
    for (const [channel, { pcm, gain, deadline }] of this.#waiting) {
      if (performance.now() > deadline) continue;
      const { source, end } = this.#start(context, pcm, gain, 0);
      this.#playing.set(channel, { sources: [source], end });
    }
    this.#waiting.clear();
  }
}

/**
 * @param {Uint8Array} pcm
 * @param {number} sampleRate
 */
function toBuffer(pcm, sampleRate) {
  const samples = new DataView(pcm.buffer, pcm.byteOffset, pcm.length);
  const buffer = new AudioBuffer({ length: pcm.length / bytesPerFrame, numberOfChannels: 2, sampleRate });
  for (const side of [0, 1]) {
    const levels = buffer.getChannelData(side);
    for (let frame = 0; frame < levels.length; frame++) levels[frame] = samples.getInt16(frame * bytesPerFrame + 2 * side, true) / 32768;
  }
  return buffer;
}

/**
 * Decodes a sound file to the format of a Clip.
 * @param {Uint8Array<ArrayBuffer>} file
 * @param {number} sampleRate
 */
export async function decodeSound(file, sampleRate) {
  const buffer = await new OfflineAudioContext(2, 1, sampleRate).decodeAudioData(file.buffer);
  const samples = new DataView(new ArrayBuffer(buffer.length * bytesPerFrame));
  for (const side of [0, 1]) {
    const levels = buffer.getChannelData(Math.min(side, buffer.numberOfChannels - 1));
    levels.forEach((level, frame) => samples.setInt16(frame * bytesPerFrame + 2 * side, 32767 * Math.max(-1, Math.min(1, level)), true));
  }
  return new Uint8Array(samples.buffer);
}
