// The name under which the browser keeps this Parlour's data apart from that of others.

import { course } from "./course.js";
import { siteFolder } from "./site.js";

/**
 * A one-file Parlour that has been opened. `sample` has marks of some of its cards, from engine/publish/file_sample.go.
 * @typedef {{place: string, title: string, sample: string[], path: string}} Opened
 */

const openedKey = "parlour files 1";

/** Sites in different folders of one host keep their data apart. So do different files in one folder. */
export const placeName = placeOfPupil() ?? placeOfFile() ?? `parlour ${siteFolder.pathname}`;

/** In a course, each pupil has a place of their own, since many use one computer. */
function placeOfPupil() {
  return course && `parlour ${siteFolder.pathname} pupil ${encodeURIComponent(course.pupilID || course.pupilName)}/`;
}

/**
 * Some browsers give all files on the disk one storage. A file is taken for one that was opened before if two of
 * three things agree: its title, most of its cards, and its path. So it may be corrected, renamed or moved.
 */
function placeOfFile() {
  const facts = document.querySelector("meta[name=parlour-file]");
  if (!(facts instanceof HTMLElement)) return undefined;
  const { id, title = "", sample = "" } = facts.dataset;
  /** @type {Opened} */
  const file = { place: `parlour file ${id}/`, title, sample: sample.split(" "), path: location.pathname };
  try {
    /** @type {Opened[]} the latest first */
    const opened = JSON.parse(localStorage.getItem(openedKey) ?? "[]");
    const earlier = opened.find((other) => likeness(file, other) === 3) ?? opened.find((other) => likeness(file, other) === 2);
    file.place = earlier?.place ?? file.place;
    const others = opened.filter((other) => likeness(file, other) < 3);
    localStorage.setItem(openedKey, JSON.stringify([file, ...others]));
  } catch {
    // Storage is forbidden or full, which the program tells.
  }
  return file.place;
}

/**
 * @param {Opened} a
 * @param {Opened} b
 */
function likeness(a, b) {
  const shared = a.sample.filter((mark) => b.sample.includes(mark)).length;
  const hasSameCards = shared > Math.min(a.sample.length, b.sample.length) / 2;
  return [a.title === b.title, hasSameCards, a.path === b.path].filter(Boolean).length;
}
