// Lets the page sleep. Ebitengine asks for every frame, also one that it will do nothing in.

const request = requestAnimationFrame.bind(window);
let isAsleep = false;
/** A wake came while Ebitengine was in a frame, so its next request is granted. */
let isWoken = false;
/** @type {FrameRequestCallback | undefined} what Ebitengine has asked for, until it is called */
let waiting;
let requestID = 0;

/**
 * Ebitengine keeps the requestAnimationFrame that it finds as the program starts.
 * @returns {() => void} the function that gives the page its own back
 */
export function takeOverFrames() {
  const own = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    waiting = callback;
    if (!isAsleep || isWoken) requestFrame();
    isWoken = false;
    return 0;
  };
  return () => (window.requestAnimationFrame = own);
}

/** @param {boolean} asleep whether frames come only after a wake */
export function setAsleep(asleep) {
  isAsleep = asleep;
  wake();
}

/**
 * Lets one more frame come. It replaces a request that is under way: Ebitengine
 * asks only once, so one that the browser lost would stop the program for good.
 */
export function wake() {
  isWoken = !waiting;
  if (waiting) requestFrame();
}

function requestFrame() {
  cancelAnimationFrame(requestID);
  requestID = request(runFrame);
}

/** @param {number} time */
function runFrame(time) {
  const callback = waiting;
  waiting = undefined;
  callback?.(time);
}
