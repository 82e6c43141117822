/**
 * Values that the page has sent to the program, and that have not yet come back
 * in a screen description. They come back a tick or more later, and an old one
 * must not undo what the player has done since.
 */
export class PendingValues {
  /** @type {string[]} */
  #pending = [];

  /** @param {string} value */
  add(value) {
    this.#pending.push(value);
  }

  /** @param {string} value */
  has(value) {
    return this.#pending.includes(value);
  }

  /**
   * Notes that a value has come back, and tells whether to show it: not while newer ones are pending.
   * @param {string} value
   */
  isLatest(value) {
    const at = this.#pending.indexOf(value);
    this.#pending = at < 0 ? [] : this.#pending.slice(at + 1);
    return this.#pending.length === 0;
  }
}
