package shell

import (
	"parlour/engine/ui"
	"parlour/engine/voice"
)

// ListenButton is a button that speaks, or says why it cannot. Its node does not hold the text.
func (sh *Shell) ListenButton(s *ui.Screen, id string, u voice.Utterance) ui.Button {
	sh.Voice.Prepare()
	return ui.Button{
		ID: id, Label: s.Translate("speech.listen"), Icon: ui.IconSpeaker, Disabled: u.IsEmpty(),
		Press: func() { sh.Voice.Speak(u) },
	}
}
