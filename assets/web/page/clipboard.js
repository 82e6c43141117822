// Copies a text that is not ready yet.

/**
 * Fails unless the text has reached the clipboard.
 * @param {Promise<string>} text
 */
export async function copyText(text) {
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  blob.catch(() => {}); // The caller hears of it by the await below.
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  } catch (refusal) {
    if (!copyByCommand(await text)) throw refusal;
  }
}

/**
 * For a page without https, and for a browser whose ClipboardItem takes no promise.
 * @param {string} text
 */
function copyByCommand(text) {
  let isFilled = false;
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isFilled = Boolean(event.clipboardData);
  };
  document.addEventListener("copy", fill);
  const isAllowed = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isAllowed && isFilled;
}
