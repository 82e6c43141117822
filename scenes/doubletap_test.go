package scenes_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/engine/tick"
	"parlour/engine/ui"
)

// everyButton calls try once for each button that a way through the program ends at, on a phone.
func everyButton(t *testing.T, reach func(*room) *player, try func(p *player, id string)) {
	phone := func() *player {
		r := newRoom(t, "Words/a.txt", "ab\tx\nba\ty\n")
		r.viewport, r.browser = ui.Viewport{Width: 375, Height: 667, Density: 1}, true
		return reach(r)
	}
	for _, node := range phone().last.Nodes {
		if node.Role == ui.RoleButton && !node.Disabled {
			try(phone(), node.ID)
		}
	}
}

func TestADoubleTapThatChangesTheScreenIsOneTap(t *testing.T) {
	t.Parallel()
	by := func(clicks string, args ...string) func(*room) *player {
		return func(r *room) *player {
			p := r.start(args...)
			p.click(strings.Fields(clicks)...)
			return p
		}
	}
	for _, reach := range []func(*room) *player{
		by(""), by("hangman"), by("hangman list"), by("hangman start key-a"), by("hangman start key-a key-b"), by("hangman start key-a key-b stop"),
		by("memory"), by("memory start menu-game"), by("memory seats"), by("library"),
	} {
		single := map[string][]ui.NodeDescription{}
		everyButton(t, reach, func(p *player, id string) {
			before := p.last
			p.click(id)
			if p.last.Scene != before.Scene || p.last.Dialog != before.Dialog || strings.HasPrefix(id, "item-") {
				single[id] = p.last.Nodes
			}
		})
		everyButton(t, reach, func(p *player, id string) {
			p.doubleTap(id)
			if single[id] != nil && !reflect.DeepEqual(p.last.Nodes, single[id]) {
				t.Errorf("a double tap on %s leads to %s", id, p)
			}
		})
	}
}

func TestQuickPlayOnOneScreenLosesNoTap(t *testing.T) {
	r := newRoom(t, "Words/a.txt", "zoo\n")
	r.viewport = ui.Viewport{Width: 320, Height: 568, Density: 1}
	p := r.start("-scene", "hangman")
	p.click("name-keys")
	p.doubleTap("name-key-a")
	p.expect("name", "Aa")
	p.click("start")
	p.clock += time.Second
	for _, letter := range "abcdefg" {
		p.tapAfter(60*time.Millisecond, p.node("key-"+string(letter)))
	}
	p.expect("tries", "3")
}

func TestATapOnTheNextScreenCountsAfterAMomentOrElsewhere(t *testing.T) {
	p := newRoom(t).start()
	p.click("settings")
	p.tapAfter(50*time.Millisecond, p.node("menu"))
	p.at("menu", "")
	p.click("memory", "start", "new-game")
	first := p.deal()
	p.tapAfter(100*time.Millisecond, p.node("new-game"))
	if !slices.Equal(p.deal(), first) {
		t.Error("it was dealt twice")
	}
	p.tapAfter(300*time.Millisecond, p.node("new-game"))
	if slices.Equal(p.deal(), first) {
		t.Error("the tap was lost")
	}
}

func TestADoubleTapWakesAKioskAndNoMore(t *testing.T) {
	p := kiosk(t, `{"kiosk": {"idleSeconds": 5}}`)
	tile := p.node("memory")
	p.wait(tick.In(16))
	p.tapAfter(time.Second, tile)
	p.tapAfter(150*time.Millisecond, tile)
	p.at("menu", "")
}
