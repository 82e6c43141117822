package wordsearch

import (
	"math"
	"sync"

	"parlour/engine/game"
	"parlour/engine/lettergrid"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// levelTiles is the levels as the opening screen shows them.
var levelTiles = []struct {
	level lettergrid.Level
	title string
	color ui.Color
}{
	{lettergrid.Easy, "wordsearch.easy", ui.Green},
	{lettergrid.Medium, "wordsearch.medium", ui.Blue},
	{lettergrid.Hard, "wordsearch.hard", ui.Red},
}

// levelPicture names the picture of a level, for words that are read from one side.
type levelPicture struct {
	level       lettergrid.Level
	rightToLeft bool
}

// levelPictures draws them only once, since the painter knows a drawing by its address.
var levelPictures = sync.OnceValue(func() map[levelPicture]*ui.Drawing {
	drawings := map[levelPicture]*ui.Drawing{}
	for _, tile := range levelTiles {
		for _, picture := range []levelPicture{{tile.level, false}, {tile.level, true}} {
			drawings[picture] = picture.draw()
		}
	}
	return drawings
})

// draw makes an arrow for each way that the words run.
func (p levelPicture) draw() *ui.Drawing {
	const barbAngle = 0.75 * math.Pi
	step := func(from ui.Point, angle, distance float64) ui.Point {
		return ui.Point{X: from.X + distance*math.Cos(angle), Y: from.Y + distance*math.Sin(angle)}
	}
	tail, length := ui.Point{X: 22, Y: 22}, 60.0
	if p.level == lettergrid.Hard {
		tail, length = ui.Point{X: 50, Y: 50}, 46
	}
	along := 1.0
	if p.rightToLeft {
		tail.X, along = 100-tail.X, -1
	}
	var lines [][]ui.Point
	for _, direction := range p.level.Directions() {
		angle := math.Atan2(float64(direction.Down), along*float64(direction.Along))
		tip := step(tail, angle, length)
		head := []ui.Point{step(tip, angle-barbAngle, length/4), tip, step(tip, angle+barbAngle, length/4)}
		lines = append(lines, []ui.Point{tail, tip}, head)
	}
	return ui.Stroke(length/7, lines...)
}

// Controls adds to the opening screen the level, and what the list shows.
func (st *stock) Controls(s *ui.Screen, form game.Form) game.Controls {
	row := st.levelsRow(s, form)
	if objection := st.Objection(form); objection != "" {
		style := ui.TextStyle{Size: s.Spacing(15, 20), Color: ui.DeepRed, Align: ui.Centre}
		row.Add = func(box ui.Rect) { s.Label("message", box, objection, style) }
	}
	return game.Controls{Rows: []ui.Row{row}, More: st.listChoice(s, form)}
}

func (st *stock) levelsRow(s *ui.Screen, form game.Form) ui.Row {
	var modes []widget.Mode
	for _, tile := range levelTiles {
		level := string(tile.level)
		modes = append(modes, widget.Mode{
			ID:       "level-" + level,
			Title:    s.Translate(tile.title),
			Icon:     levelPictures()[levelPicture{tile.level, st.letters.RightToLeft()}],
			Color:    tile.color,
			IsChosen: level == levelKey.Get(form.Settings()),
			Press:    func() { levelKey.Set(form.Settings(), level) },
		})
	}
	return widget.ModesRow(s, modes)
}

// listChoice has the button "clues", unless the set has nothing but words.
func (st *stock) listChoice(s *ui.Screen, form game.Form) []ui.QuietButton {
	options := []ui.Option{{ID: listsWords, Label: s.Translate("wordsearch.list-words")}}
	if st.hasHints {
		options = append(options, ui.Option{ID: listsHints, Label: s.Translate("wordsearch.list-hints")})
	}
	if st.hasPictures {
		options = append(options, ui.Option{ID: listsPictures, Label: s.Translate("wordsearch.list-pictures")})
	}
	if len(options) == 1 {
		return nil
	}
	pick := game.Pick{
		ID:      "clues",
		Title:   s.Translate("wordsearch.list-shows"),
		Options: options,
		Current: st.listed(form),
		Picked:  func(value string) { listKey.Set(form.Settings(), value) },
	}
	button := s.QuietChoice(pick.ID, pick.Title, ui.LabelOf(options, pick.Current), func() { form.Show(pick) })
	button.Label = button.Spoken // "Words" alone would not say what it is the choice of.
	button.Value = pick.Current
	return []ui.QuietButton{button}
}
