// Package scores is the scene that shows the high scores.
package scores

import (
	"cmp"
	"slices"
	"strconv"

	"parlour/engine/game"
	"parlour/engine/records"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

type scene struct {
	*shell.Shell
	scores *records.Scores
	games  []game.Game // those with a ranking

	// Until the player chooses, the tab and the page follow the latest result.
	chosen bool
	tab    int
	table  string
	pager  ui.Pager
}

// New makes the scene.
func New(shell *shell.Shell, scores *records.Scores, games []game.Game) func() ui.Scene {
	ranked := slices.DeleteFunc(slices.Clone(games), func(g game.Game) bool { return g.Ranking == nil })
	return func() ui.Scene {
		scores.Reload()
		return &scene{Shell: shell, scores: scores, games: ranked}
	}
}

// Tick opens the game that was just played at the player's row, or else the first game with results.
func (c *scene) Tick() bool {
	if c.chosen {
		return false
	}
	played := c.scores.LastRecorded()
	for i, g := range c.games {
		if played != nil && played.Game == g.Name {
			c.chosen, c.tab, c.table, c.pager.At = true, i, played.Table, g.Scores.Place(played.Table, played.ID)-1
		} else if played == nil && !c.chosen && len(g.Scores.Tables()) > 0 {
			c.chosen, c.tab = true, i
		}
	}
	return c.chosen
}

func (c *scene) Describe(s *ui.Screen) {
	gap := s.Spacing(6, 14)
	area := c.PageBar(s, s.Translate("scores.title")).Inset(s.Spacing(8, 24))
	area = area.Centre(720, area.H)
	shown := c.games[c.tab]
	controls := []func(ui.Rect){func(box ui.Rect) { s.Buttons(box, len(c.games), c.tabs(s)...) }}
	var rows []*game.Result
	if tables := shown.Scores.Tables(); len(tables) > 0 {
		at := max(0, slices.Index(tables, c.table))
		if rows = shown.Scores.In(tables[at]); shown.Ranking.Table != nil {
			name, _ := shown.Ranking.Table(tables[at])
			controls = append(controls, func(box ui.Rect) {
				s.Stepper(box, ui.Stepper{
					ID: "board", Label: s.Translate(shown.Ranking.TableTitle), Value: name.In(s.Language),
					AtLeast: at == 0, AtTop: at == len(tables)-1, Step: func(by int) { c.table, c.pager = tables[at+by], ui.Pager{} },
				})
			})
		}
	}
	height, addControls := s.Cells(300, controls...)(area.W, area.H)
	addControls(area.CutTop(height, gap))
	if len(rows) == 0 {
		middle := area.Centre(420, 190)
		s.Draw(middle.CutTop(96, 10), ui.IconTrophy, ui.Edge)
		s.Label("empty", middle, s.Translate("scores.none-in", s.Translate(shown.Title)), ui.Type{Size: 20, Color: ui.SoftInk, Align: ui.Centre})
		return
	}
	if c.Kiosk.Operating() {
		defer s.Button(area.CutBottom(ui.Finger, gap).Centre(300, ui.Finger), ui.Button{
			ID: "delete-all", Label: s.Translate("scores.delete-all"), Icon: ui.IconBin,
			Press: func() { c.askDelete(c.Prefs.Translate("scores.ask-delete-all", len(rows)), rows...) },
		})
	}
	latest := cmp.Or(c.scores.LastRecorded(), shown.Scores.Latest()).ID
	ui.Show(area, s.Paged(&c.pager, ui.Items{
		ID: "page", Count: len(rows), Width: area.W, Height: s.Spacing(ui.Finger, 48),
		Add: func(i int, box ui.Rect) { c.describeRow(s, box, i+1, rows[i], rows[i].ID == latest) },
	}))
}

func (c *scene) tabs(s *ui.Screen) (tabs []ui.Button) {
	for i, g := range c.games {
		tab := ui.Button{ID: "tab-" + g.Name, Label: s.Translate(g.Title), Value: ui.OnOff(c.tab == i), Press: func() {
			c.chosen, c.tab, c.pager = true, i, ui.Pager{}
		}}
		if c.tab == i {
			tab.Finish, tab.Icon = ui.Primary, ui.IconTick
		}
		tabs = append(tabs, tab)
	}
	return tabs
}

func (c *scene) describeRow(s *ui.Screen, box ui.Rect, place int, score *game.Result, latest bool) {
	ranking := c.games[c.tab].Ranking
	number, label := strconv.Itoa(place), ranking.Row(place, score).In(s.Language)
	if c.Kiosk.Operating() {
		defer s.Button(box.CutRight(box.H, 6), ui.Button{
			ID: "delete-" + number, Label: s.Language.Labelled(s.Translate("button.delete"), label), Icon: ui.IconBin, IconOnly: true,
			Press: func() { c.askDelete(label, score) },
		})
	}
	node := ui.Node{ID: "score-" + number, Label: label, Value: strconv.Itoa(score.Value), Box: box}
	result, detail := s.Translate(ranking.Value, score.Value), ""
	if ranking.Detail != "" {
		detail = s.Translate(ranking.Detail, score.Rounds)
	} else if ranking.MarksBest && place == 1 {
		detail, node.Label = s.Translate("scores.best"), label+", "+s.Translate("scores.best")
	}
	s.Add(node)
	s.Fill(box, 12, map[bool]ui.Color{true: ui.Yellow, false: ui.Paper}[place == 1])
	if latest {
		s.Outline(box, 12, 2, ui.Blue)
	}
	size := s.Spacing(16, 20)
	box = box.Pad(s.Spacing(8, 16), 0)
	rank := ui.Type{Size: size, Bold: true, Color: ui.SoftInk, Align: ui.Centre}
	s.DrawText(box.CutLeft(max(size*1.3, rank.Width(number)), 8), number, rank)
	s.DrawText(box.CutRight(s.Spacing(66, 110), 4), detail, ui.Type{Size: size - 3, Color: ui.SoftInk, Align: ui.Right})
	total := ui.Type{Size: size, Bold: true, Align: ui.Right}
	s.DrawText(box.CutRight(total.Width(result), 8), result, total)
	name := ui.Type{Size: size, Bold: true}
	if starred := name.Width(score.Name) + size + 7; place == 1 && starred <= box.W {
		box.W = starred
		s.Draw(box.CutRight(size, 6), ui.IconStar, ui.Ink)
	}
	s.DrawText(box, score.Name, name)
}

func (c *scene) askDelete(what string, rows ...*game.Result) {
	ui.Confirm(c.Stage, what, func() {
		ids := make([]string, len(rows))
		for i, row := range rows {
			ids[i] = row.ID
		}
		c.scores.Delete(ids...)
	})
}
