// Gives back the WebAssembly that tools/dist/wasm has folded. That package tells what the frames and the marks are.

const headerBytes = 8;
const largestFrame = 1 << 26;
const [markPlain, markBlocks, markBlockEnd, markCall, markCallEnd, markJump, markStackPlace] = [0xf1, 0xf3, 0xf5, 0xf7, 0xf9, 0xfb, 0xfd];

const end = 0x0b;
const openBlock = [0x02, 0x40];
const chooseBlock = [0x20, 0x00, 0x0e];
const beforeReturn = [0x20, 0x01, 0x41, 0x08, 0x6b, 0x22, 0x01, 0x24, 0x00, 0x20, 0x01, 0x42];
const afterReturn = [0x37, 0x03, 0x00];
const beforeUnwinding = [0x23, 0x00, 0x21, 0x01, 0x0d];
const beforeTarget = [0x41];
const afterTarget = [0x21, 0x00, 0x0c];
const beforePlace = [0x20, 0x01, 0xad, 0x42];
const afterPlace = [0x7c, 0xa7];
const firstFunction = 0x1000;

/** Unfolds the frames of code, in order. */
class Code {
  /** @type {Uint8Array} */
  input = new Uint8Array();
  inputAt = 0;
  output = new Uint8Array();
  outputAt = 0;

  number = firstFunction;
  loops = 0;
  block = 0;
  starts = [0];

  /**
   * @param {Uint8Array} frame
   * @param {number} size once it is unfolded
   */
  unfold(frame, size) {
    this.input = frame;
    this.output = new Uint8Array(size);
    this.inputAt = this.outputAt = 0;
    while (this.inputAt < frame.length) {
      const byte = frame[this.inputAt++];
      if (byte < markPlain) this.write(byte);
      else this.mark(byte);
    }
    if (this.outputAt !== size) throw new Error("the program is damaged");
    return this.output;
  }

  /** @param {number} byte */
  mark(byte) {
    switch (byte) {
      case markPlain:
        return this.write(this.input[this.inputAt++]);
      case markBlocks:
        return this.blocks();
      case markBlockEnd:
        this.block++;
        return this.write(end);
      case markCall:
        return this.call();
      case markCallEnd:
        this.writeAll(beforeUnwinding);
        return this.writeNumber(this.blocksLeft + this.loops);
      case markJump:
        this.writeAll(beforeTarget);
        this.writeConstant(this.starts[this.block + this.read()]);
        this.writeAll(afterTarget);
        return this.writeNumber(this.blocksLeft + this.read());
      case markStackPlace:
        this.writeAll(beforePlace);
        this.writeConstant(this.read());
        return this.writeAll(afterPlace);
      default:
        return this.write(byte);
    }
  }

  get blocksLeft() {
    return this.starts.length - 2 - this.block;
  }

  blocks() {
    this.number += this.read();
    this.loops = this.read();
    this.block = 0;
    const count = this.read() & 0xffff;
    const starts = (this.starts = [0]);
    for (let block = 0; block < count; block++) {
      starts.push((starts[block] + this.read()) & 0x1ffff);
      this.writeAll(openBlock);
    }
    this.writeAll(chooseBlock);
    this.writeNumber(starts[count] - 1);
    for (let block = 0; block < count; block++) {
      for (let step = starts[block]; step < starts[block + 1]; step++) this.writeNumber(block);
    }
    this.write(end);
  }

  call() {
    const step = this.starts[this.block + 1] + this.read();
    this.writeAll(beforeReturn);
    // The whole address may not fit in 31 bits, so its lowest seven are written apart.
    this.write(step | 0x80);
    this.writeConstant((this.number << 9) + (step >> 7));
    this.writeAll(afterReturn);
  }

  /** Reads a signed number. */
  read() {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.input[this.inputAt++] | 0;
      if (byte < 0x80) return value | (((byte << 25) >> 25) << shift);
      value |= (byte & 0x7f) << shift;
    }
  }

  /** @param {number} byte */
  write(byte) {
    this.output[this.outputAt++] = byte;
  }

  /** @param {number[]} bytes */
  writeAll(bytes) {
    for (let i = 0; i < bytes.length; i++) this.write(bytes[i]);
  }

  /**
   * @param {number} value that is not negative
   * @param {number} limit that the last byte must be under
   */
  writeNumber(value, limit = 0x80) {
    for (; value >= limit; value >>= 7) this.write(value | 0x80);
    this.write(value);
  }

  /** @param {number} value that is not negative, for a place where it could be */
  writeConstant(value) {
    this.writeNumber(value, 0x40);
  }
}

/** Takes folded bytes in chunks of any size. */
export class Unfolder {
  code = new Code();
  header = new Uint8Array(headerBytes);
  /** The header, or the frame after it. */
  filling = this.header;
  filled = 0;

  /**
   * Yields each frame that is now whole, unfolded.
   * @param {Uint8Array} chunk
   */
  *add(chunk) {
    while (chunk.length) {
      const taken = chunk.subarray(0, this.filling.length - this.filled);
      chunk = chunk.subarray(taken.length);
      this.filling.set(taken, this.filled);
      this.filled += taken.length;
      if (this.filled < this.filling.length) return;

      const [length, size] = [0, 4].map((at) => new DataView(this.header.buffer).getUint32(at, true));
      if (length > largestFrame || size > largestFrame) throw new Error("the program is damaged");
      const whole = this.filling;
      this.filling = whole === this.header ? new Uint8Array(length) : this.header;
      this.filled = 0;
      if (whole !== this.header) yield size ? this.code.unfold(whole, size) : whole;
    }
  }
}
