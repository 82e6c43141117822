package memory

import (
	"strconv"

	"parlour/engine/game"
	"parlour/engine/ui"
)

// delays are the steps of the Time dialog, in seconds.
var delays = []float64{minDelay, 0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, maxDelay}

// BarButtons has Listen while a word is open. A found pair's dialog has its own.
func (b *board) BarButtons(s *ui.Screen, view game.View) []ui.Button {
	hasWord := b.Kind != picturePicture && !b.lastWord.IsEmpty() || b.lastWord.Recording != nil
	if !hasWord || s.Covered && b.pairsStay() {
		return nil
	}
	return []ui.Button{view.ListenButton(s, b.lastWord)}
}

func (b *board) SettingsItems(s *ui.Screen, view game.View) []ui.Button {
	return []ui.Button{
		{ID: "item-size", Label: s.Translate("memory.item-size"), Press: func() { view.Show(game.ShowOpening{}) }},
		{
			ID:    "item-time",
			Label: s.Translate("memory.item-time"),
			Press: func() { view.Show(game.Dialog(b.describeTime)) },
		},
	}
}

func (b *board) describeTime(s *ui.Screen, view game.View) {
	delay := delayKey.Get(b.table.Settings())
	stepper := ui.Stepper{
		ID:    "time",
		Label: s.Translate("memory.item-time"),
		Value: strconv.FormatFloat(delay, 'f', -1, 64),
		Shown: s.Translate("unit.seconds", delay),
		AtMin: delay <= minDelay,
		AtMax: delay >= maxDelay,
		Step:  func(by int) { view.Send(setDelay{ui.StepAmong(delays, delay, by)}) },
	}
	body := ui.Fixed(s.ButtonHeight()+6, func(box ui.Rect) { s.Stepper(box.Centre(340, box.H), stepper) })
	showPlainDialog(s, view, "time", s.Translate("memory.ask-time"), body)
}

func (b *board) setDelay(seconds float64) []game.Effect {
	delayKey.Set(b.table.Settings(), seconds)
	if b.Choices != nil {
		b.Choices.Delay = seconds
	}
	return []game.Effect{b.say("unit.seconds", seconds)}
}

// showPlainDialog adds a dialog whose only button is OK.
func showPlainDialog(s *ui.Screen, view game.View, id, title string, body ui.Block) {
	dismiss := func() { view.Show(game.CloseDialog{}) }
	s.ShowDialog(ui.Dialog{
		ID:      id,
		Title:   title,
		Back:    dismiss,
		Body:    []ui.Block{body},
		Buttons: []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: dismiss}},
	})
}
