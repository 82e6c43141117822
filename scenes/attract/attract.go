// Package attract is what a kiosk shows while nobody plays: the games playing
// themselves. Each round has a different position and background, to prevent screen burn-in.
package attract

import (
	"math"

	"parlour/engine/game"
	"parlour/engine/session"
	"parlour/engine/shell"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

const (
	moveTicks     = 120
	movesPerRound = 11 // before the next game takes over
	// frameTicks is the time between animation frames. A low frame rate keeps a small computer cool.
	frameTicks = 3
)

var backgrounds = []ui.Color{ui.Table, 0xCFE3D4FF, 0xCBD9F5FF, 0xF6D9C4FF, 0xE2D3EEFF}

type scene struct {
	shell *shell.Shell
	games session.Games
	began tick.Moment
}

// New makes the attract screen. The kiosk's guard takes the touch that ends it.
func New(shell *shell.Shell, games session.Games) func() ui.Scene {
	return func() ui.Scene { return &scene{shell, games.Offered(), shell.Stage.Now()} }
}

func (a *scene) Tick() bool { return false }

func (a *scene) Describe(s *ui.Screen) {
	moves := int(s.Now-a.began) / moveTicks
	round := moves / movesPerRound
	moved := a.began + tick.Moment(moves*moveTicks)
	s.Fill(s.Area, 0, backgrounds[round%len(backgrounds)])
	s.Add(ui.Node{ID: "wake", Label: s.Translate("attract.invitation"), Box: s.Area, Press: a.shell.GoToMenu})

	side := min(s.Area.W, s.Area.H)
	show := s.Area.Centre(min(s.Area.W*0.74, side*0.86), side*0.72)
	s.Move(roundOffset(s, show, round), func() {
		gap := show.H / 30
		s.Sign.Paint(s, show.CutTop(show.H/7, gap))
		invitation := show.CutBottom(show.H/7, gap)
		face := s.Tile(invitation.Pad(invitation.W/10, 0), invitation.H/2, ui.Primary, ui.Resting)
		s.DrawText(face.Pad(12, 0), s.Translate("attract.invitation"), ui.TextStyle{
			Size:  math.Floor(face.H / 2),
			Bold:  true,
			Color: ui.White,
			Align: ui.Centre,
		})
		panel := s.Tile(show, 22, ui.OnPaper, ui.Resting).Inset(gap)
		a.games[round%len(a.games)].Show(s, panel, game.Pose{
			Round: round / len(a.games),
			Move:  moves % movesPerRound,
			Moved: moved,
		})
	})
	s.Due = moved + moveTicks
	if s.Moving {
		s.Due, s.Moving = s.Now+frameTicks, false
	}
}

// roundOffset returns how far a box is shifted within its margins in a given round. It shifts by whole pixels, so
// that text stays sharp.
func roundOffset(s *ui.Screen, box ui.Rect, round int) ui.Motion {
	scale := s.Viewport.Scale()
	wave := func(reach, rounds float64) float64 {
		return math.Round(0.8*reach*math.Sin(2*math.Pi*float64(round)/rounds)*scale) / scale
	}
	return ui.Motion{X: wave(box.X, 11.3), Y: wave(box.Y, 4.7)}
}
