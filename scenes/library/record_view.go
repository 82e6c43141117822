package library

import (
	"cmp"

	"parlour/engine/formats"
	"parlour/engine/ui"
)

func (r *recorder) describe(s *ui.Screen) {
	c := r.sheet
	count := max(c.at.Index+1, len(c.editor.set().Cards))
	turn := func(by int) { r.turnTo((c.at.Index + by + count) % count) }
	step := func(id, label string, icon *ui.Drawing, by int) ui.Button {
		return ui.Button{ID: id, Label: s.Translate(label), Icon: icon, IconOnly: true, Press: func() { turn(by) }}
	}
	steps := []ui.Button{
		step("next-card", "card.next", ui.IconDown, 1),
		step("previous-card", "card.previous", ui.IconUp, -1),
	}
	area := s.ShowSheet(ui.Sheet{
		ID:    recorderID,
		Title: s.Translate("card.title", c.at.Index+1, count),
		Back:  ui.Button{ID: "close", Label: s.Translate("button.close"), Press: r.leave},
		End:   append(steps, c.editor.historyButtons(s)...),
	})
	s.Page = turn

	gap := s.Spacing(8, 16)
	area = area.Inset(s.Spacing(10, 28)).Centre(1040, area.H)
	height := s.Spacing(290, 380)
	var controls ui.Rect
	if area.W > area.H {
		controls = area.CutRight(area.W*0.54, 2*gap).Centre(480, height)
	} else {
		controls = area.CutBottom(height, 2*gap).Centre(480, height)
	}
	r.describeCard(s, area.Centre(440, 480))
	r.describeControls(s, controls, gap)
}

func (r *recorder) describeCard(s *ui.Screen, box ui.Rect) {
	c := r.sheet
	card, side := c.card(), c.editor.set().RecordedSide()
	word := truncate(cmp.Or(card.Label(side), c.editor.cardName(c.at)), 2*longestSample)
	if card.Picture == nil {
		box = box.Centre(box.W, 0.7*box.W)
	}
	s.Add(ui.Node{ID: "record-word", Label: word, Language: c.editor.set().Language(side), Box: box})
	face := s.Tile(box, 20, ui.Plain, ui.Resting).Inset(s.Spacing(10, 20))
	if card.Picture != nil {
		s.Picture(face.CutTop(face.H*0.76, 4).Square(), 14, c.scene.Pictures.Get(card.Picture))
	}
	s.DrawTruncated(face, word, ui.TextStyle{Size: s.Spacing(32, 48), Bold: true, Align: ui.Centre})
	if card.Recording != nil {
		s.Draw(ui.Rect{X: box.Right() - 42, Y: box.Y + 14, W: 28, H: 28}, ui.IconSpeaker, ui.Green)
	}
}

func (r *recorder) describeControls(s *ui.Screen, box ui.Rect, gap float64) {
	canRecord := r.sheet.shell.Window.Device().OpenMicrophone != nil
	listen := ui.Button{
		ID:       "listen",
		Label:    s.Translate("speech.listen"),
		Icon:     ui.IconSpeaker,
		Disabled: r.audible() == nil,
		Press:    r.listen,
	}
	choose := ui.Button{ID: "choose-recording", Label: s.Translate("record.choose"), Icon: ui.IconFolder}
	choose = r.sheet.scene.pickButton(choose, formats.AcceptSounds)
	choose.Disabled = r.state == opening || r.state == capturing

	main, others := r.mainButton(s), []ui.Button{listen, choose}
	status := r.statusKey()
	switch {
	case !canRecord:
		main, others = choose, []ui.Button{listen}
		status = "record.elsewhere"
	case r.state == reviewing:
		others = []ui.Button{listen, r.startButton(s, "record-again", "record.again")}
	}
	s.Buttons(box.CutBottom(s.ButtonHeight(), gap), len(others), others...)
	s.MainButton(box.CutBottom(s.Spacing(84, 120), gap), main)
	if canRecord {
		r.paintMeter(s, box.CutBottom(s.Spacing(24, 36), gap))
	}
	style := ui.TextStyle{Size: s.Spacing(17, 22), Align: ui.Centre, Direction: ui.ByInterface}
	s.Label("record-status", box, s.Translate(status), style)
	s.Focus = main.ID
}

// mainButton is the next step. The focus follows it, so that one key or one switch records a whole set.
func (r *recorder) mainButton(s *ui.Screen) ui.Button {
	switch r.state {
	case opening, capturing:
		return ui.Button{ID: "stop", Label: s.Translate("record.stop"), Icon: ui.IconStop, Press: r.stop}
	case reviewing:
		return ui.Button{ID: "keep", Label: s.Translate("record.keep"), Icon: ui.IconTick, Press: r.keep}
	default:
		return r.startButton(s, "start-recording", "record.record")
	}
}

func (r *recorder) startButton(s *ui.Screen, id, label string) ui.Button {
	button := ui.Button{ID: id, Label: s.Translate(label), Icon: ui.IconMicrophone, Press: r.start}
	if r.microphone == nil {
		button.Gesture = ui.MicrophoneGesture
	}
	return button
}

func (r *recorder) statusKey() string {
	switch {
	case r.status != "":
		return r.status
	case r.state == opening:
		return "record.waiting"
	case r.state == capturing:
		return "record.speak"
	case r.state == reviewing:
		return "record.review"
	case r.sheet.card().Recording != nil:
		return "record.replaces"
	}
	return "record.ready"
}

// paintMeter shows the level as a row of bars. A lit bar is also taller, so that colour is not the only sign.
func (r *recorder) paintMeter(s *ui.Screen, box ui.Rect) {
	const bars = 24
	for i, bar := range box.Pad(8, 0).Grid(1, bars, 6) {
		color := ui.Edge
		if r.state == capturing && float64(i) <= r.level*bars {
			color = ui.Red
		} else {
			bar = bar.Centre(bar.W, bar.W)
		}
		s.Fill(bar, bar.W/2, color)
	}
}
