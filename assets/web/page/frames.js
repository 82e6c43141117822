// Lets the page sleep. Ebitengine asks for every frame, also one that it will do nothing in.
//
// It asks just once, at the end of the frame before, so one call that goes astray would stop it for good. The page
// therefore keeps its callback, and counts a frame as owed until Ebitengine has asked for the next. A call too many
// does no harm: two requests that wait together become one.

const request = requestAnimationFrame.bind(window);
const patienceMilliseconds = 1000;
const mostRetries = 30;

let isAsleep = false;
/** A wake came while Ebitengine was in a frame, so its next request is granted. */
let isWoken = false;
/** Ebitengine has asked for a frame, and has not been called since. */
let isWaiting = false;
/** @type {FrameRequestCallback | undefined} */
let runEbitengine;
let requestID = 0;
/** The timer that runs while a frame is owed, or 0. */
let watchdog = 0;
let retries = 0;
let whenStuck = () => {};

/**
 * Ebitengine keeps the requestAnimationFrame that it finds as the program starts.
 * @param {() => void} stuck is called if the program has not finished a frame for half a minute
 * @returns {() => void} the function that gives the page its own back
 */
export function takeOverFrames(stuck) {
  const own = window.requestAnimationFrame;
  whenStuck = stuck;
  window.requestAnimationFrame = (callback) => {
    stopWatchdog();
    runEbitengine = callback;
    isWaiting = true;
    if (!isAsleep || isWoken) requestFrame();
    isWoken = false;
    return 0;
  };
  return () => (window.requestAnimationFrame = own);
}

/** Is called when Ebitengine has ended, and must not be called again. */
export function endFrames() {
  runEbitengine = undefined;
  isWaiting = false;
  stopWatchdog();
}

/** @param {boolean} asleep whether frames come only after a wake */
export function setAsleep(asleep) {
  isAsleep = asleep;
  wake();
}

/** Lets one more frame come. It replaces a request that is under way, in case the browser has lost that. */
export function wake() {
  if (isWaiting) requestFrame();
  else isWoken = true;
}

function requestFrame() {
  cancelAnimationFrame(requestID);
  requestID = request(runFrame);
  startWatchdog();
}

/** @param {number} time */
function runFrame(time) {
  isWaiting = false;
  runEbitengine?.(time);
}

function startWatchdog() {
  watchdog ||= setTimeout(retry, patienceMilliseconds);
}

function stopWatchdog() {
  clearTimeout(watchdog);
  watchdog = 0;
  retries = 0;
}

/** Runs an overdue frame without the browser's help. A hidden page gets no frames, and is meant to stand still. */
function retry() {
  watchdog = 0;
  startWatchdog();
  if (document.hidden) return;
  retries++;
  if (retries === mostRetries) whenStuck();
  cancelAnimationFrame(requestID);
  runFrame(performance.now());
}
