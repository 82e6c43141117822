//go:build e2e && full

package browser

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
)

// restoreStorage fills the browser's storage from a dump. Its databases' values are bytes, in base64.
const restoreStorage = `
	const dump = §;
	for (const {name, version, stores} of dump.databases) {
		const request = indexedDB.open(name, version);
		request.onupgradeneeded = () => {
			for (const [storeName, values] of Object.entries(stores)) {
				const store = request.result.createObjectStore(storeName);
				for (const [key, value] of Object.entries(values)) store.put(Uint8Array.from(atob(value), (c) => c.charCodeAt(0)), key);
			}
		};
		await new Promise((resolve, reject) => Object.assign(request, {onsuccess: resolve, onerror: reject}));
		request.result.close();
	}
	for (const [key, value] of Object.entries(dump.localStorage)) localStorage.setItem(key, value)`

// withStorageOf starts a browser that holds what a release stored, and then publishes today's site.
func withStorageOf(t *testing.T, release string) *tab {
	t.Helper()
	dump, err := os.ReadFile(filepath.Join("testdata", release, "storage.json"))
	if err != nil {
		t.Fatal(err)
	}
	blankSite := t.TempDir()
	writeFile(t, filepath.Join(blankSite, "index.html"), []byte(`<!doctype html><link rel="icon" href=".">`))
	b := inChromium(t, blankSite, screen{1000, 700, 1, false})
	b.visit("")
	b.run(restoreStorage, json.RawMessage(dump))
	b.host.publish(plainSite)
	return b
}

// The dump is all that release 1 (commit 89bd31e) kept in Chromium, for a site
// at subPath. Neither it nor an expected value here may change.
func TestWhatRelease1StoredOpens(t *testing.T) {
	b := withStorageOf(t, "release-1")

	for range 2 { // The first load may convert what the second reads.
		b.open("")
		b.press("settings")
		for id, value := range map[string]string{"language-sv": "on", "figure-balloons": "on", "sound": "off", "volume": "70", "reduced-motion": "on"} {
			b.untilValue(id, value)
		}
		b.open("?lang=en")
		b.press("hangman")
		b.untilText("list", "Skogens djur")
		b.press("cancel", "memory")
		b.untilValue("rows", "3")
		b.untilText("deck", "Gården")
		b.press("seats")
		b.untilText("seat-1-name", "Märta")
		b.untilValue("seat-2", "easy")

		b.press("ok", "cancel", "scores")
		b.untilText("score-1", "Åse, 7 points")
		b.untilText("score-2", "Łucja, 7 points")
		b.expect(`!document.getElementById("score-3")`)
		b.press("tab-memory")
		b.untilText("score-1", "Björn, 3 guesses")
		b.press("board-more")
		b.untilText("score-1", "Märta, 4 guesses")

		b.press("menu", "library")
		b.untilText("item-1", "6 words: Skogens djur")
		b.untilText("item-2", "0 words: Nästa vecka")
		b.untilText("item-3", "6 pictures: Gården")
		b.press("item-1", "edit")
		b.untilText("entry-5", "blå kärrhök: En rovfågel")
	}

	b.open("?lang=en")
	b.press("resume")
	for id, value := range map[string]string{"player": "Łucja", "word": "e____e", "tries": "8", "points": "3", "hint": "Samlar kottar; bor i träd"} {
		b.untilValue(id, value)
	}
	b.spell("kor")
	b.press("stop", "scores")
	b.untilText("score-1", "Łucja, 9 points, 2 games")

	b.press("menu", "resume")
	b.untilValue("card-1", "visible red hen")
	b.untilValue("card-0", "missing")
	b.untilText("player-1", "Märta: 1 pair")
	b.run(recordCards)
	for _, cards := range [][]string{{"card-7"}, {"card-2", "card-3"}} {
		b.press(cards...)
		b.untilValue(cards[0], "missing")
	}
	b.untilText("caption", "Hästar kan sova stående.")
	for _, cards := range [][]string{{"card-4", "card-8"}, {"card-5", "card-6"}, {"card-9", "card-10"}} {
		b.press(cards...)
		b.untilValue(cards[0], "missing")
	}
	b.untilText("message", "Märta wins with 6 pairs")
	b.expect(
		`[7, 2, 4, 5, 9].map((place) => seenCards["card-" + place].slice("visible ".length)).join() === "red hen,häst,IMG 0002,goat,cow"`,
	)
}
