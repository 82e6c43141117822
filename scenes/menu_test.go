package scenes_test

import (
	"slices"
	"testing"

	"parlour/engine/input"
	"parlour/engine/prefs"
	"parlour/engine/records/visits"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// painted is the first shape that has a text, or the zero shape.
func (p *player) painted(text string) ui.Shape {
	shapes := p.stage.Screen().Shapes
	if i := slices.IndexFunc(shapes, func(s ui.Shape) bool { return s.Text == text }); i >= 0 {
		return shapes[i]
	}
	return ui.Shape{}
}

// useIfKilled is the use that is on the disk now, without the program's ending.
func (p *player) useIfKilled() (sum visits.Use) {
	p.wait(tick.In(0.2))
	days, _, _ := visits.Read(p.data)
	for _, day := range days {
		sum = sum.Plus(day)
	}
	return sum
}

func TestTheMenuHasTwoLargeTilesAndARowOfSmallOnes(t *testing.T) {
	r := newRoom(t)
	r.viewport = ui.Viewport{Width: 1280, Height: 800, Density: 1}
	p := r.start()
	large, first := p.node("memory"), p.node("practice")
	for _, g := range r.games[2:] {
		if small := p.node(g.Name); small.Y != first.Y || small.Y < large.Y+large.H || 3*small.H > large.H {
			t.Errorf("%s is %+v", g.Name, small)
		}
	}
	for _, id := range []string{"library", "players", "scores", "settings", "quit"} {
		if quiet := p.node(id); quiet.Y < first.Y+first.H || quiet.H < ui.MinTouchSize {
			t.Errorf("%s is %+v", id, quiet)
		}
	}
}

func TestTheMenuGrowsWithTheTextOnAPhone(t *testing.T) {
	for _, phone := range []ui.Viewport{{Width: 375, Height: 667, Density: 1}, {Width: 667, Height: 375, Density: 1}} {
		menuAt := func(textSize int) *player {
			r := newRoom(t)
			r.viewport = phone
			r.settings = prefs.Values{"textSize": textSize}
			return r.start()
		}
		usual, large := menuAt(100), menuAt(200)
		for _, title := range []string{"Hangman", "Memory", "Practice"} {
			if from, to := usual.painted(title).Size, large.painted(title).Size; from == 0 || to < 1.7*from {
				t.Errorf("at %d px, %s grows from %v to %v", phone.Width, title, from, to)
			}
		}
		if from, to := usual.node("practice").H, large.node("practice").H; 10*to < 14*from {
			t.Errorf("at %d px, the small tile grows from %d to %d", phone.Width, from, to)
		}
	}
}

func TestTheOperatorIsNoVisitor(t *testing.T) {
	p := kiosk(t, `{"kiosk": {"idleSeconds": 5}}`)
	p.wait(tick.In(16))
	p.at("attract", "")
	p.press(input.OtherKey, input.OtherKey, input.Operator) // Ctrl and Shift come first.
	p.click("operator-close")
	p.wait(tick.In(16))
	p.at("attract", "")
	p.do(input.Event{Kind: input.Down, X: 4, Y: 4})
	p.wait(tick.In(3))
	p.do(input.Event{Kind: input.Up, X: 4, Y: 4})
	p.click("operator-visits")
	p.expect("totals", "0")
}

func TestAShortVisitIsStoredAtOnceAndCountedOnce(t *testing.T) {
	p := kiosk(t, `{}`)
	p.click("scores")
	if use := p.useIfKilled(); use.Visits != 1 || use.Languages["en"] != 1 {
		t.Errorf("after one touch: %+v", use)
	}
	p.click("menu", "language-sv", "memory", "start")
	p.turn(0)
	if use := p.useIfKilled(); use.Visits != 1 || use.Languages["sv"] != 1 || len(use.Languages) != 1 {
		t.Errorf("after a change of language: %+v", use)
	}
	p.end()
	p = p.start("-kiosk")
	p.click("resume")
	p.turn(1)
	if use := p.use(); use.Visits != 1 || len(use.Languages) != 1 {
		t.Errorf("after Resume: %+v", use)
	}
}

func TestAKiosksListFollowsTheVisitorsLanguage(t *testing.T) {
	for _, settings := range []string{
		`{"language": "sv", "kiosk": {"quickStart": true}}`,
		`{"language": "sv", "kiosk": {"quickStart": true}, "hangman": {"words": "a"}}`,
	} {
		p := kiosk(t, settings, "Words/a.csv", "sv;en\nyxa;wedge\n")
		for _, want := range [][3]string{{"en", "W", "wedge"}, {"sv", "Y", "yxa"}} {
			p.click("language-" + want[0])
			p.wait(2)
			if p.painted(want[1]).Text == "" {
				t.Errorf("the tile does not show %q", want[2])
			}
			p.click("hangman")
			p.typeText(want[2])
			p.at("hangman", "solved")
			p.program.Shell.GoToMenu()
			p.do()
		}
	}
}

func TestLeavingTheKioskIsNoTileWhateverTheAccent(t *testing.T) {
	p := kiosk(t, `{"colours": {"accent": "#C4263B"}}`)
	p.press(input.Operator)
	isOnTile := func(id string) bool {
		screen := p.stage.Screen()
		box := screen.Node(id).Box
		return slices.ContainsFunc(screen.Shapes, func(s ui.Shape) bool {
			return s.Text == "" && s.Box.X == box.X && s.Box.Y == box.Y && s.Box.W == box.W
		})
	}
	if isOnTile("operator-exit") || !isOnTile("operator-close") {
		t.Error("the two buttons differ only in colour")
	}
}
