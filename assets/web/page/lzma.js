// Unpacks what tools/dist/lzma writes, while it arrives: .lzma streams, one after another, that state their sizes.

const headerBytes = 18; // with the range coder's first five
const longestStepBytes = 32;
const largestPart = 1 << 26;
const contextBits = 6;
const firstCopyState = 7;
const stateAfterLiteral = [0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5];

// Where each table of chances begins.
const isCopy = 0;
const isRecent = isCopy + 12;
const isLong = isRecent + 12;
const isOlder = isLong + 12;
const newLengths = isOlder + 3 * 12;
const recentLengths = newLengths + 274;
const slots = recentLengths + 274;
const nearBits = slots + 4 * 64;
const lastBits = nearBits + 128;
const literals = lastBits + 16;

/** A range decoder. Its numbers are unsigned, but are kept as 32 signed bits, which engines need not box. */
class Bits {
  input = new Uint8Array();
  at = 0;
  width = 0;
  code = 0;
  chances = new Uint16Array(literals + (0x300 << contextBits));

  get left() {
    return this.input.length - this.at;
  }

  /** @param {Uint8Array} chunk */
  add(chunk) {
    const joined = new Uint8Array(this.left + chunk.length);
    joined.set(this.input.subarray(this.at));
    joined.set(chunk, this.left);
    this.input = joined;
    this.at = 0;
  }

  /** Begins a stream, and returns its unpacked size. */
  begin() {
    const header = new DataView(this.input.buffer, this.at, headerBytes);
    const size = header.getUint32(5, true);
    if (header.getUint8(0) !== contextBits || size > largestPart) throw new Error("this is not a packed program");
    this.at += headerBytes;
    this.width = -1;
    this.code = header.getInt32(14);
    this.chances.fill(1024);
    return size;
  }

  widen() {
    if (this.width >>> 24) return;
    this.width <<= 8;
    this.code = (this.code << 8) | this.input[this.at++];
  }

  /** @param {number} index of the bit's chance of being 0 */
  bit(index) {
    const chance = this.chances[index];
    const bound = Math.imul(this.width >>> 11, chance);
    let bit = 0;
    if (this.code >>> 0 < bound >>> 0) {
      this.width = bound;
      this.chances[index] = chance + ((2048 - chance) >> 5);
    } else {
      this.width = (this.width - bound) | 0;
      this.code = (this.code - bound) | 0;
      this.chances[index] = chance - (chance >> 5);
      bit = 1;
    }
    this.widen();
    return bit;
  }

  /**
   * @param {number} table
   * @param {number} count of bits, the highest first
   */
  tree(table, count) {
    let node = 1;
    for (let i = 0; i < count; i++) node = (node << 1) | this.bit(table + node);
    return node - (1 << count);
  }

  /**
   * @param {number} table
   * @param {number} count of bits, the lowest first
   */
  reversedTree(table, count) {
    let value = 0;
    for (let i = 0, node = 1; i < count; i++) {
      const bit = this.bit(table + node);
      node = (node << 1) | bit;
      value |= bit << i;
    }
    return value;
  }

  /** @param {number} count of bits that have no chances */
  plain(count) {
    let value = 0;
    for (let i = 0; i < count; i++) {
      this.width = (this.width >>> 1) | 0;
      const bit = this.code >>> 0 < this.width ? 0 : 1;
      this.code = (this.code - (this.width & -bit)) | 0;
      value = (value << 1) | bit;
      this.widen();
    }
    return value;
  }
}

/** One stream. What it has unpacked is also what it copies from. */
class Part {
  at = 0;
  state = 0;
  recent = Int32Array.of(1, 1, 1, 1);

  /** @param {Bits} bits */
  constructor(bits) {
    this.bits = bits;
    this.output = new Uint8Array(bits.begin());
  }

