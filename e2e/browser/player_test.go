//go:build e2e

package browser

import (
	"fmt"
	"slices"
	"strings"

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
	return get[point](b, `(({x, y, width, height}) => ({x: x + width/2, y: y + height/2}))(document.getElementById(§).getBoundingClientRect())`, id)
}

// press taps or clicks each node, as the screen allows.
func (b *tab) press(ids ...string) {
	b.t.Helper()
	for _, id := range ids {
		b.pressAt(b.centre(id))
	}
}

func (b *tab) pressAt(at point) {
	if b.screen.touch {
		b.call("Input.dispatchTouchEvent", params{"type": "touchStart", "touchPoints": []point{at}})
		b.call("Input.dispatchTouchEvent", params{"type": "touchEnd", "touchPoints": []point{}})
		return
	}
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		b.call("Input.dispatchMouseEvent", params{"type": kind, "x": at.X, "y": at.Y, "button": "left", "clickCount": 1})
	}
}

// The DevTools protocol's bits for modifier keys.
const ctrl, shift = 2, 8

var keyCodes = map[string]int{
	"Backspace": 8, "Tab": 9, "Enter": 13, "Escape": 27, " ": 32, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40,
}

// keys presses keys, by their names in a KeyboardEvent.
func (b *tab) keys(names ...string) {
	for _, name := range names {
		b.chord(0, name)
	}
}

func (b *tab) chord(modifiers int, key string) {
	event := params{"type": "keyDown", "key": key, "modifiers": modifiers, "windowsVirtualKeyCode": keyCodes[key]}
	if capital := strings.ToUpper(key); len(key) == 1 && key != " " {
		event["code"], event["windowsVirtualKeyCode"] = "Key"+capital, int(capital[0])
	}
	switch {
	case key == "Enter":
		event["text"] = "\r"
	case len([]rune(key)) == 1 && modifiers&ctrl == 0:
		event["text"] = key
	}
	b.call("Input.dispatchKeyEvent", event)
	event["type"] = "keyUp"
	delete(event, "text")
	b.call("Input.dispatchKeyEvent", event)
}

func (b *tab) write(text string) { b.keys(strings.Split(text, "")...) }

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

func (b *tab) untilFocus(id string) {
	b.t.Helper()
	b.until(`document.activeElement.id === §`, id)
}

// untilScreen waits for a scene, and a dialog or "".
func (b *tab) untilScreen(scene, dialog string) {
	b.t.Helper()
	b.until(`document.querySelector("main").matches('[data-scene=§][data-dialog=§]')`, scene, dialog)
}

// linkTo is the fragment for a list of one word.
func (b *tab) linkTo(word string) string {
	fragment, err := share.Encode("Test", []words.Entry{{Word: word, Hint: "a hint"}})
	b.must(err)
	return "#" + fragment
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
		if guess(first, second); b.value(first) == "hidden" {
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
