// Package attract is what a kiosk shows while nobody plays: the games playing
// themselves. Everything drifts and the ground changes, so nothing burns in.
package attract

import (
	"math"

	"parlour/engine/game"
	"parlour/engine/shell"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

const (
	moveTicks  = 80
	movesEach  = 12 // before the next game takes over
	driftTicks = 12 // between two steps of the drift, which keeps a small computer cool
)

var grounds = []ui.Color{ui.Table, 0xCFE3D4FF, 0xCBD9F5FF, 0xF6D9C4FF, 0xE2D3EEFF}

type scene struct {
	*shell.Shell
	games []game.Game
	began tick.Moment
}

// New makes the attract screen. The kiosk's guard takes the touch that ends it.
func New(shell *shell.Shell, games []game.Game) func() ui.Scene {
	return func() ui.Scene { return &scene{shell, game.Offered(games, shell.Kiosk), shell.Stage.Now()} }
}

func (a *scene) Tick() bool { return (a.Stage.Now()-a.began)%driftTicks == 0 }

func (a *scene) Describe(s *ui.Screen) {
	age := int(s.Now - a.began)
	moves := age / moveTicks
	round := moves / movesEach
	s.Fill(s.Area, 0, grounds[round%len(grounds)])
	s.Add(ui.Node{ID: "wake", Label: s.Translate("attract.invitation"), Box: s.Area, Press: a.GoToMenu})

	side := min(s.Area.W, s.Area.H)
	show := s.Area.Centre(min(s.Area.W*0.74, side*0.86), side*0.72)
	if s.Calm { // It stands still, but somewhere else in each round.
		age = round * movesEach * moveTicks
	}
	s.Move(drift(s, show, age-age%driftTicks), func() {
		gap := show.H / 30
		s.Sign.Paint(s, show.CutTop(show.H/7, gap))
		invitation := show.CutBottom(show.H/7, gap)
		face := s.Tile(invitation.Pad(invitation.W/10, 0), invitation.H/2, ui.Primary, ui.Resting)
		s.DrawText(face.Pad(12, 0), s.Translate("attract.invitation"), ui.Type{Size: math.Floor(face.H / 2), Bold: true, Color: ui.White, Align: ui.Centre})
		panel := s.Tile(show, 22, ui.OnPaper, ui.Resting).Inset(gap)
		a.games[round%len(a.games)].Show(s, panel, game.Pose{Round: round / len(a.games), Move: moves % movesEach, Moved: a.began + tick.Moment(moves*moveTicks)})
	})
}

// drift wanders over all the room around a box, by whole pixels so that text stays sharp.
func drift(s *ui.Screen, box ui.Rect, ticks int) ui.Motion {
	scale := s.Viewport.Scale()
	wave := func(reach, seconds float64) float64 {
		return math.Round(0.95*reach*math.Sin(2*math.Pi*float64(ticks)/tick.PerSecond/seconds)*scale) / scale
	}
	return ui.Motion{X: wave(box.X, 331), Y: wave(box.Y, 149)}
}
