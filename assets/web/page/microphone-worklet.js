// Passes the microphone's samples to the page. It runs on the audio thread, so a busy page loses none.

const chunkLength = 1024;

class Tap extends AudioWorkletProcessor {
  #chunk = new Float32Array(chunkLength);
  #filled = 0;

  /** @param {Float32Array[][]} inputs */
  process(inputs) {
    for (const sample of inputs[0][0] ?? []) {
      this.#chunk[this.#filled++] = sample;
      if (this.#filled < chunkLength) continue;
      this.port.postMessage(this.#chunk);
      this.#filled = 0;
    }
    return true;
  }
}

registerProcessor("microphone", Tap);
