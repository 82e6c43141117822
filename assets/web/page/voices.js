// Sorts out the voices that a browser lists.

/** @typedef {Pick<SpeechSynthesisVoice, "name" | "lang" | "voiceURI" | "localService" | "default">} Voice */

/** Apple's voices that sing, whisper or bleat. Their names are translated, but their addresses are not. */
const jokes = new RegExp(
  "(^|com\\.apple\\.speech\\.synthesis\\.voice\\.)(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred|Good ?News|" +
    "Hysterical|Jester|Junior|Kathy|(Pipe )?Organ|Princess|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox)$",
);
/** Apple's Eloquence voices exist in many languages, and sound like a machine in all. */
const machines = /^com\.apple\.eloquence\.|^(Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley)( \(|$)/;

/**
 * The voices that may speak, with the player's default first. Those that are not local send the text to a server.
 * @template {Voice} T
 * @param {T[]} all
 */
export function usableVoices(all) {
  const local = all.filter((voice) => voice.localService && !isOneOf(jokes, voice));
  const natural = new Set(local.filter((voice) => !isOneOf(machines, voice)).map(languageOf));
  const usable = local.filter((voice) => !isOneOf(machines, voice) || !natural.has(languageOf(voice)));
  return usable.sort((a, b) => Number(b.default) - Number(a.default));
}

/**
 * A voice's language as others write it. Firefox on Android has tags such as "eng-US-f000" and "swe-SWE".
 * @param {Voice} voice
 */
export function tagOf({ lang }) {
  const [language, region = ""] = lang.split(/[-_]/);
  try {
    const [usual] = Intl.getCanonicalLocales(language);
    if (language.length === 2 || usual.length !== 2) return lang;
    return region.length === 2 ? `${usual}-${region}` : usual;
  } catch {
    return lang;
  }
}

/** @param {Voice} voice */
function languageOf(voice) {
  return tagOf(voice).split(/[-_]/)[0];
}

/**
 * @param {RegExp} kind
 * @param {Voice} voice
 */
function isOneOf(kind, voice) {
  return kind.test(voice.voiceURI) || kind.test(voice.name);
}
