// Runs frames.js between a stand-in for the browser and one for Ebitengine, in every order of what either can do.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

const source = readFileSync(new URL("../../assets/web/page/frames.js", import.meta.url), "utf8");
const load = new Function(
  "window", "document", "requestAnimationFrame", "cancelAnimationFrame", "setTimeout", "clearTimeout",
  `${source.replaceAll("export ", "")}; return { takeOverFrames, endFrames, setAsleep, wake };`,
);

/** Callbacks that wait to be run, as frames and timers do. */
class Callbacks {
  waiting = new Map();
  #lastID = 0;

  add = (callback) => {
    this.waiting.set(++this.#lastID, callback);
    return this.#lastID;
  };

  cancel = (id) => this.waiting.delete(id);

  run() {
    const due = [...this.waiting.values()];
    this.waiting.clear();
    due.forEach((callback) => callback(0));
  }
}

/** A page whose program is asleep, and has asked for a frame. */
class Page {
  window = {};
  document = { hidden: false };
  requests = new Callbacks();
  timers = new Callbacks();
  /** Frames that Ebitengine has begun, and not yet finished by asking for another. */
  running = 0;
  begun = 0;
  stuck = 0;

  constructor() {
    this.frames = load(this.window, this.document, this.requests.add, this.requests.cancel, this.timers.add, this.timers.cancel);
    this.frames.takeOverFrames(() => this.stuck++);
    this.frames.setAsleep(true);
    this.running = 1;
    this.settle();
    this.begun = 0;
  }

  finishFrame() {
    if (this.running === 0) return;
    this.running--;
    this.window.requestAnimationFrame(() => {
      this.running++;
      this.begun++;
    });
  }

  /** Lets some seconds pass in which nothing goes wrong, and there is no input. */
  settle() {
    for (let second = 0; second < 4; second++) {
      this.requests.run();
      while (this.running > 0) this.finishFrame();
      this.timers.run();
    }
  }
}

const steps = {
  wake: (page) => page.frames.wake(),
  rouse: (page) => page.frames.setAsleep(false),
  sleep: (page) => page.frames.setAsleep(true),
  frame: (page) => page.requests.run(),
  finish: (page) => page.finishFrame(),
  second: (page) => page.timers.run(),
  browserLosesRequest: (page) => page.requests.waiting.clear(),
  programLosesCall: (page) => (page.running = 0),
};

function* everyOrder(length) {
  if (length === 0) return yield [];
  for (const start of everyOrder(length - 1)) {
    for (const step of Object.keys(steps)) yield [...start, step];
  }
}

test("a wake brings a frame whatever came before, and the page then rests", () => {
  for (const order of everyOrder(5)) {
    const page = new Page();
    order.forEach((step) => steps[step](page));
    page.begun = 0;
    page.frames.setAsleep(true);
    page.settle();
    assert.ok(page.begun > 0, `frozen after ${order}`);
    assert.equal(page.requests.waiting.size + page.timers.waiting.size, 0, `restless after ${order}`);
  }
});

test("frames come though the browser gives none, but not to a hidden page", () => {
  const page = new Page();
  page.document.hidden = true;
  page.frames.wake();
  page.timers.run();
  assert.equal(page.begun, 0);
  page.document.hidden = false;
  page.timers.run();
  assert.equal(page.begun, 1);
});

test("a program that finishes no frame is reported once, and one that has ended is left alone", () => {
  const page = new Page();
  page.frames.wake();
  for (let second = 0; second < 100; second++) page.timers.run();
  assert.equal(page.stuck, 1);

  page.frames.endFrames();
  page.frames.wake();
  assert.equal(page.requests.waiting.size + page.timers.waiting.size, 0);
});
