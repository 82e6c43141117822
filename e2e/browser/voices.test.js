import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

// The page's folder has no package.json to say that its scripts are modules.
const source = readFileSync(new URL("../../assets/web/page/voices.js", import.meta.url), "utf8");
const { tagOf, usableVoices } = await import(`data:text/javascript,${encodeURIComponent(source)}`);

test("Apple's jokes never speak, and its machines only where no other voice does", () => {
  const voices = [
    ["Bubblor", "en-US", "com.apple.speech.synthesis.voice.Bubbles"],
    ["Bad News", "en-US", "Bad News"],
    ["Opa", "en-GB", "com.apple.eloquence.en-GB.Grandpa"],
    ["Eddy (Finnish (Finland))", "fi-FI", "Eddy (Finnish (Finland))"],
    ["Alex", "en-US", "com.apple.speech.synthesis.voice.Alex"],
    ["Karen", "en-AU", "com.apple.voice.compact.en-AU.Karen"],
  ].map(([name, lang, voiceURI]) => ({ name, lang, voiceURI, localService: true, default: true }));
  voices.push({ name: "Online", lang: "fi-FI", voiceURI: "Online", localService: false, default: true });
  assert.deepEqual(usableVoices(voices).map(({ name }) => name), ["Eddy (Finnish (Finland))", "Alex", "Karen"]);
});

test("Android's tags become the usual ones", () => {
  const tags = { "eng-US-f000": "en-US", "swe-SWE": "sv", "nob-NOR-default": "nb", "deu": "de", "en_GB": "en_GB", "yue-HK": "yue-HK", "": "" };
  for (const [lang, usual] of Object.entries(tags)) assert.equal(tagOf({ lang }), usual);
});
