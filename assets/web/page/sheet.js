// The system's share sheet.

/** @param {string} detail a link on one line, and its title on the next */
export async function sendLink(detail) {
  const [url, title] = detail.split("\n");
  try {
    await navigator.share({ url, title });
    return true;
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!isCancelled) throw error;
    return false;
  }
}
