/**
 * What the page has told the program, and not yet heard back. The program
 * answers a tick or more later, and its old news must not undo what the player
 * has done since.
 */
export class Echoes {
  /** @type {string[]} */
  #awaited = [];

  /** @param {string} value */
  expect(value) {
    this.#awaited.push(value);
  }

  /** @param {string} value */
  awaits(value) {
    return this.#awaited.includes(value);
  }

  /**
   * Whether the page should take on a value from the program: not while newer ones are on their way there.
   * @param {string} value
   */
  isLatest(value) {
    const at = this.#awaited.indexOf(value);
    this.#awaited = at < 0 ? [] : this.#awaited.slice(at + 1);
    return this.#awaited.length === 0;
  }
}
