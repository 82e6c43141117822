// Draws an emoji with the device's own font. One file is too small for all our pictures.

const width = 136;
const height = 128;

/**
 * @param {string} name
 * @returns {Promise<Uint8Array | undefined>} a PNG file, or undefined if the device has no such emoji
 */
export async function drawEmoji(name) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return undefined;
  context.font = `104px "Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", sans-serif`;
  context.textAlign = "center";
  // Without the selector, a sign such as the sun is set as text.
  const text = name.replace(/\p{Extended_Pictographic}/gu, (sign) => (/\p{Emoji_Presentation}/u.test(sign) ? sign : `${sign}\uFE0F`));
  const box = context.measureText(text);
  context.fillText(text, width / 2, (height + box.actualBoundingBoxAscent - box.actualBoundingBoxDescent) / 2);
  // A font that lacks it gives a black box, or its parts side by side.
  const hasColour = context.getImageData(0, 0, width, height).data.some((level, i) => i % 4 !== 3 && level > 0);
  if (!hasColour || box.width > 1.5 * width) return undefined;
  /** @type {Blob | null} */
  const picture = await new Promise((resolve) => canvas.toBlob(resolve));
  return picture ? new Uint8Array(await picture.arrayBuffer()) : undefined;
}
