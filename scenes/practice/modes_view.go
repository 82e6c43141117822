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
	{learning, "modes.learn", ui.IconBulb, ui.Blue},
	{spelling, "modes.spell", ui.IconPencil, ui.Green},
	{listening, "modes.listen", ui.IconSpeaker, ui.Red},
}

// modesRow is the choice of mode. One that cannot work is pale, and a press on it tells why.
func (l *lesson) modesRow(s *ui.Screen, form game.Form) ui.Row {
	var modes []widget.Mode
	for _, tile := range modeTiles {
		mode := widget.Mode{ID: "mode-" + tile.mode, Title: s.Translate(tile.title), Icon: tile.icon, Color: tile.color}
		mode.IsChosen = tile.mode == l.mode(form)
		mode.Press = func() { modeKey.Set(form.Settings(), tile.mode) }
		if obstacle := l.obstacle(tile.mode); obstacle != "" {
			why := game.Text{ID: "mode-obstacle", Title: mode.Title, Text: s.Translate(obstacle)}
			mode.Press = func() { form.Show(why) }
			mode.IsPale = true
		}
		modes = append(modes, mode)
	}
	return widget.ModesRow(s, modes)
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
