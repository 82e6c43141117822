package practice

import (
	"parlour/engine/game"
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

// Controls adds to the opening screen the mode, and for Learn how the set is asked and answered.
func (l *lesson) Controls(s *ui.Screen, form game.Form) game.Controls {
	rows := []ui.Row{l.modesRow(s, form)}
	if mode := l.mode(form); mode != learning {
		return game.Controls{Rows: rows, Spoken: l.firstUnrecorded(mode)}
	}
	var choices []ui.QuietButton
	if l.hasHints {
		choices = append(choices, l.wayChoice(s, form))
	}
	choices = append(choices, settingChoice(s, form, secondKey, game.Pick{
		ID:      "second",
		Title:   s.Translate("practice.second"),
		Current: secondKey.Get(form.Settings()),
		Options: []ui.Option{
			{ID: typing, Label: s.Translate("practice.second-type")},
			{ID: choosing, Label: s.Translate("practice.second-choose")},
		},
	}))
	return game.Controls{Rows: rows, More: choices}
}

func (l *lesson) wayChoice(s *ui.Screen, form game.Form) ui.QuietButton {
	word := l.set.SideName(l.word, s.Language)
	hint := l.set.SideName(l.hint, s.Language)
	learnt, _ := form.Progress()
	return settingChoice(s, form, wayKey, game.Pick{
		ID:      "way",
		Title:   s.Translate("modes.direction"),
		Current: l.wayFor(wayKey.Get(form.Settings()), learnt),
		Options: []ui.Option{
			{ID: forward, Label: s.Translate("modes.sides", hint, word)},
			{ID: backward, Label: s.Translate("modes.sides", word, hint)},
			{ID: bothWays, Label: s.Translate("practice.way-both")},
			{ID: byEar, Label: s.Translate("practice.way-ear")},
		},
	})
}

func settingChoice(s *ui.Screen, form game.Form, key prefs.Key[string], pick game.Pick) ui.QuietButton {
	pick.Picked = func(value string) { key.Set(form.Settings(), value) }
	button := s.QuietChoice(pick.ID, pick.Title, ui.LabelOf(pick.Options, pick.Current), func() { form.Show(pick) })
	button.Value = pick.Current
	return button
}
