package notices

import (
	"strings"
	"testing"

	"parlour/engine/locale"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

func TestEachVisitorIsToldOfALackingFontOnce(t *testing.T) {
	var printed strings.Builder
	var said []string
	board := New(&printed, func() locale.Language { return locale.English }, func(sentence string) {
		said = append(said, sentence)
	})
	fonts, now := board.Fonts(), tick.Moment(0)
	for visitor := 1; visitor <= 2; visitor++ {
		for range 30 * tick.PerSecond {
			now++
			screen := &ui.Screen{Missing: []rune("ねこネコ")}
			board.Tick(now, screen)
			fonts.Tick(now, screen)
		}
		if len(said) != visitor || !strings.Contains(said[visitor-1], "Japanese") ||
			printed.String() != "parlour: "+said[0]+"\n" {
			t.Fatalf("visitor %d: %q was said, and %q printed", visitor, said, printed.String())
		}
		fonts.BeforeSceneChange(ui.AttractScene)
	}
}
