// The data directory, as files by name. engine/platform makes a storage.Files of it.

import { Database } from "./database.js";
import { placeName } from "./place.js";

/** @typedef {Uint8Array | null} Content null stands for no file */

/** Opens the storage, or fails if it is forbidden. */
export async function openStorage() {
  const database = new Database(placeName);
  await database.connect();
  const saves = Saves.open();
  /** @param {string} name */
  const homeOf = (name) => (saves && /^games(\/|$)/.test(name) ? saves : database);
  return {
    /** @param {string} name */
    read: (name) => homeOf(name).read(name),
    /** @type {(name: string, data: Uint8Array) => Promise<unknown>} */
    write: (name, data) => homeOf(name).write(name, data),
    /** @type {(name: string, old: Content, data: Content) => Promise<boolean>} */
    swap: (name, old, data) => homeOf(name).swap(name, old, data),
    /** @param {string} name */
    remove: (name) => homeOf(name).remove(name),
    /** @param {string} folder */
    names: async (folder) => [...(await homeOf(folder).names(folder)), ...(folder === "." && saves ? await saves.names("games") : [])],
  };
}

/**
 * The games in progress, in localStorage. A reload right after a move would cut
 * a database's transaction short, but a write here is done when it returns.
 * Each byte is kept as one character. The methods are those of Database.
 */
class Saves {
  static open() {
    try {
      localStorage.getItem(placeName);
      return new Saves();
    } catch {
      return undefined;
    }
  }

  /** @param {string} name */
  async read(name) {
    const kept = localStorage.getItem(placeName + name);
    return kept === null ? null : Uint8Array.from(kept, (character) => character.charCodeAt(0));
  }

  /**
   * @param {string} name
   * @param {Uint8Array} data
   */
  async write(name, data) {
    localStorage.setItem(placeName + name, asText(data));
  }

  /**
   * @param {string} name
   * @param {Content} old
   * @param {Content} data
   */
  async swap(name, old, data) {
    if (localStorage.getItem(placeName + name) !== (old && asText(old))) return false;
    await (data ? this.write(name, data) : this.remove(name));
    return true;
  }

  /** @param {string} name */
  async remove(name) {
    for (const each of [name, ...this.#below(name)]) localStorage.removeItem(placeName + each);
  }

  /** @param {string} folder */
  async names(folder) {
    return this.#below(folder);
  }

  /** @param {string} folder */
  #below(folder) {
    return Object.keys(localStorage).filter((key) => key.startsWith(`${placeName}${folder}/`)).map((key) => key.slice(placeName.length));
  }
}

/** @param {Uint8Array} data */
function asText(data) {
  return Array.from(data, (byte) => String.fromCharCode(byte)).join("");
}
