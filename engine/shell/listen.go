package shell

import (
	"parlour/engine/ui"
	"parlour/engine/voice"
)

// ListenButton is a button that speaks, or says why it cannot. Its node does not hold the text. If the word has no
// language, the button asks for one, and hands it to setLanguage.
func (sh *Shell) ListenButton(s *ui.Screen, id string, u voice.Utterance, setLanguage func(code string)) ui.Button {
	sh.Voice.Prepare()
	speakIn := func(code string) {
		if code == "" {
			return
		}
		setLanguage(code)
		u.Language = code
		sh.Voice.Speak(u)
	}
	press := func() {
		if u.NeedsLanguage() {
			sh.askLanguage(u.Text, speakIn)
		} else {
			sh.Voice.Speak(u)
		}
	}
	return ui.Button{
		ID:       id,
		Label:    s.Translate("speech.listen"),
		Icon:     ui.IconSpeaker,
		Disabled: u.IsEmpty(),
		Press:    press,
	}
}

// ListenWholeButton is a ListenButton that plays a recording to its end, and stops it at the next press.
func (sh *Shell) ListenWholeButton(s *ui.Screen, id string, u voice.Utterance, setLanguage func(string)) ui.Button {
	button := sh.ListenButton(s, id, u, setLanguage)
	if sh.Voice.IsPlayingWhole(u.Recording) {
		button.Label, button.Press = s.Translate("speech.stop"), sh.Voice.StopSpeaking
		button.Icon = ui.IconStop
	} else if u.Recording != nil {
		button.Press = func() { sh.Voice.PlayWhole(u) }
	}
	return button
}

// askLanguage asks which language a word is in, and offers the interface's first.
func (sh *Shell) askLanguage(word string, picked func(code string)) {
	sh.Stage.Open(func(s *ui.Screen) {
		code := string(s.Language)
		own := ui.Button{ID: "own-language", Label: WordLanguageName(s.Language, code), Press: func() {
			sh.Stage.Close()
			picked(code)
		}}
		other := ui.Button{ID: "other-language", Label: s.Translate("speech.other-language"), Press: func() {
			sh.Stage.Close()
			sh.PickWordLanguage("", []string{word}, picked)
		}}
		s.ShowDialog(ui.Dialog{
			ID:    "word-language",
			Title: s.Translate("preview.pick-language"),
			Width: 640,
			Back:  sh.Stage.Close,
			Body:  []ui.Block{s.Paragraph("message", s.Translate("speech.no-language"), s.Prose())},
			Buttons: []ui.Button{
				own,
				other,
				{ID: "cancel", Label: s.Translate("button.cancel"), Press: sh.Stage.Close},
			},
		})
	})
}
