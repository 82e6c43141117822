// Package scores is the scene that shows the high scores.
package scores

import (
	"strconv"

	"parlour/engine"
	"parlour/engine/rules/scores"
	"parlour/engine/storage"
	"parlour/engine/ui"
)

type scene struct {
	stage  *engine.Stage
	keeper *storage.Keeper
	memory bool // its tab is open, not Hangman's
	board  int  // an index among the boards that have results
	pager  ui.Pager
}

// New makes the scene.
func New(stage *engine.Stage, keeper *storage.Keeper) engine.Factory {
	return func(engine.Entrance) engine.Scene {
		keeper.Reload()
		return &scene{stage: stage, keeper: keeper}
	}
}

func (c *scene) Tick() bool { return false }

// deletes reports whether a kiosk's operator is here.
func (c *scene) deletes() bool { return c.stage.Kiosk() && !c.stage.Visitor() }

func (c *scene) Describe(s *ui.Screen) {
	gap := s.Spacing(6, 14)
	area := c.stage.PageBar(s, s.Say("scores.title")).Inset(s.Spacing(8, 24))
	area = area.Centre(720, area.H)
	table := c.keeper.Scores()
	rows := table.Runs()
	controls := []func(ui.Rect){func(box ui.Rect) {
		s.Buttons(box, 2, c.tab("tab-hangman", s.Say("hangman.title"), false), c.tab("tab-memory", s.Say("memory.title"), true))
	}}
	if c.memory {
		rows = nil
	}
	if boards := table.Boards(); c.memory && len(boards) > 0 {
		at := min(c.board, len(boards)-1)
		rows = table.On(boards[at])
		controls = append(controls, func(box ui.Rect) {
			s.Stepper(box, ui.Stepper{
				ID: "board", Label: s.Say("scores.board"), Value: s.Say("memory.board", boards[at].Rows, boards[at].Columns),
				AtLeast: at == 0, AtTop: at == len(boards)-1, Step: func(by int) { c.board, c.pager = at+by, ui.Pager{} },
			})
		})
	}
	height, addControls := s.Cells(300, controls...)(area.W, area.H)
	addControls(area.CutTop(height, gap))
	if len(rows) == 0 {
		middle := area.Centre(420, 190)
		s.Draw(middle.CutTop(96, 10), ui.IconTrophy, ui.Edge)
		s.Label("empty", middle, s.Say("scores.none"), ui.Type{Size: 20, Color: ui.SoftInk, Align: ui.Centre})
		return
	}
	if c.deletes() {
		defer s.Button(area.CutBottom(ui.Finger, gap).Centre(300, ui.Finger), ui.Button{
			ID: "delete-all", Label: s.Say("scores.delete-all"), Icon: ui.IconBin,
			Press: func() { c.askDelete(c.stage.Text("scores.ask-delete-all", len(rows)), rows...) },
		})
	}
	latest := table.All()[len(table.All())-1].ID
	ui.Show(area, s.Paged(&c.pager, ui.Items{
		ID: "page", Count: len(rows), Width: area.W, Height: s.Spacing(ui.Finger, 48),
		Add: func(i int, box ui.Rect) { c.describeRow(s, box, i+1, rows[i], rows[i].ID == latest) },
	}))
}

func (c *scene) tab(id, label string, memory bool) ui.Button {
	button := ui.Button{ID: id, Label: label, Value: ui.OnOff(c.memory == memory), Press: func() { c.memory, c.pager = memory, ui.Pager{} }}
	if c.memory == memory {
		button.Finish, button.Icon = ui.Primary, ui.IconTick
	}
	return button
}

func (c *scene) describeRow(s *ui.Screen, box ui.Rect, place int, score *scores.Score, latest bool) {
	number, label := strconv.Itoa(place), score.Row(place).In(s.Language)
	if c.deletes() {
		defer s.Button(box.CutRight(box.H, 6), ui.Button{
			ID: "delete-" + number, Label: s.Say("button.delete") + ": " + label, Icon: ui.IconBin, IconOnly: true,
			Press: func() { c.askDelete(label, score) },
		})
	}
	node := ui.Node{ID: "score-" + number, Label: label, Value: strconv.Itoa(score.Points), Box: box}
	result, detail := s.Say("unit.points", score.Points), s.Say("unit.games", score.Games)
	if c.memory {
		result, detail, node.Value = s.Say("unit.guesses", score.Guesses), "", strconv.Itoa(score.Guesses)
		if place == 1 {
			detail, node.Label = s.Say("scores.best"), label+", "+s.Say("scores.best")
		}
	}
	s.Add(node)
	s.Fill(box, 12, map[bool]ui.Color{true: ui.Yellow, false: ui.Paper}[place == 1])
	if latest {
		s.Outline(box, 12, 2, ui.Blue)
	}
	size := s.Spacing(16, 20)
	box = box.Pad(s.Spacing(8, 16), 0)
	rank := ui.Type{Size: size, Bold: true, Color: ui.SoftInk, Align: ui.Centre}
	s.Text(box.CutLeft(max(size*1.3, rank.Width(number)), 8), number, rank)
	s.Text(box.CutRight(s.Spacing(66, 110), 4), detail, ui.Type{Size: size - 3, Color: ui.SoftInk, Align: ui.Right})
	total := ui.Type{Size: size, Bold: true, Align: ui.Right}
	s.Text(box.CutRight(total.Width(result), 8), result, total)
	name := ui.Type{Size: size, Bold: true}
	if starred := name.Width(score.Name) + size + 7; place == 1 && starred <= box.W {
		box.W = starred
		s.Draw(box.CutRight(size, 6), ui.IconStar, ui.Ink)
	}
	s.Text(box, score.Name, name)
}

func (c *scene) askDelete(what string, rows ...*scores.Score) {
	c.stage.Confirm(what, func() {
		ids := make([]string, len(rows))
		for i, row := range rows {
			ids[i] = row.ID
		}
		c.keeper.Delete(ids...)
	})
}
