// Mends how Oto, Ebitengine's sound driver, waits for the first gesture.

export function tameAudio() {
  if (!globalThis.AudioContext) return;
  globalThis.AudioContext = class extends AudioContext {
    #resumes = 0;

    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      // Oto would wait for one more gesture, though there was one before it began to listen.
      if (navigator.userActivation?.hasBeenActive) setTimeout(() => document.dispatchEvent(new Event("mouseup")));
    }

    // Oto calls this at every gesture until it has an answer, and logs an error at a second answer.
    async resume() {
      const call = ++this.#resumes;
      await super.resume();
      if (call !== this.#resumes) await new Promise(() => {});
    }
  };
}
