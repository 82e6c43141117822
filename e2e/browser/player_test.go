//go:build e2e

package browser

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"time"

	"parlour/engine/formats/share"
	"parlour/engine/formats/words"
)

type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// centre waits until a node can be pressed, and returns its middle.
func (b *tab) centre(id string) point {
	b.t.Helper()
	b.until(`document.getElementById(§)?.matches(":not([aria-disabled])")`, id)
	return get[point](
		b,
		`(({x, y, width, height}) => ({x: x + width/2, y: y + height/2}))(document.getElementById(§).getBoundingClientRect())`,
		id,
	)
}

// press taps or clicks each node, as the screen allows.
func (b *tab) press(ids ...string) {
	b.t.Helper()
	for _, id := range ids {
		b.pressAt(b.centre(id))
	}
}

// pressAt first waits as long as it takes not to be the second half of a double tap.
func (b *tab) pressAt(at point) {
	b.t.Helper()
	if math.Hypot(at.X-b.pressedAt.X, at.Y-b.pressedAt.Y) < 45 {
		time.Sleep(400*time.Millisecond - time.Since(b.pressed))
	}
	b.pressQuickly(at, 1)
}

func (b *tab) pressQuickly(at point, times int) {
	b.t.Helper()
	b.must(b.driver.press(at, b.screen.touch, times))
	b.pressedAt, b.pressed = at, time.Now()
}

// The modifier keys, as the bits that Chromium has for them.
const ctrl, shift = 2, 8

// keys presses keys, by their names in a KeyboardEvent.
func (b *tab) keys(names ...string) { b.chord(0, names...) }

func (b *tab) chord(modifiers int, names ...string) {
	b.t.Helper()
	b.must(b.driver.keys(modifiers, names...))
}

func (b *tab) write(text string) { b.keys(strings.Split(text, "")...) }

// pick answers the file picker that a button opens.
func (b *tab) pick(paths ...string) {
	b.t.Helper()
	b.run(
		`window.picker = undefined; addEventListener("click", ({target}) => target.type === "file" && (window.picker = target))`,
	)
	b.must(b.driver.pick(func() {
		b.press("choose-files")
		b.until(`picker`)
	}, paths))
}

func (b *tab) value(id string) string {
	b.t.Helper()
	return get[string](b, `document.getElementById(§).dataset.value`, id)
}

func (b *tab) untilValue(id, value string) {
	b.t.Helper()
	b.until(`document.getElementById(§)?.dataset.value === §`, id, value)
}

func (b *tab) untilText(id, part string) {
	b.t.Helper()
	b.until(`document.getElementById(§)?.textContent.includes(§)`, id, part)
}

func (b *tab) untilSaid(part string) {
	b.t.Helper()
	b.until(`document.querySelector("[aria-live]").textContent.includes(§)`, part)
}

func (b *tab) untilFocus(id string) {
	b.t.Helper()
	b.until(`document.activeElement.id === §`, id)
}

// untilScreen waits for a scene, and a dialog or "".
func (b *tab) untilScreen(scene, dialog string) {
	b.t.Helper()
	b.until(`document.querySelector("main").matches('[data-scene=§][data-dialog=§]')`, scene, dialog)
}

// linkTo is the fragment for a list of one word. It is of version 1, which chooses the list for every game and stores nothing.
func (b *tab) linkTo(word string) string {
	return b.linkToList(words.Entry{Word: word, Hint: "a hint"})
}

func (b *tab) linkToList(entries ...words.Entry) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, err := w.Write(append([]byte("Test\n"), words.Encode(words.EntriesOf(entries...))...))
	b.must(errors.Join(err, w.Close()))
	return "#" + share.Prefix + "1." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// spell presses a word's keys in Hangman. Its letters must differ.
func (b *tab) spell(word string) {
	b.t.Helper()
	for _, letter := range word {
		b.press("key-" + string(letter))
	}
}

// recordCards notes what each card has shown, since a reveal may be over before a slow test looks.
const recordCards = `
	window.seenCards = {};
	new MutationObserver(() => {
		for (const card of document.querySelectorAll('[id^="card-"][data-value^="visible"]')) seenCards[card.id] = card.dataset.value;
	}).observe(document.body, {subtree: true, attributeFilter: ["data-value"]})`

// clearBoard plays Memory for one player to its end, turning cards with turn.
func (b *tab) clearBoard(cards int, turn func(id string)) {
	b.t.Helper()
	b.untilValue("card-0", "hidden")
	b.run(recordCards)
	guesses := 0
	guess := func(first, second string) {
		turn(first)
		b.until(`document.getElementById(§).dataset.value.startsWith("visible")`, first)
		turn(second)
		guesses++
		b.untilValue("guesses", fmt.Sprint(guesses))
		b.until(`!document.querySelector('[data-value^="visible"]')`)
	}
	var left []string
	for i := 0; i < cards; i += 2 {
		first, second := fmt.Sprint("card-", i), fmt.Sprint("card-", i+1)
		guess(first, second)
		if b.value(first) == "hidden" {
			left = append(left, first, second)
		}
	}
	seen := get[map[string]string](b, `seenCards`)
	slices.SortFunc(left, func(x, y string) int { return strings.Compare(seen[x], seen[y]) })
	for pair := range slices.Chunk(left, 2) {
		guess(pair[0], pair[1])
	}
	b.untilScreen("memory", "finished")
}

// clipboardLock is for the one clipboard that all tabs of the shared Chromium have.
var clipboardLock sync.Mutex

// holdClipboard keeps other tests from the clipboard. A tab that holds it may ask again.
func (b *tab) holdClipboard() (release func()) {
	if b.holdsClipboard {
		return func() {}
	}
	clipboardLock.Lock()
	b.holdsClipboard = true
	return func() {
		b.holdsClipboard = false
		clipboardLock.Unlock()
	}
}

// copy puts a text on the clipboard, as a player who copies it from somewhere does.
func (b *tab) copy(text string) {
	b.t.Helper()
	b.run(`const text = §;
		window.hasCopied = false;
		addEventListener("keydown", async (event) => {
			event.preventDefault();
			event.stopPropagation();
			await navigator.clipboard.writeText(text);
			window.hasCopied = true;
		}, {once: true, capture: true})`, text)
	b.keys("End")
	b.until(`hasCopied`)
}

func (b *tab) paste(text string) {
	b.t.Helper()
	release := b.holdClipboard()
	defer release()
	b.copy(text)
	b.chord(ctrl, "v")
}

// clipboard is what a paste would give. The game does not hear of it.
func (b *tab) clipboard() string {
	b.t.Helper()
	b.run(`window.pasted = undefined;
		addEventListener("paste", (event) => {
			window.pasted = event.clipboardData.getData("text/plain");
			event.preventDefault();
			event.stopImmediatePropagation();
		}, {once: true, capture: true})`)
	b.chord(ctrl, "v")
	b.until(`pasted !== undefined`)
	return get[string](b, `pasted`)
}
