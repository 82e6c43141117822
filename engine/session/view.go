package session

import (
	"parlour/engine/game"
	"parlour/engine/ui"
	"parlour/engine/voice"
)

// view is the game.View that a game's buttons act through.
type view struct{ scene *scene }

func (v view) Send(move game.Move) {
	if m := v.scene.match; m != nil {
		m.hasMoved = true
		m.apply(move)
	}
}

func (v view) Show(effect game.Effect) { v.scene.show(effect) }

func (v view) Leave() { v.scene.shell.GoToMenu() }

func (v view) ListenButton(s *ui.Screen, word voice.Utterance) ui.Button {
	t := v.scene.match.table
	return v.scene.shell.ListenButton(s, "listen", t.inChosenLanguage(word), func(code string) {
		t.chooseLanguage(word.Column, code)
	})
}

func (v view) ListenWholeButton(s *ui.Screen, word voice.Utterance) ui.Button {
	t := v.scene.match.table
	return v.scene.shell.ListenWholeButton(s, "listen", t.inChosenLanguage(word), func(code string) {
		t.chooseLanguage(word.Column, code)
	})
}

func (v view) NewGameButton(s *ui.Screen) ui.Button {
	return ui.Button{ID: "new-game", Label: s.Translate("bar.new-game"), Style: ui.Primary, Press: v.scene.newGame}
}

func (v view) LeaveButton(s *ui.Screen) ui.Button {
	shell := v.scene.shell
	if shell.CanQuit() {
		return ui.Button{ID: "quit", Label: s.Translate("bar.quit"), Press: shell.Quit}
	}
	return ui.Button{ID: "main-menu", Label: s.Translate("bar.back"), Press: shell.GoToMenu}
}

// NeedsKeys is always true in a kiosk, whose visitors must not get the system's keyboard.
func (v view) NeedsKeys(s *ui.Screen, field *ui.Field) bool {
	return s.NeedsKeys(field) || v.scene.shell.Kiosk.On()
}
