package scenes_test

import (
	"testing"

	"parlour/engine/ui"
)

func TestEverySeatThatWillPlayIsLit(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start("-lang", "en")
	p.click("memory")
	p.expect("who-seat-1", "on", "who-seat-2", "on", "who-computer", "off")
	p.reads("who-seat-2", "Player 2")

	p.click("who-seat-2")
	p.typeText("Bo")
	p.click("ok")
	p.reads("who-seat-1", "Player 1")
	p.reads("who-seat-2", "Bo")

	p.click("seats", "players-more", "seat-2", "pick-easy", "seat-3", "pick-hard", "ok")
	p.expect("who-seat-1", "on", "who-computer", "on", "who-seat-3", "on")
	p.lacks("who-seat-2")
}

func TestNoQuietButtonIsLeftAloneOnAPhone(t *testing.T) {
	t.Parallel()
	r := newRoom(t)
	r.viewport = ui.Viewport{Width: 375, Height: 667, Density: 1}
	p := r.start("-lang", "de")
	p.click("memory")
	top, bottom := p.node("seats").Y, p.node("start").Y
	perLine := map[int]int{}
	for _, node := range p.last.Nodes {
		if !node.Behind && node.Y >= top && node.Y < bottom {
			perLine[node.Y]++
		}
	}
	for y, count := range perLine {
		if count < 2 {
			t.Errorf("a quiet button stands alone at y = %d", y)
		}
	}
}
