// Lets the page sleep. Ebitengine asks for every frame, also one that it will do nothing in.

const request = requestAnimationFrame.bind(window);
let isAsleep = false;
let isWoken = false;
/** @type {FrameRequestCallback | undefined} what Ebitengine has asked for, and not got */
let withheld;

/**
 * Ebitengine keeps the requestAnimationFrame that it finds as the program starts.
 * @returns {() => void} the function that gives the page its own back
 */
export function takeOverFrames() {
  const own = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    if (isAsleep && !isWoken) withheld = callback;
    else request(callback);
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

/** Lets one more frame come. */
export function wake() {
  isWoken = !withheld;
  if (withheld) request(withheld);
  withheld = undefined;
}
