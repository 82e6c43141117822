package practice

import (
	"parlour/engine/game"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// modeTiles is the modes as the opening screen shows them.
var modeTiles = []struct {
	mode, title string
	icon        *ui.Drawing
	color       ui.Color
}{
	{learning, "practice.mode-learn", ui.IconBulb, ui.Blue},
	{spelling, "practice.mode-spell", ui.IconPencil, ui.Green},
	{listening, "practice.mode-listen", ui.IconSpeaker, ui.Red},
}

// modesRow is the choice of mode. One that cannot work is pale, and a press on it tells why.
func (l *lesson) modesRow(s *ui.Screen, form game.Form) ui.Row {
	add := func(row ui.Rect) {
		for i, box := range row.Grid(1, len(modeTiles), s.Spacing(6, 14)) {
			tile := modeTiles[i]
			title, color := s.Translate(tile.title), tile.color
			node := ui.Node{ID: "mode-" + tile.mode, Label: title, Box: box}
			node.Press = func() { modeKey.Set(form.Settings(), tile.mode) }
			if obstacle := l.obstacle(tile.mode); obstacle != "" {
				why := game.Text{ID: "mode-obstacle", Title: title, Text: s.Translate(obstacle)}
				node.Press = func() { form.Show(why) }
				color = ui.Edge
			}
			isChosen := tile.mode == l.mode(form)
			widget.PaintMode(s, widget.ChoiceTile(s, node, isChosen), title, tile.icon, color)
			widget.MarkChosen(s, box, isChosen)
		}
	}
	return ui.Row{MinHeight: ui.MinTouchSize, MaxHeight: s.Spacing(84, 100), Add: add}
}

// describeListening gives nearly all the room to the pictures. Above them a large button says the word again.
func (r *round) describeListening(s *ui.Screen, area ui.Rect, view game.View) {
	gap := s.Spacing(8, 22)
	top := area.CutTop(max(ui.MinTouchSize+20, area.H*0.22), gap)
	r.question.describeTask(s, top.CutBottom(18, 2))
	top = top.Centre(520, top.H)

	prompt := ui.Node{
		ID:    "prompt",
		Label: r.promptLabel(s.Language),
		Value: r.promptText(),
		Box:   top.CutLeft(top.W/2, gap),
	}
	s.Add(prompt)
	s.DrawTruncated(prompt.Box, prompt.Label, widget.LargestType(s.Spacing(24, 36), prompt.Box, prompt.Label))

	listen := view.ListenButton(s, r.utterance())
	touch := s.Add(ui.Node{ID: listen.ID, Label: listen.Label, Box: top, Radius: 18, Press: listen.Press})
	face := s.Tile(top, 18, ui.Chosen, touch)
	s.Draw(face.Inset(face.H/6).Square(), ui.IconSpeaker, ui.Ink)
	r.describeAnswers(s, area, view)
}
