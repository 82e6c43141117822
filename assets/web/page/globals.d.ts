/** From Go's wasm_exec.js, which tools/dist copies in. */
declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface Navigator {
  /** Only WebKit has it. */
  audioSession?: { type: string };
  /** Only Chromium has it. */
  keyboard?: { lock(): Promise<void>; unlock(): void };
}

/** From the scope of an audio worklet, for which TypeScript has no library. */
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

/** Only some browsers have it. */
declare class BarcodeDetector {
  static getSupportedFormats(): Promise<string[]>;
  constructor(options: { formats: string[] });
  detect(source: HTMLVideoElement): Promise<{ rawValue: string }[]>;
}
