package shell

import (
	"fmt"

	"parlour/engine/prefs"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

const holdID = "lock-hold"

func (sh *Shell) describeLock(s *ui.Screen) {
	s.Typed = sh.typeDigit
	s.Erase = sh.eraseDigit
	message := "lock.message"
	if sh.lock.wasWrong {
		message = "lock.wrong"
	}
	perRow := 6
	if s.Narrow() {
		perRow = 3
	}
	body := []ui.Block{
		s.Paragraph("message", s.Translate(message), s.Prose()),
		ui.Fixed(s.ButtonHeight(), func(box ui.Rect) { sh.describeSum(s, box) }),
		s.DigitPad("lock-key", perRow, sh.typeDigit, sh.eraseDigit),
	}
	if sh.Prefs.Lock() == prefs.HoldLock {
		body = append(body, ui.Fixed(ui.MinTouchSize, func(box ui.Rect) { sh.describeHold(s, box) }))
	}
	s.ShowDialog(ui.Dialog{
		ID:    "lock",
		Title: s.Translate("lock.title"),
		Focus: "lock-sum",
		Back:  sh.cancelLock,
		Body:  body,
		Buttons: []ui.Button{
			{ID: "ok", Label: s.Translate("button.ok"), Press: sh.checkSum},
			{ID: "cancel", Label: s.Translate("button.cancel"), Press: sh.cancelLock},
		},
	})
}

// describeSum adds the sum and the answer so far. It has the focus at first, so that Enter hands the answer in.
func (sh *Shell) describeSum(s *ui.Screen, box ui.Rect) {
	lock := &sh.lock
	s.Add(ui.Node{ID: "lock-sum", Label: sh.sumQuestion(), Value: lock.typed, Box: box, Radius: 12, Press: sh.checkSum})
	s.Fill(box, 12, ui.Blank)
	s.Outline(box, 12, 2, ui.Blue)
	answer := lock.typed
	if answer == "" {
		answer = "?"
	}
	style := ui.TextStyle{Size: 28, Bold: true, Align: ui.Centre, Direction: ui.LeftToRight}
	s.DrawText(box.Inset(3), fmt.Sprintf("%d × %d = %s", lock.factors[0], lock.factors[1], answer), style)
}

// describeHold adds the button for the long press, which fills while it is held.
func (sh *Shell) describeHold(s *ui.Screen, box ui.Rect) {
	label := s.Translate("lock.hold")
	s.Add(ui.Node{ID: holdID, Label: label, Box: box, Radius: 12, KeepsFocus: true, Press: func() {
		sh.Voice.Announce(sh.sumQuestion()) // Whoever cannot hold it is reminded of the other way.
	}})
	s.Fill(box, 12, ui.Cream)
	if sh.lock.heldSince != 0 {
		filled := box
		filled.W = max(24, box.W*tick.Progress(sh.lock.heldSince, s.Now, holdTicks))
		s.Fill(filled, 12, ui.PaleBlue)
	}
	s.Outline(box, 12, 2, ui.Edge)
	s.DrawText(box.Pad(10, 3), label, ui.TextStyle{Size: 17, Align: ui.Centre})
}
