// The course that has launched this page as a SCORM 1.2 package. engine/course decides what it is told.

/**
 * @typedef {object} API
 * @property {(empty: "") => unknown} LMSInitialize
 * @property {(empty: "") => unknown} LMSCommit
 * @property {(empty: "") => unknown} LMSFinish
 * @property {(name: string) => unknown} LMSGetValue
 * @property {(name: string, value: string) => unknown} LMSSetValue
 */

/** A commit may hold up the page until the course's server answers, so quick answers share one. */
const commitMilliseconds = 2000;
const retryMilliseconds = 10_000;

/** Only a package looks for a course. A site that is merely embedded in one must not report to it. */
export const isPackage = document.querySelector("meta[name=parlour-course]") !== null;

class Course {
  #api;
  #openedAt = performance.now();
  /** @type {Map<string, string>} what the course has yet to accept */
  #unsent = new Map();
  /** @type {(isAccepted: boolean) => void} */
  #answered = () => {};
  #timer = 0;
  #bestScore;
  #isComplete;

  /** @param {API} api */
  constructor(api) {
    this.#api = api;
    // A page that was reloaded may find the course initialized already, and able to name the pupil.
    const isInitialized = succeeds(() => api.LMSInitialize(""));
    this.pupilID = this.#get("cmi.core.student_id");
    this.pupilName = this.#get("cmi.core.student_name");
    this.isOpen = isInitialized || this.pupilID !== "";
    this.suspendData = this.#get("cmi.suspend_data");
    const isOnlyLooking = ["browse", "review"].includes(this.#get("cmi.core.lesson_mode"));
    this.takesReports = !isOnlyLooking && this.#get("cmi.core.credit") !== "no-credit";
    this.#bestScore = Number.parseFloat(this.#get("cmi.core.score.raw"));
    this.#isComplete = ["completed", "passed"].includes(this.#get("cmi.core.lesson_status"));
  }

  /** Tells the course that the pupil has come, and sees to it that it hears when they leave. */
  begin() {
    window.focus(); // A course shows the page in a frame, which would otherwise get no keys until it is clicked.
    addEventListener("pagehide", () => this.#finish(), { once: true });
    // A page that comes back from the browser's cache has finished, and has to begin anew.
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    // A phone may end a hidden page without a word.
    document.addEventListener("visibilitychange", () => document.hidden && this.#unsent.size > 0 && this.#commit());
    if (!this.takesReports) return;
    if (["", "not attempted", "browsed"].includes(this.#get("cmi.core.lesson_status"))) {
      this.#unsent.set("cmi.core.lesson_status", "incomplete");
    }
    this.#unsent.set("cmi.core.exit", "suspend");
    this.#commit();
  }

  /**
   * A score never falls, and what is complete stays so.
   * @param {{score: number, isComplete: boolean, suspendData: string}} report the score is negative if there is none
   * @param {(isAccepted: boolean) => void} answered is called after each try
   */
  report({ score, isComplete, suspendData }, answered) {
    this.#answered = answered;
    this.#unsent.set("cmi.suspend_data", suspendData);
    if (score >= 0 && !(score <= this.#bestScore)) {
      this.#bestScore = score;
      this.#unsent.set("cmi.core.score.min", "0");
      this.#unsent.set("cmi.core.score.max", "100");
      this.#unsent.set("cmi.core.score.raw", String(score));
    }
    if (isComplete && !this.#isComplete) {
      this.#isComplete = true;
      this.#unsent.set("cmi.core.lesson_status", "completed");
      this.#commitIn(0);
    }
    // The course's own Exit button may save what is set before this page hears of it.
    this.#setUnsent();
    if (!this.#timer) this.#commitIn(commitMilliseconds);
  }

  /** @param {number} milliseconds */
  #commitIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#commit(), milliseconds);
  }

  #commit() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const isSet = this.#setUnsent();
    this.#set("cmi.core.session_time", timespan(performance.now() - this.#openedAt));
    const isAccepted = succeeds(() => this.#api.LMSCommit("")) && isSet;
    if (isAccepted) this.#unsent.clear();
    else this.#commitIn(retryMilliseconds);
    this.#answered(isAccepted);
  }

  #finish() {
    if (this.takesReports) this.#commit();
    clearTimeout(this.#timer);
    this.#unsent.clear();
    succeeds(() => this.#api.LMSFinish(""));
  }

  #setUnsent() {
    return Array.from(this.#unsent, ([name, value]) => this.#set(name, value)).every(Boolean);
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #set(name, value) {
    return succeeds(() => this.#api.LMSSetValue(name, value));
  }

  /** @param {string} name */
  #get(name) {
    try {
      return String(this.#api.LMSGetValue(name) ?? "");
    } catch {
      return "";
    }
  }
}

/**
 * The standard's answer is the text "true", but some courses give a boolean, and some throw.
 * @param {() => unknown} call
 */
function succeeds(call) {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

/**
 * A time as HH:MM:SS.
 * @param {number} milliseconds
 */
function timespan(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/**
 * A window and those that it lies in, the nearest first.
 * @param {Window | null | undefined} inner
 * @returns {Window[]}
 */
function withParents(inner) {
  if (!inner) return [];
  return inner.parent === inner ? [inner] : [inner, ...withParents(inner.parent)];
}

/**
 * @param {Window} holder
 * @returns {API | undefined}
 */
function apiIn(holder) {
  try {
    const api = Reflect.get(holder, "API");
    return api?.LMSInitialize ? api : undefined;
  } catch {
    return undefined; // The window is another host's.
  }
}

/** The API is in a frame around this page, or around the one that has opened its window. */
function connect() {
  const frames = withParents(window);
  const openers = frames.flatMap((frame) => withParents(frame.opener));
  const api = [...frames, ...openers].map(apiIn).find(Boolean);
  const found = api && new Course(api);
  if (!found?.isOpen) return undefined;
  found.begin();
  return found;
}

/** It is undefined if this is no package, or if that has been opened outside a course. */
export const course = isPackage ? connect() : undefined;
