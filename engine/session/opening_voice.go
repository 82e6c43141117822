package session

import (
	"parlour/engine/catalog"
	"parlour/engine/ui"
	"parlour/engine/voice"
)

// voiceRows says why a word that the game depends on would not be heard, and offers what helps.
func (o *opening) voiceRows(s *ui.Screen, word voice.Utterance) []ui.Row {
	word = o.form().inChosenLanguage(word)
	obstacle := o.scene.shell.Voice.Obstacle(word)
	if obstacle == nil {
		return nil
	}
	buttons := o.voiceButtons(s, word)
	add := func(row ui.Rect) {
		for _, button := range buttons {
			button.IconOnly = s.Narrow() && len(buttons) > 1
			width := s.Spacing(130, 190)
			if button.IconOnly {
				width = ui.MinTouchSize
			}
			s.Button(row.CutRight(width, 6), button)
		}
		text := s.Language.Explain(obstacle)
		s.Add(ui.Node{ID: "no-voice", Label: text, Box: row})
		s.Draw(row.CutLeft(20, 8), ui.IconWarning, ui.Red)
		s.DrawTruncated(row, text, ui.TextStyle{Size: s.Spacing(13, 18), Direction: ui.ByInterface})
	}
	return []ui.Row{{MinHeight: ui.MinTouchSize, MaxHeight: 56, Add: add}}
}

func (o *opening) voiceButtons(s *ui.Screen, word voice.Utterance) []ui.Button {
	var buttons []ui.Button
	set, shell := o.next.set, o.scene.shell
	isRecordable := set.Ref.Origin == catalog.Library && o.next.stock.Sides().Asked == set.RecordedSide()
	if isRecordable && !shell.Kiosk.On() {
		record := func() {
			o.scene.game.services.Record(set.Ref.Name, func() { o.scene.game.Enter(Entrance{Set: &set.Ref}) })
		}
		label := s.Translate("record.record")
		buttons = append(buttons, ui.Button{ID: "record-voice", Label: label, Icon: ui.IconMicrophone, Press: record})
	}
	if word.NeedsLanguage() {
		picked := func(code string) {
			table := o.form()
			table.chooseLanguage(word.Column, code)
			o.next.chosenLanguages = table.chosenLanguages
		}
		buttons = append(buttons, ui.Button{
			ID:    "word-language",
			Label: s.Translate("preview.which-language"),
			Icon:  ui.IconGlobe,
			Press: func() { shell.PickWordLanguage("", []string{word.Text}, picked) },
		})
	}
	return buttons
}