  /** @param {number} spare how many bytes of input to leave, so that no step is cut short */
  unpack(spare) {
    const { bits, output, at } = this;
    while (this.at < output.length && bits.left >= spare) {
      if (bits.bit(isCopy + this.state)) this.copy(bits.bit(isRecent + this.state) ? this.recentCopy() : this.newCopy());
      else this.literal();
    }
    // A range coder ends at 0, which is as good as a checksum.
    if (bits.left < 0 || (this.at === output.length && bits.code)) throw new Error("the program is damaged");
    return output.subarray(at, this.at);
  }

  literal() {
    const { bits, output } = this;
    const table = literals + 0x300 * (this.at ? output[this.at - 1] >> (8 - contextBits) : 0);
    let node = 1;
    if (this.state >= firstCopyState) {
      const hint = output[this.at - this.recent[0]];
      for (let i = 7; i >= 0; i--) {
        const hinted = (hint >> i) & 1;
        node = (node << 1) | bits.bit(table + ((1 + hinted) << 8) + node);
        if ((node & 1) !== hinted) break;
      }
    }
    while (node < 0x100) node = (node << 1) | bits.bit(table + node);
    output[this.at++] = node;
    this.state = stateAfterLiteral[this.state];
  }

  /** Reads a copy from a new distance, and returns its length. */
  newCopy() {
    const length = this.length(newLengths);
    this.remember(this.distance(length), 3);
    this.state = this.state < firstCopyState ? 7 : 10;
    return length;
  }

  /** Reads a copy from one of the last four distances, and returns its length. */
  recentCopy() {
    const { bits, state } = this;
    let rank = 0;
    while (rank < 3 && bits.bit(isOlder + 12 * rank + state)) rank++;
    this.remember(this.recent[rank], rank);
    const isOneByte = rank === 0 && !bits.bit(isLong + state);
    if (state >= firstCopyState) this.state = 11;
    else this.state = isOneByte ? 9 : 8;
    return isOneByte ? 1 : this.length(recentLengths);
  }

  /**
   * @param {number} distance
   * @param {number} rank of the distance that gives way
   */
  remember(distance, rank) {
    for (let i = rank; i > 0; i--) this.recent[i] = this.recent[i - 1];
    this.recent[0] = distance;
  }

  /** @param {number} table */
  length(table) {
    const { bits } = this;
    if (!bits.bit(table)) return 2 + bits.tree(table + 2, 3);
    if (!bits.bit(table + 1)) return 10 + bits.tree(table + 10, 3);
    return 18 + bits.tree(table + 18, 8);
  }

  /** @param {number} length */
  distance(length) {
    const { bits } = this;
    const slot = bits.tree(slots + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return 1 + slot;
    const count = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << count;
    if (slot < 14) return 1 + base + bits.reversedTree(nearBits + base - slot, count);
    return 1 + base + (bits.plain(count - 4) << 4) + bits.reversedTree(lastBits, 4);
  }

  /** @param {number} length */
  copy(length) {
    const { output, at } = this;
    const distance = this.recent[0];
    const end = at + length;
    if (distance < 1 || distance > at || end > output.length) throw new Error("the program is damaged");
    for (let i = at; i < end; i++) output[i] = output[i - distance];
    this.at = end;
  }
}

/** Takes packed bytes in chunks of any size. */
export class Unpacker {
  bits = new Bits();
  /** @type {Part | undefined} */
  part;

  /**
   * Yields all that can be unpacked so far.
   * @param {Uint8Array} chunk
   */
  *add(chunk) {
    this.bits.add(chunk);
    yield* this.unpack(longestStepBytes);
  }

  /** Yields the rest, and throws if the input was cut short. */
  *end() {
    yield* this.unpack(0);
  }

  /** @param {number} spare */
  *unpack(spare) {
    while (this.part ? this.bits.left >= spare : this.bits.left > spare) {
      const part = (this.part ??= new Part(this.bits));
      const bytes = part.unpack(spare);
      if (part.at === part.output.length) this.part = undefined;
      if (bytes.length) yield bytes;
    }
  }
}
