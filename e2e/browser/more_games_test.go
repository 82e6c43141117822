//go:build e2e

package browser

import (
	"strings"
	"testing"

	"parlour/e2e/desk"
	"parlour/engine/formats/words"
)

// slide moves a finger from one point to another, with a frame after each step. It needs Chromium.
func (b *tab) slide(from, to point) {
	b.t.Helper()
	const steps = 4
	touch := func(kind string, points ...point) {
		b.call("Input.dispatchTouchEvent", params{"type": kind, "touchPoints": append([]point{}, points...)})
		b.run(`await new Promise(requestAnimationFrame)`)
	}
	touch("touchStart", from)
	for step := 1.0; step <= steps; step++ {
		touch("touchMove", point{from.X + (to.X-from.X)*step/steps, from.Y + (to.Y-from.Y)*step/steps})
	}
	touch("touchEnd")
}

func TestQuizWordSearchAndLookByTouch(t *testing.T) {
	b := inChromium(t, plainSite, phone)
	b.loadAxe()
	answers := map[string]string{"swims": "otter", "digs": "mole"}
	link := b.linkToList(words.Entry{Word: "otter", Hint: "swims"}, words.Entry{Word: "mole", Hint: "digs"})
	b.open("?scene=quiz&players=2&seed=1" + link)
	for _, team := range []string{"player-1", "player-2"} {
		b.until(`document.getElementById("choice-1") && !document.getElementById("next")`)
		b.audit("quiz", "")
		choice := "choice-2"
		if b.value("choice-1") == answers[b.value("prompt")] {
			choice = "choice-1"
		}
		b.press(choice)
		b.untilValue(team, "1")
		b.audit("quiz", "")
		b.press("next")
	}
	b.audit("quiz", "finished")

	b.press("menu", "wordsearch")
	b.centre("cell-1-1")
	b.audit("wordsearch", "")
	grid := desk.Screen{Nodes: get[[]desk.Node](b,
		`[...document.querySelectorAll('[id^="cell-"]')].map(({id, dataset}) => ({id, value: dataset.value}))`)}
	for _, id := range []string{"word-1", "word-2"} {
		word := strings.TrimPrefix(b.value(id), "open ")
		first, last := grid.WordEnds(word)
		b.slide(b.centre(first), b.centre(last))
		b.untilValue(id, "found "+word)
	}
	b.audit("wordsearch", "finished")

	b.press("menu", "look")
	b.untilValue("card", "swims")
	b.audit("look", "")
	b.press("turn-over")
	b.untilValue("card", "otter")
	middle := b.centre("card")
	b.slide(point{middle.X + 100, middle.Y}, point{middle.X - 100, middle.Y})
	b.untilValue("card", "digs")
}
