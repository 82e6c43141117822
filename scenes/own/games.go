package own

import (
	"context"
	"slices"
	"strconv"

	"parlour/engine/game"
	"parlour/engine/jobs"
	"parlour/engine/prefs"
	"parlour/engine/session"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// midGame has some cards turned up, and some not.
var midGame = game.Pose{Move: 5}

// offeredGames is the games that a kiosk would offer, whether or not this is one.
func (c *scene) offeredGames() session.Games {
	chosen := c.shell.Kiosk.Games.Get(c.shell.Prefs)
	return slices.DeleteFunc(slices.Clone(c.games), func(g *session.Game) bool {
		if len(chosen) == 0 {
			return g.Extra
		}
		return !slices.Contains(chosen, g.Name)
	})
}

func (c *scene) describeGames(s *ui.Screen, area ui.Rect) {
	const columns, highestTile = 3, 150
	gap := s.Spacing(6, 12)
	rows := ui.LineCount(len(c.games), columns)
	buttonsHeight := ui.TotalLength(s.ButtonHeight(), 2, gap)
	tiles := area.CutTop(min(area.H-buttonsHeight-gap, ui.TotalLength(highestTile, rows, gap)), gap).
		Grid(rows, columns, gap)
	for i, g := range c.games {
		c.addGame(s, tiles[i], g)
	}
	chosen := s.Translate("opening.all-sets")
	count := len(prefs.KioskSets.Get(c.shell.Prefs))
	if count > 0 {
		chosen = s.Translate("own.chosen", count)
	}
	s.Button(area.CutTop(s.ButtonHeight(), gap), ui.Button{
		ID:      "sets",
		Caption: s.Translate("own.sets"),
		Label:   chosen,
		Value:   strconv.Itoa(count),
		Press:   func() { c.withLibrary(c.openSets) },
	})
	s.CentredQuietButton(area.CutTop(s.ButtonHeight(), 0), ui.QuietButton{
		ID:    "game-options",
		Label: s.Translate("opening.more-choices"),
		Press: func() { c.withLibrary(c.openOptions) },
	})
}

func (c *scene) addGame(s *ui.Screen, box ui.Rect, g *session.Game) {
	offered := c.offeredGames()
	title, isOffered := g.Title().In(s.Language), slices.Contains(offered, g)
	toggle := func() {
		var names []string
		for _, each := range offered {
			names = append(names, each.Name)
		}
		c.toggleAmong(c.shell.Kiosk.Games, names, g.Name)
	}
	face := widget.ChoiceTile(s, ui.Node{ID: "offer-" + g.Name, Label: title, Box: box, Press: toggle}, isOffered)
	c.paintGame(s, face.Inset(s.Spacing(4, 8)), g, title, s.Spacing(14, 18))
	widget.MarkChosen(s, box, isOffered)
}

// toggleAmong adds a value to a setting that now amounts to some values, or takes it away. The last one stays.
func (c *scene) toggleAmong(key prefs.Key[[]string], values []string, value string) {
	next := toggled(values, value)
	if len(next) == 0 {
		c.shell.Notices.Toast(c.shell.Prefs.Translate("own.last-one"))
		return
	}
	key.Keep(c.shell.Prefs, next)
}

func toggled(values []string, value string) []string {
	next := slices.Clone(values)
	if slices.Contains(values, value) {
		return slices.DeleteFunc(next, func(other string) bool { return other == value })
	}
	return append(next, value)
}

// withLibrary calls then once the library's sets are known.
func (c *scene) withLibrary(then func()) {
	c.shell.Jobs.Start(jobs.Job{Title: "library.title", Run: func(context.Context, func(float64)) func() {
		problems := c.library.Prepare()
		return func() {
			then()
			c.shell.Notices.Report(problems...)
		}
	}})
}

// paintGame paints a game in miniature above its title, or only the title if the box is low.
func (c *scene) paintGame(s *ui.Screen, box ui.Rect, g *session.Game, title string, size float64) {
	const leastPicture = 30
	titleHeight := s.Grown(size * 1.4)
	if box.H >= titleHeight+leastPicture {
		picture := box.CutTop(box.H-titleHeight, 0)
		s.Fill(picture, 8, ui.Paper)
		g.ShowAmong(s, picture.Inset(picture.H/16), midGame, prefs.KioskSets.Get(c.shell.Prefs))
	}
	s.DrawTruncated(box, title, ui.TextStyle{Size: size, Bold: true, Align: ui.Centre})
}
