package session

import (
	"fmt"

	"parlour/engine/game"
	"parlour/engine/sound"
	"parlour/engine/ui"
)

// perform carries out an effect of a move.
func (m *match) perform(effect game.Effect) {
	switch effect := effect.(type) {
	case game.Timer:
		m.timer = effect
	case game.Sound:
		if sound.Name(effect) != sound.No || !m.table.Gentle() {
			m.scene.show(effect)
		}
	case game.Answer:
		m.table.record(effect)
	case game.NeedPictures:
		m.pictures = newPictureWatch(effect)
	default:
		m.scene.show(effect)
	}
}

// show carries out an effect that needs no game in progress.
func (sc *scene) show(effect game.Effect) {
	stage, voice := sc.shell.Stage, sc.shell.Voice
	switch effect := effect.(type) {
	case game.Sound:
		voice.Play(sound.Name(effect))
	case game.Say:
		voice.Announce(string(effect))
	case game.Toast:
		sc.shell.Notices.Toast(string(effect))
	case game.Speak:
		sc.speak(effect)
	case game.Celebrate:
		sc.shell.Notices.Celebrate()
	case game.FitWindow:
		sc.fitWindow(effect)
	case game.NewScreen:
		stage.CloseAll()
	case game.Focus:
		stage.Focus(string(effect))
	case game.Dialog:
		stage.Open(func(s *ui.Screen) { effect(s, view{sc}) })
	case game.CloseDialog:
		stage.Close()
	case game.Text:
		ui.ShowText(stage, effect.ID, effect.Title, effect.Text)
	case game.Prompt:
		ui.Ask(stage, ui.Prompt(effect))
	case game.Pick:
		ui.Pick(stage, effect.ID, effect.Title, effect.Options, effect.Current, effect.Picked)
	case game.ShowOpening:
		sc.showOpening()
	default:
		sc.shell.Notices.Report(fmt.Errorf("%s asked for %T, which is no effect", sc.game.Name, effect))
	}
}

func (sc *scene) speak(effect game.Speak) {
	if sc.match != nil {
		effect.Word = sc.match.table.inChosenLanguage(effect.Word)
	}
	switch {
	case effect.Always:
		sc.shell.Voice.Speak(effect.Word)
	case effect.Whole && effect.Word.Recording != nil && sc.shell.Voice.Obstacle(effect.Word) == nil:
		sc.shell.Voice.PlayWhole(effect.Word)
	case effect.PlaysRecording || effect.Whole:
		sc.shell.Voice.PlayRecordingOrSpeak(effect.Word)
	default:
		sc.shell.Voice.SpeakIfEnabled(effect.Word)
	}
}

func (sc *scene) fitWindow(size game.FitWindow) {
	window := sc.shell.Window
	window.Fit(size(window.MaxSize()))
}
