// Fits Ebitengine's canvas to the safe area, with one pixel to each of the screen's at any zoom.

import { find, stage } from "./site.js";

/** @param {number} firstDensity the devicePixelRatio that Ebitengine read, and never reads again */
export function adoptCanvas(firstDensity) {
  const canvas = find("body > canvas", HTMLCanvasElement);
  canvas.removeAttribute("tabindex");
  canvas.setAttribute("aria-hidden", "true");
  stage.prepend(canvas);
  // Ebitengine's own viewport tag would overrule ours.
  document.querySelectorAll("meta[name=viewport]").forEach((tag, i) => (i > 0 ? tag.remove() : undefined));
  const viewport = find("meta[name=viewport]", HTMLMetaElement);
  viewport.setAttribute("content", viewport.content);

  // Ebitengine sizes the canvas as the body times its first density, and has no
  // other way to be told. The quarter pixel outweighs rounding errors.
  /** @param {"width" | "height"} side */
  const measure = (side) => ({ get: () => (Math.round(stage.getBoundingClientRect()[side] * devicePixelRatio) + 0.25) / firstDensity });
  Object.defineProperties(document.body, { clientWidth: measure("width"), clientHeight: measure("height") });

  addEventListener("resize", sizePixel);
  watchDensity();
}

/** Nodes' boxes are in the screen's pixels. */
function sizePixel() {
  stage.style.setProperty("--pixel", `${1 / devicePixelRatio}px`);
}

/** A window that is moved to another screen changes its density, but not its size. */
function watchDensity() {
  sizePixel();
  const changed = () => {
    watchDensity();
    dispatchEvent(new Event("resize"));
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}
