// Reads QR codes from the camera, with the browser's own detector. The pictures never reach the program.

const pauseMilliseconds = 150;
/** A code counts again only when it has been out of sight for this long. */
const forgetMilliseconds = 3000;

let isPossible = false;

/** Finds out in the background whether there is a camera, and a detector that knows QR codes. It asks the user nothing. */
export async function lookForCamera() {
  if (!("BarcodeDetector" in window) || !navigator.mediaDevices) return;
  const look = async () => {
    try {
      const [formats, devices] = await Promise.all([BarcodeDetector.getSupportedFormats(), navigator.mediaDevices.enumerateDevices()]);
      isPossible = formats.includes("qr_code") && devices.some(({ kind }) => kind === "videoinput");
    } catch {
      isPossible = false;
    }
  };
  navigator.mediaDevices.addEventListener("devicechange", look);
  await look();
}

export function canScanCodes() {
  return isPossible;
}

/**
 * Turns the camera on, and shows its picture in a node.
 * @param {string} nodeID
 * @param {(text: string) => void} seen
 * @param {(reason: string) => void} failed is told the name of the error
 */
export function scanCodes(nodeID, seen, failed) {
  const scanner = new Scanner(nodeID, seen);
  scanner.run().catch((error) => {
    if (scanner.isStopped) return;
    scanner.stop();
    failed(error instanceof Error ? error.name : "Error");
  });
  return scanner;
}

class Scanner {
  isStopped = false;
  #video = Object.assign(document.createElement("video"), { className: "camera", muted: true, playsInline: true, ariaHidden: "true" });
  /** @type {MediaStream | undefined} */
  #stream;
  /** @type {Map<string, number>} when each code was last in sight */
  #lastSeen = new Map();
  #nodeID;
  #seen;

  /**
   * @param {string} nodeID
   * @param {(text: string) => void} seen
   */
  constructor(nodeID, seen) {
    this.#nodeID = nodeID;
    this.#seen = seen;
  }

  async run() {
    const detector = new BarcodeDetector({ formats: ["qr_code"] });
    // A result's code is dense, so it needs more than the usual 640 pixels.
    const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: { ideal: 1920 } } });
    this.#stream = stream;
    this.#video.srcObject = stream;
    // It is easier to aim at a camera that faces you if its picture is a mirror's.
    this.#video.classList.toggle("mirrored", stream.getVideoTracks()[0]?.getSettings().facingMode !== "environment");
    let lastShown = performance.now();
    while (!this.isStopped) {
      if (document.getElementById(this.#nodeID)) lastShown = performance.now();
      // The camera does not stay on behind another tab or another dialog.
      const isUnseen = document.hidden || performance.now() - lastShown > forgetMilliseconds;
      if (!stream.active || isUnseen) throw new DOMException("The camera has stopped.", "AbortError");
      if (this.#show()) this.#report(await detector.detect(this.#video));
      await new Promise((resolve) => setTimeout(resolve, pauseMilliseconds));
    }
    this.stop(); // It may have been stopped while the browser was asking for permission.
  }

  /** Keeps the picture in its node, which is made anew after another dialog. Returns whether there is one to read. */
  #show() {
    const video = this.#video;
    const node = document.getElementById(this.#nodeID);
    if (!node) return false;
    if (video.parentNode !== node) node.append(video);
    if (video.paused) video.play().catch(() => {}); // It is tried again in a moment.
    return video.readyState >= video.HAVE_CURRENT_DATA;
  }

  /** @param {{rawValue: string}[]} codes */
  #report(codes) {
    const now = performance.now();
    for (const { rawValue } of codes) {
      const isNew = now - (this.#lastSeen.get(rawValue) ?? -Infinity) > forgetMilliseconds;
      this.#lastSeen.set(rawValue, now);
      if (isNew && !this.isStopped) this.#seen(rawValue);
    }
  }

  /** Lets the camera go. No callback is called afterwards. */
  stop() {
    this.isStopped = true;
    for (const track of this.#stream?.getTracks() ?? []) track.stop();
    this.#video.srcObject = null;
    this.#video.remove();
  }
}
