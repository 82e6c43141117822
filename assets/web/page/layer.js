// The elements that hold a scene's nodes, and a dialog's.

import { stage } from "./site.js";

let count = 0;

/**
 * A layer lies in a holder of its own, which outlasts it. When the element with the focus goes, Orca looks in
 * its parent for the caret. A field that it finds so is not announced, and Orca takes the typing as commands.
 * @param {"scene" | "dialog"} className
 */
export function newLayer(className) {
  const layer = Object.assign(document.createElement("div"), { className });
  const holder = Object.assign(document.createElement("div"), { className: "holder" });
  holder.id = `holder-${++count}`; // Without one, Firefox leaves it out.
  holder.append(layer);
  stage.append(holder);
  return layer;
}

/** Removes the holders whose layers have gone. */
export function sweepHolders() {
  for (const holder of stage.querySelectorAll(".holder:empty")) holder.remove();
}
