// What tools/dist has written into the page, and the page's own texts.

/**
 * @typedef {{path: string, bytes: number}} Download
 * @type {{release: string, home?: string, program: Download, drawings: Download, drawingPaths: string, game?: Download,
 *   gameEmoji: string, late: string[], languages: Record<string, Download>, texts: Record<string, Record<string, string>>}}
 */
export const site = JSON.parse(document.body.dataset.site ?? "");

/** The folder that the site is published in. */
export const siteFolder = new URL(".", location.href);

/**
 * One of the elements in index.html. They go by class, since every id may be a node's.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** The safe area, which the canvas and the nodes fill. */
export const stage = find(".stage", HTMLElement);

/** Sets the page's language as engine/locale would, until the program tells its own. */
export function guessLanguage() {
  const tags = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  const codes = tags.map((tag) => tag.toLowerCase().split("-")[0].replace(/^n[on]$/, "nb"));
  document.documentElement.lang = codes.find((code) => Object.hasOwn(site.texts, code)) ?? "en";
}

/** @param {string} key in assets/locales/LANGUAGE/web.json */
export function text(key) {
  return site.texts[document.documentElement.lang][key] ?? site.texts.en[key];
}
