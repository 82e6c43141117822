// Turns any sound that the browser can decode into a file that every Parlour plays.

/** Frames a second. This is clear for speech and fair for song, and a minute takes under 3 MB. */
const rate = 24000;
const headerSize = 44;

/**
 * @param {Uint8Array<ArrayBuffer>} original
 * @param {number} maxSeconds
 * @returns {Promise<{file: Uint8Array, seconds: number}>} a mono WAV file, which is empty if the sound is too long;
 *   seconds is 0 if it cannot be decoded
 */
export async function convertSound(original, maxSeconds) {
  try {
    const sound = await new OfflineAudioContext(1, 1, rate).decodeAudioData(original.buffer);
    return { file: sound.duration > maxSeconds ? new Uint8Array() : toWAV(sound), seconds: sound.duration };
  } catch {
    return { file: new Uint8Array(), seconds: 0 };
  }
}

/** @param {AudioBuffer} sound */
function toWAV(sound) {
  const file = new Uint8Array(headerSize + 2 * sound.length);
  const view = new DataView(file.buffer);
  file.set(new TextEncoder().encode("RIFF....WAVEfmt ....................data"));
  view.setUint32(4, file.length - 8, true);
  view.setUint32(16, 16, true); // the size of the format
  view.setUint16(20, 1, true); // whole numbers
  view.setUint16(22, 1, true); // one channel
  view.setUint32(24, rate, true);
  view.setUint32(28, 2 * rate, true); // bytes a second
  view.setUint16(32, 2, true); // bytes a frame
  view.setUint16(34, 16, true); // bits a sample
  view.setUint32(40, 2 * sound.length, true);
  const channels = Array.from({ length: sound.numberOfChannels }, (_, channel) => sound.getChannelData(channel));
  for (let frame = 0; frame < sound.length; frame++) {
    let sum = 0;
    for (const levels of channels) sum += levels[frame];
    view.setInt16(headerSize + 2 * frame, 32767 * Math.max(-1, Math.min(1, sum / channels.length)), true);
  }
  return file;
}
