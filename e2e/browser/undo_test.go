//go:build e2e

package browser

import "testing"

func TestCtrlZTakesBackTheLatestStepAndNotTheFieldsOwn(t *testing.T) {
	inChromiumAndWebKit(t, plainSite, desktop, func(_ *testing.T, b *tab) {
		b.open("?scene=menu")
		b.press("library", "new-list")
		b.untilFocus("text")
		b.keys("Enter")
		b.untilFocus("text-1-1")
		b.keys("a", "b", "Tab", "c", "Enter", "d", "Tab", "e")
		b.untilText("entry-2", "d: e")
		b.press("remove-1")
		b.untilText("entry-1", "d: e")
		b.chord(ctrl, "z")
		b.untilText("entry-1", "ab: c")
		b.untilText("entry-2", "d: e")

		b.press("text-1-2")
		b.keys("End", "x", "y")
		b.untilText("entry-1", "ab: cxy")
		b.chord(ctrl, "z")
		b.keys("o")
		b.untilText("entry-1", "ab: co")
		b.chord(ctrl, "z")
		b.chord(ctrl|shift, "Z")
		b.chord(ctrl, "z", "y")
		b.keys("k")
		b.untilText("entry-1", "ab: cok")
		b.untilText("entry-2", "d: e")
	})
}
