package wordsearch

import (
	"math"

	"parlour/engine/game"
	"parlour/engine/lettergrid"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// levelTiles is the levels as the opening screen shows them. Each picture has the ways that its words run.
var levelTiles = []struct {
	level   lettergrid.Level
	title   string
	picture *ui.Drawing
	color   ui.Color
}{
	{lettergrid.Easy, "wordsearch.easy", arrows(lettergrid.Easy, 22, 60), ui.Green},
	{lettergrid.Medium, "wordsearch.medium", arrows(lettergrid.Medium, 22, 60), ui.Blue},
	{lettergrid.Hard, "wordsearch.hard", arrows(lettergrid.Hard, 50, 46), ui.Red},
}

// arrows draws an arrow for each of a level's directions, from a point on the sheet's diagonal.
func arrows(level lettergrid.Level, from, length float64) *ui.Drawing {
	const barbAngle = 0.75 * math.Pi
	step := func(p ui.Point, angle, distance float64) ui.Point {
		return ui.Point{X: p.X + distance*math.Cos(angle), Y: p.Y + distance*math.Sin(angle)}
	}
	var lines [][]ui.Point
	for _, direction := range level.Directions() {
		angle := math.Atan2(float64(direction.Down), float64(direction.Along))
		tail := ui.Point{X: from, Y: from}
		tip := step(tail, angle, length)
		head := []ui.Point{step(tip, angle-barbAngle, length/4), tip, step(tip, angle+barbAngle, length/4)}
		lines = append(lines, []ui.Point{tail, tip}, head)
	}
	return ui.Stroke(length/7, lines...)
}

// Controls adds to the opening screen the level, and what the list shows.
func (st *stock) Controls(s *ui.Screen, form game.Form) game.Controls {
	row := levelsRow(s, form)
	if objection := st.Objection(form); objection != "" {
		style := ui.TextStyle{Size: s.Spacing(15, 20), Color: ui.DeepRed, Align: ui.Centre}
		row.Add = func(box ui.Rect) { s.Label("message", box, objection, style) }
	}
	return game.Controls{Rows: []ui.Row{row}, More: st.listChoice(s, form)}
}

func levelsRow(s *ui.Screen, form game.Form) ui.Row {
	add := func(row ui.Rect) {
		for i, box := range row.Grid(1, len(levelTiles), s.Spacing(6, 14)) {
			tile := levelTiles[i]
			level, title := string(tile.level), s.Translate(tile.title)
			node := ui.Node{ID: "level-" + level, Label: title, Box: box}
			node.Press = func() { levelKey.Set(form.Settings(), level) }
			isChosen := level == levelKey.Get(form.Settings())
			widget.PaintMode(s, widget.ChoiceTile(s, node, isChosen), title, tile.picture, tile.color)
			widget.MarkChosen(s, box, isChosen)
		}
	}
	return ui.Row{MinHeight: ui.MinTouchSize, MaxHeight: s.Spacing(84, 100), Add: add}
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
	button.Value = pick.Current
	return []ui.QuietButton{button}
}
