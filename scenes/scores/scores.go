// Package scores is the scene that shows the high scores.
package scores

import (
	"slices"

	"parlour/engine/ranking"
	"parlour/engine/records"
	"parlour/engine/records/scores"
	"parlour/engine/session"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// leastTabWidth leaves room for a game's name and a tick.
const leastTabWidth = 150

type scene struct {
	shell   *shell.Shell
	records *records.Records
	games   session.Games // those that have high scores

	// Until the player chooses, the game and the page follow the latest score.
	hasChosen bool
	game      *session.Game
	table     string
	pager     ui.Pager
}

// New makes the scene.
func New(shell *shell.Shell, stored *records.Records, games session.Games) func() ui.Scene {
	ranked := slices.DeleteFunc(slices.Clone(games), func(g *session.Game) bool { return g.Ranking == nil })
	return func() ui.Scene {
		stored.Scores.Reload()
		return &scene{shell: shell, records: stored, games: ranked, game: ranked[0]}
	}
}

// Tick opens the game that was just played at the player's row, or else the first game that has scores.
func (c *scene) Tick() bool {
	if c.hasChosen {
		return false
	}
	all, played := c.records.ShownScores(), c.records.Scores.LastRecorded()
	for _, g := range c.games {
		switch {
		case played != nil && played.Game == g.Name:
			c.choose(g)
			c.table = played.Table
			c.pager.At = ranking.PlaceOf(g.Ranking.Sorted(all, g.Name, played.Table), played.ID) - 1
			return true
		case played == nil && ranking.Latest(all, g.Name).ID != "":
			c.choose(g)
			return true
		}
	}
	return false
}

func (c *scene) choose(g *session.Game) {
	c.hasChosen = true
	c.game = g
	c.pager = ui.Pager{}
}

func (c *scene) Describe(s *ui.Screen) {
	area := c.shell.PageBar(s, s.Translate("scores.title")).Inset(s.Spacing(8, 24))
	area = area.Centre(720, area.H)
	gap := s.Spacing(6, 14)

	all := scores.WithPresentNames(c.records.ShownScores(), c.records.Players.All())
	tables := c.game.Ranking.Tables(all, c.game.Name)
	shown := max(0, slices.Index(tables, c.table))
	controls := c.tabs(s)
	if len(tables) > 0 && c.game.Ranking.Table != nil {
		controls = append(controls, func(box ui.Rect) { c.describeTableChoice(s, box, tables, shown) })
	}
	height, addControls := s.Cells(leastTabWidth, controls...)(area.W, area.H)
	addControls(area.CutTop(height, gap))

	if len(tables) == 0 {
		c.describeNoScores(s, area)
		return
	}
	c.describeRows(s, area, c.game.Ranking.Sorted(all, c.game.Name, tables[shown]))
}

func (c *scene) tabs(s *ui.Screen) []func(ui.Rect) {
	var tabs []func(ui.Rect)
	for _, g := range c.games {
		tab := ui.Button{
			ID:    "tab-" + g.Name,
			Label: g.Title().In(s.Language),
			Value: ui.OnOff(g == c.game),
			Press: func() { c.choose(g) },
		}
		if g == c.game {
			tab.Style = ui.Primary
			tab.Icon = ui.IconTick
		}
		tabs = append(tabs, s.Cell(tab))
	}
	return tabs
}

func (c *scene) describeTableChoice(s *ui.Screen, box ui.Rect, tables []string, shown int) {
	name, _ := c.game.Ranking.Table(tables[shown])
	s.Stepper(box, ui.Stepper{
		ID:    "board",
		Label: s.Translate(c.game.Ranking.TableTitle),
		Value: name.In(s.Language),
		AtMin: shown == 0,
		AtMax: shown == len(tables)-1,
		Step: func(by int) {
			c.table = tables[shown+by]
			c.pager = ui.Pager{}
		},
	})
}

func (c *scene) describeNoScores(s *ui.Screen, area ui.Rect) {
	middle := area.Centre(420, 190)
	s.Draw(middle.CutTop(min(96, middle.H/2), 10), ui.IconTrophy, ui.Edge)
	text := s.Translate("scores.none-in", c.game.Title())
	s.Label("empty", middle, text, ui.TextStyle{Size: 20, Color: ui.SoftInk, Align: ui.Centre})
}
