// Takes raw samples from the microphone. MediaRecorder would give a different compressed format in each browser.

import { countMicrophone } from "./audio-session.js";
import { scriptAddress } from "./own.js";

/**
 * Asks for the microphone. It is called inside a gesture's event.
 * @param {Promise<unknown>} claimed is rejected if the program never takes the microphone over
 * @returns {Promise<Microphone | string>} or else "insecure", or the name of the browser's error
 */
export async function openMicrophone(claimed) {
  if (!isSecureContext) return "insecure";
  /** @type {Microphone | undefined} */
  let microphone;
  try {
    microphone = new Microphone();
    claimed.catch(() => microphone?.close());
    await microphone.open();
    return microphone;
  } catch (error) {
    microphone?.close();
    return error instanceof Error ? error.name : "Error";
  }
}

/** A platform.Microphone. */
class Microphone {
  /** How much sound is held for the next read. The program sets it. */
  unreadSeconds = 0;
  // It has the device's own rate, since Firefox connects a microphone to no other.
  #context = new AudioContext();
  /** @type {MediaStream | undefined} */
  #stream;
  /** @type {AudioNode[]} held so that Safari does not collect them */
  #nodes = [];
  /** @type {Float32Array[]} all of one length */
  #unread = [];
  #isClosed = false;

  get rate() {
    return this.#context.sampleRate;
  }

  async open() {
    countMicrophone(1);
    const context = this.#context;
    context.resume().catch(() => {}); // Safari allows this only inside the gesture.
    // These filters are made for calls, and swallow the start of a short word.
    const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
    this.#stream = await navigator.mediaDevices.getUserMedia({ audio });
    if (this.#isClosed) throw new Error("abandoned");
    await context.audioWorklet.addModule(scriptAddress("microphone-worklet.js"));
    const source = context.createMediaStreamSource(this.#stream);
    const tap = new AudioWorkletNode(context, "microphone", { channelCount: 1, channelCountMode: "explicit" });
    tap.port.onmessage = (event) => this.#receive(event.data);
    // Safari runs only nodes that lead to the speaker. The tap's output is silent.
    source.connect(tap).connect(context.destination);
    this.#nodes = [source, tap];
    await context.resume();
  }

  /** @param {Float32Array} samples */
  #receive(samples) {
    this.#unread.push(samples);
    if (this.#unread.length * samples.length > this.unreadSeconds * this.rate) this.#unread.shift();
  }

  /** Returns the bytes of the samples that have come since the last read. */
  read() {
    const chunks = this.#unread.splice(0);
    const samples = new Float32Array(chunks.length * (chunks[0]?.length ?? 0));
    chunks.forEach((chunk, i) => samples.set(chunk, i * chunk.length));
    return new Uint8Array(samples.buffer);
  }

  isLive() {
    return this.#context.state === "running" && Boolean(this.#stream?.active);
  }

  close() {
    if (!this.#isClosed) countMicrophone(-1);
    this.#isClosed = true;
    for (const track of this.#stream?.getTracks() ?? []) track.stop();
    for (const node of this.#nodes) node.disconnect();
    this.#context.close().catch(() => {}); // It may be closed already.
  }
}
