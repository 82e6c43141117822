// Fits Ebitengine's canvas to the safe area, with one pixel to each of the screen's at any zoom.

import { find, stage } from "./site.js";

/** @param {number} firstDensity the devicePixelRatio that Ebitengine read, and never reads again */
export function setUpCanvas(firstDensity) {
  const canvas = find("body > canvas", HTMLCanvasElement);
  canvas.removeAttribute("tabindex");
  canvas.setAttribute("aria-hidden", "true");
  stage.prepend(canvas);
  // Ebitengine's own viewport tag would overrule ours.
  document.querySelectorAll("meta[name=viewport]").forEach((tag, i) => (i > 0 ? tag.remove() : undefined));
  const viewport = find("meta[name=viewport]", HTMLMetaElement);
  viewport.setAttribute("content", viewport.content);

  // Ebitengine makes the canvas the body's size times firstDensity, so the body reports
  // the size that gives the right result. A quarter pixel keeps it from being rounded down.
  /** @param {"width" | "height"} side */
  const measure = (side) => ({ get: () => (Math.round(stage.getBoundingClientRect()[side] * devicePixelRatio) + 0.25) / firstDensity });
  Object.defineProperties(document.body, { clientWidth: measure("width"), clientHeight: measure("height") });

  addEventListener("resize", setPixelSize);
  watchDensity();
}

/** Tells the style sheet the size of a device pixel, which is the unit of the nodes' boxes. */
function setPixelSize() {
  stage.style.setProperty("--pixel", `${1 / devicePixelRatio}px`);
}

/** A window that is moved to another screen changes its density, but not its size. */
function watchDensity() {
  setPixelSize();
  const changed = () => {
    watchDensity();
    dispatchEvent(new Event("resize"));
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}
