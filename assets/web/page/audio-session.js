// Tells iOS what the page's sound is for. Left to itself, it mutes Web Audio when the silent switch is on.

let microphones = 0;

export function claimAudioSession() {
  // Under "playback" the microphone is refused.
  if (navigator.audioSession) navigator.audioSession.type = microphones > 0 ? "play-and-record" : "playback";
}

/** @param {1 | -1} change for a microphone that is opened or closed */
export function countMicrophone(change) {
  microphones += change;
  claimAudioSession();
}
