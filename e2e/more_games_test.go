//go:build e2e

package e2e

import (
	"image"
	"strings"
	"testing"

	"parlour/e2e/desk"
)

// drag holds the mouse's button down from one point to another. A frame sees only the pointer's latest position, so
// the pointer stays until one has read the press. The second line of vitals from now is sure to come after that.
func (g *game) drag(from, to image.Point, readVitals func() []vitals) {
	g.t.Helper()
	must(g.t, g.room.HoldAt(from))
	lines := len(readVitals())
	g.until("a frame after the press", func() bool { return len(readVitals()) >= lines+2 })
	must(g.t, g.room.ReleaseAt(to))
}

func (g *game) locate(id string) image.Point {
	g.t.Helper()
	at, err := g.Locate(id)
	must(g.t, err)
	return at
}

func TestQuizWordSearchAndLookPlayOneList(t *testing.T) {
	r := newRoom(t, desk.Options{})
	readVitals := r.watchVitals()
	words := map[string]string{"swims": "otter", "digs": "badger"}
	g := r.start("-scene", "quiz", "-players", "2", r.words("otter\tswims", "badger\tdigs"))
	for _, team := range []string{"player-1", "player-2"} {
		question := g.wait("a question", func(s desk.Screen) bool { return s.Offers("choice-1") && !s.Has("next") })
		key := "2"
		if question.Value("choice-1") == words[question.Value("prompt")] {
			key = "1"
		}
		g.key(key)
		g.seeValue(team, "1")
		g.click("next")
	}
	g.see("quiz", "finished")

	g.click("menu", "wordsearch")
	for _, id := range []string{"word-1", "word-2"} {
		grid := g.wait("the grid", func(s desk.Screen) bool { return s.Offers("cell-1-1") })
		word := strings.TrimPrefix(grid.Value(id), "open ")
		first, last := grid.WordEnds(word)
		g.drag(g.locate(first), g.locate(last), readVitals)
		g.seeValue(id, "found "+word)
	}
	g.see("wordsearch", "finished")

	g.click("menu", "look")
	g.seeValue("card", "swims")
	g.click("turn-over")
	g.seeValue("card", "otter")
	middle := g.locate("card")
	g.drag(middle.Add(image.Pt(150, 0)), middle.Sub(image.Pt(150, 0)), readVitals)
	g.seeValue("card", "digs")
}
