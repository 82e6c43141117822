// Sets the lines that need more than Roboto, for engine/typeface. The browser
// shapes, orders and breaks them, and finds the fonts. Lengths are for a font size of 1.

/** @typedef {{text: string, bold: boolean, rightToLeft: boolean, japanese: boolean}} Line */

/** The font size that lines are measured at, in pixels. */
const measuringSize = 200;

/** @type {CanvasRenderingContext2D | undefined} */
let context;
let families = "";

/**
 * @param {Uint8Array<ArrayBuffer>} medium
 * @param {Uint8Array<ArrayBuffer>} bold
 */
export function addFonts(medium, bold) {
  const faces = [new FontFace("Parlour", medium, { weight: "500" }), new FontFace("Parlour", bold, { weight: "700" })];
  for (const face of faces) document.fonts.add(face);
  return Promise.allSettled(faces.map((face) => face.loaded));
}

/**
 * @param {Line} line
 * @param {number} size
 */
function fontOf(line, size) {
  families ||= getComputedStyle(document.documentElement).getPropertyValue("--families");
  return `${line.bold ? 700 : 500} ${size}px ${families}`;
}

/**
 * It chooses between the two ways of writing Han characters.
 * @param {Line} line
 */
function languageOf(line) {
  if (line.japanese) return "ja";
  return /\p{Script=Han}/u.test(line.text) ? "zh-Hans" : "en";
}

/**
 * The canvas, set up for a line.
 * @param {Line} line
 * @param {number} size
 */
function penFor(line, size) {
  context ??= /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
  return Object.assign(context, {
    lang: languageOf(line),
    font: fontOf(line, size),
    direction: line.rightToLeft ? "rtl" : "ltr",
    textAlign: "left",
    textRendering: "geometricPrecision", // Otherwise widths are rounded, and so differ from size to size.
  });
}

/** @param {Line} line */
export function measure(line) {
  const { width, actualBoundingBoxAscent, actualBoundingBoxDescent } = penFor(line, measuringSize).measureText(line.text);
  return { width: width / measuringSize, height: (Math.max(0, actualBoundingBoxAscent) + Math.max(0, actualBoundingBoxDescent)) / measuringSize };
}

/**
 * The line's pixels, and their place from the left end of the baseline; null if it has none.
 * @param {Line} line
 * @param {number} size
 * @param {number[]} color red, green, blue and alpha
 * @param {number[]} limit left, top, right and bottom
 */
export function draw(line, size, [red, green, blue, alpha], limit) {
  const pen = penFor(line, size);
  const ink = pen.measureText(line.text);
  const margin = 2 + size / 8; // Browsers differ in how exactly they tell the ink's box.
  const left = Math.max(limit[0], Math.floor(Math.min(0, -ink.actualBoundingBoxLeft) - margin));
  const top = Math.max(limit[1], Math.floor(-ink.actualBoundingBoxAscent - margin));
  const right = Math.min(limit[2], Math.ceil(Math.max(ink.width, ink.actualBoundingBoxRight) + margin));
  const bottom = Math.min(limit[3], Math.ceil(ink.actualBoundingBoxDescent + margin));
  if (right <= left || bottom <= top) return null;
  Object.assign(pen.canvas, { width: right - left, height: bottom - top });
  penFor(line, size); // A new size has cleared its settings.
  pen.fillStyle = `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
  pen.fillText(line.text, -left, -top);
  return { left, top, right, bottom, pixels: pen.getImageData(0, 0, right - left, bottom - top).data };
}

/**
 * Lays a line out in the page for a moment, since a canvas does not tell where its characters go.
 * @param {Line} line
 * @param {number[]} lengths of its clusters
 * @param {Partial<CSSStyleDeclaration>} style
 */
function layOut(line, lengths, style) {
  const ruler = Object.assign(document.createElement("div"), { className: "ruler", lang: languageOf(line), dir: line.rightToLeft ? "rtl" : "ltr" });
  Object.assign(ruler.style, { font: fontOf(line, measuringSize) }, style);
  const text = ruler.appendChild(new Text(line.text));
  document.body.append(ruler);
  const range = new Range();
  let end = 0;
  const clusters = lengths.map((length) => {
    const start = end;
    end += length;
    range.setStart(text, start);
    range.setEnd(text, end);
    // At the edge of a run or a line, an empty box may come from the other side.
    const boxes = [...range.getClientRects()].sort((a, b) => b.width - a.width);
    return { text: line.text.slice(start, end), box: boxes.at(0) };
  });
  const { left } = ruler.getBoundingClientRect();
  ruler.remove();
  return { clusters, left };
}

/**
 * Where each cluster lies.
 * @param {Line} line
 * @param {number[]} lengths
 */
export function spans(line, lengths) {
  const { clusters, left: origin } = layOut(line, lengths, { whiteSpace: "pre" });
  const places = clusters.map(({ box }) => ({ left: ((box?.left ?? origin) - origin) / measuringSize, right: ((box?.right ?? origin) - origin) / measuringSize }));
  /** @type {(a?: number, b?: number) => boolean} */
  const meet = (a = NaN, b = NaN) => Math.abs(a - b) < 0.02;
  // The page does not tell a cluster's direction, but its neighbours' places do.
  return places.map(({ left, right }, i) => {
    const [before, after] = [places[i - 1], places[i + 1]];
    const fromRight = meet(before?.left, right) || meet(after?.right, left);
    const fromLeft = meet(before?.right, left) || meet(after?.left, right);
    return { left, right, rightToLeft: fromRight === fromLeft ? line.rightToLeft : fromRight };
  });
}

/**
 * Whether a line may begin at each cluster. In a box with no width, every such line does.
 * @param {Line} line
 * @param {number[]} lengths
 */
export function lineStarts(line, lengths) {
  let top = Infinity;
  return layOut(line, lengths, { width: "0" }).clusters.map(({ text, box }) => {
    if (!box?.width || text === " ") return false;
    const begins = box.top > top + measuringSize;
    top = box.top;
    return begins;
  });
}

/**
 * A character that no font has is drawn as a box, which measures the same as that of
 * one that Unicode has not assigned. Its pixels may differ, since some boxes show the number.
 * @param {string} character
 */
export function hasGlyph(character) {
  const pen = penFor({ text: "", bold: false, rightToLeft: false, japanese: false }, measuringSize);
  /** @param {string} text */
  const sizeOf = (text) => {
    const ink = pen.measureText(text);
    return [ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight, ink.actualBoundingBoxAscent, ink.actualBoundingBoxDescent].join();
  };
  return sizeOf(character) !== sizeOf(character.length > 1 ? "\u{5fffd}" : "\u0378");
}
