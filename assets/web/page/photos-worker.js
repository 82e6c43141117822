// Decodes and shrinks pictures for photos.js, by the same rules as engine/formats/pictures.

const largestDrawing = 256 << 10;

self.onmessage = async ({ data, ports: [reply] }) => {
  try {
    const card = await (await toCard(data.original, data.longestSide)).arrayBuffer();
    reply.postMessage(card, [card]);
  } catch (cause) {
    reply.postMessage(String(cause));
  }
};

/**
 * Uses PNG for drawings and for whatever is transparent, and JPEG for photos.
 * @param {Uint8Array<ArrayBuffer>} original
 * @param {number} longestSide
 */
async function toCard(original, longestSide) {
  const context = await drawSmall(new Blob([original]), longestSide);
  const isJPEG = original[0] === 0xff && original[1] === 0xd8;
  if (!isJPEG) {
    const png = await context.canvas.convertToBlob({ type: "image/png" });
    if (png.size <= largestDrawing || !isOpaque(context)) return png;
  }
  return context.canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
}

/**
 * @param {Blob} original
 * @param {number} longestSide
 */
async function drawSmall(original, longestSide) {
  const picture = await createImageBitmap(original); // It comes upright.
  const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  const small = await createImageBitmap(picture, { resizeWidth: width, resizeHeight: height, resizeQuality: "high" });
  picture.close();
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("there is no canvas to draw on");
  context.drawImage(small, 0, 0, width, height);
  small.close();
  return context;
}

/** @param {OffscreenCanvasRenderingContext2D} context */
function isOpaque(context) {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  return data.every((value, i) => i % 4 !== 3 || value === 255);
}
