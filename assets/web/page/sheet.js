// The system's share sheet.

/** @param {string} detail a link on one line, and its title on the next */
export async function sendLink(detail) {
  const [url, title] = detail.split("\n");
  try {
    // With no site a result is a text, which a browser would take for an address beside this page.
    await navigator.share(/^https?:/i.test(url) ? { url, title } : { text: url, title });
    return true;
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!isCancelled) throw error;
    return false;
  }
}
