// Files by name, in IndexedDB.

/** @typedef {import("./storage.js").Content} Content */

const storeName = "files";

export class Database {
  #name;
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;
  /** @type {Set<IDBTransaction>} */
  #running = new Set();
  /** @type {WeakMap<IDBTransaction, Promise<unknown>>} those that were ended as the page left, and its return */
  #putOff = new WeakMap();

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
    // A page in the back-forward cache is frozen, so its transactions would hold up the next page in the tab.
    // They are ended, and run again if it comes back.
    addEventListener("pagehide", (event) => {
      if (!event.persisted) return;
      const returned = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
      for (const transaction of this.#running) {
        this.#putOff.set(transaction, returned);
        abortIfRunning(transaction);
      }
    });
  }

  /** Connects, and does so anew if the browser has closed the database or the user has cleared it. */
  async connect() {
    const forget = () => (this.#connection = undefined);
    this.#connection ??= new Promise((resolve, reject) => {
      if (!globalThis.indexedDB) throw new DOMException("there is no IndexedDB", "NotAllowedError");
      const request = indexedDB.open(this.#name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(storeName);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const database = request.result;
        database.onclose = forget;
        database.onversionchange = () => {
          database.close();
          forget();
        };
        resolve(database);
      };
    });
    return this.#connection.catch((cause) => {
      forget();
      throw cause;
    });
  }

  /**
   * Runs a transaction to its end.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(files: IDBObjectStore, fail: (cause: unknown) => void) => {result: T}} work
   * @returns {Promise<T>}
   */
  async #transact(mode, work) {
    const transaction = (await this.connect()).transaction(storeName, mode);
    this.#running.add(transaction);
    for (const end of ["complete", "abort"]) transaction.addEventListener(end, () => this.#running.delete(transaction));
    return new Promise((resolve, reject) => {
      const request = work(transaction.objectStore(storeName), reject);
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => {
        const returned = this.#putOff.get(transaction);
        if (returned) resolve(returned.then(() => this.#transact(mode, work)));
        else reject(transaction.error ?? new Error("the transaction was aborted"));
      };
    });
  }

  /**
   * @param {string} name
   * @returns {Promise<Content>}
   */
  async read(name) {
    return (await this.#transact("readonly", (files) => files.get(name))) ?? null;
  }

  /**
   * @param {string} name
   * @param {Uint8Array} data
   */
  write(name, data) {
    return this.#transact("readwrite", (files) => files.put(data, name));
  }

  /**
   * Replaces a file, unless another tab has changed it since it was read.
   * @param {string} name
   * @param {Content} old
   * @param {Content} data
   */
  swap(name, old, data) {
    return this.#transact("readwrite", (files, fail) => {
      const swapped = { result: false };
      const present = files.get(name);
      present.onsuccess = () => {
        swapped.result = isSame(present.result ?? null, old);
        try {
          if (swapped.result && data) files.put(data, name);
          else if (swapped.result) files.delete(name);
        } catch (cause) {
          fail(cause);
        }
      };
      return swapped;
    });
  }

  /** @param {string} name of a file, or of a folder with all in it */
  remove(name) {
    return this.#transact("readwrite", (files) => {
      files.delete(below(name));
      return files.delete(name);
    });
  }

  /** @param {string} folder */
  async names(folder) {
    const keys = await this.#transact("readonly", (files) => files.getAllKeys(folder === "." ? null : below(folder)));
    return keys.map(String);
  }
}

/** @param {IDBTransaction} transaction */
function abortIfRunning(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has just ended.
  }
}

/**
 * The names in a folder. "0" is the character after "/".
 * @param {string} folder
 */
function below(folder) {
  return IDBKeyRange.bound(`${folder}/`, `${folder}0`, false, true);
}

/**
 * @param {Content} a
 * @param {Content} b
 */
function isSame(a, b) {
  return a && b ? a.length === b.length && a.every((byte, i) => byte === b[i]) : a === b;
}
