//go:build e2e && full

package browser

import (
	"strings"
	"testing"
)

func TestAFieldCanBeCorrected(t *testing.T) {
	narrow := screen{500, 800, 1, false} // A long name has to scroll.
	inChromiumAndWebKit(t, plainSite, narrow, func(_ *testing.T, b *tab) {
		b.open("?scene=hangman")
		b.press("name-keys")
		b.centre("name-key-a")
		b.press("name")
		b.untilFocus("name")
		b.screenshot("empty")
		b.keys("A", "n", "a", "ArrowLeft", "n")
		b.untilField("name", "Anna")
		b.expect(`getComputedStyle(document.activeElement).color === "rgb(34, 48, 74)"`)
		b.until(`[...document.fonts].some((font) => font.family.includes("Parlour") && font.status === "loaded")`)

		b.keys("Home", "Delete", "H", "a")
		b.press("name-key-j", "name-key-erase", "name-key-space")
		b.untilField("name", "Ha nna")
		b.keys("Backspace", "End", " ", "B", "o")
		b.chord(shift, "ArrowLeft", "ArrowLeft")
		b.screenshot("selected")
		b.press("name-key-l")
		b.write("i")
		b.untilField("name", "Hanna Li")

		box := get[point](
			b,
			`(({x, y, height}) => ({x, y: y + height/2}))(document.getElementById("name").getBoundingClientRect())`,
		)
		b.pressAt(point{box.X + 12, box.Y})
		b.press("name-key-o")
		b.untilField("name", "OHanna Li")
		b.pressQuickly(point{box.X + 50, box.Y}, 2)
		b.paste("Eva\tMari\n")
		b.untilField("name", "Eva Mari Li")

		release := b.holdClipboard()
		defer release()
		b.chord(ctrl, "a", "x")
		b.untilField("name", "")
		b.chord(ctrl, "v", "v", "v", "v")
		b.untilField("name", strings.Repeat("Eva Mari Li", 3)[:32])
		wide := strings.Repeat("W", 30) + " "
		b.chord(ctrl, "a")
		b.paste(wide + "W")
		b.untilField("name", wide+"W")
		b.keys("Backspace")
		b.press("name-key-w")
		b.until(`document.activeElement.value.endsWith("W") && document.activeElement.scrollLeft > 0`)
		b.screenshot("long")

		// The main field takes the typing from a button too.
		b.keys("ArrowDown")
		b.until(`document.activeElement.id.startsWith("name-key")`)
		b.screenshot("long-on-canvas")
		b.chord(ctrl, "a")
		b.keys("I", "d", "a", "ArrowLeft", "Enter")
		b.untilValue("player", "Ida")
	})
}

func TestTypingAheadOfTheProgramLosesNoLetter(t *testing.T) {
	inChromiumAndWebKit(t, plainSite, desktop, func(_ *testing.T, b *tab) {
		b.inject(holdFrames)
		b.open("")
		b.press("library", "new-list")
		b.untilFocus("text")
		b.keys("A", "Enter")
		b.untilFocus("text-1-1")

		b.betweenFrames(func() {
			b.keys(
				"f",
				"x",
				"ArrowLeft",
				"o",
				"Tab",
				"R",
				"e",
				"d",
				" ",
				"x",
				"Backspace",
				"f",
				"u",
				"r",
				"Enter",
				"o",
				"w",
			)
		})
		b.write("l")
		b.untilField("text-2-1", "owl")
		b.betweenFrames(func() { b.keys("s", "Tab", "n", "o", "Tab") })
		b.untilFocus("text-3-1")
		b.chord(shift, "Tab")
		b.keys("H", "o", "o", "t", "Enter")
		b.untilText("entry-1", "fox: Red fur")
		b.untilText("entry-2", "owls: Hoot")
	})
}

func TestAPhonesKeyboardComposesInAField(t *testing.T) {
	b := inChromium(t, plainSite, phone)
	b.inject(holdFrames)
	b.open("?scene=hangman")
	b.press("name-keys")
	b.centre("name-key-a")
	b.press("name")
	for _, text := range []string{"z", "zo", "zoe\u0308"} {
		b.call("Input.imeSetComposition", params{
			"text":           text,
			"selectionStart": len([]rune(text)),
			"selectionEnd":   len([]rune(text)),
		})
	}
	b.untilValue("name", "zoë")
	b.call("Input.insertText", params{"text": "Zoe\u0308"})
	b.untilField("name", "Zoë")

	b.call("Input.imeSetComposition", params{"text": " b", "selectionStart": 2, "selectionEnd": 2})
	b.press("name-key-o")
	b.untilField("name", "Zoë bo")
	b.screenshot("name")
	b.betweenFrames(func() {
		b.press("name-key-erase")
		b.call("Input.insertText", params{"text": "y👨‍👩‍👧"})
	})
	b.untilField("name", "Zoë by👨‍👩‍👧")
	b.press("name-key-erase")
	b.untilField("name", "Zoë by")
}
