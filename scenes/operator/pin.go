package operator

import (
	"strings"

	"parlour/engine/prefs"
	"parlour/engine/ui"
)

var pinStyle = ui.TextStyle{Size: 28, Bold: true, Align: ui.Centre}

func (g *Guard) tryPin() {
	if g.lock.TicksToWait(g.now) > 0 || len(g.typed) == 0 {
		return
	}
	if g.lock.Try(string(g.typed), prefs.Pin.Get(g.shell.Prefs), g.now) {
		g.openPanel()
	} else {
		g.shell.Voice.AnnounceText("pin.wrong")
	}
	g.typed = nil
}

func (g *Guard) typeDigit(digit rune) {
	const longest = 64
	// Digits typed during a lockout are not shown, so keeping them would spoil the next attempt.
	if g.lock.TicksToWait(g.now) == 0 {
		g.typed = append(g.typed[:min(len(g.typed), longest)], digit)
	}
}

func (g *Guard) describePin(s *ui.Screen) {
	s.Typed = g.typeDigit
	s.Erase = func() { g.typed = g.typed[:max(0, len(g.typed)-1)] }
	cancel := func() { g.operatorDialog = nil }
	shown := strings.Repeat("•", min(len(g.typed), 16))
	style := pinStyle
	wait := g.lock.TicksToWait(g.now)
	if wait > 0 {
		shown = s.Translate("pin.wait", seconds(wait))
		style = ui.TextStyle{Size: 16, Color: ui.Red, Align: ui.Centre}
	}
	s.ShowDialog(ui.Dialog{
		ID:    "pin",
		Title: s.Translate("pin.title"),
		Width: 400,
		Focus: "pin",
		Back:  cancel,
		Body:  pinPad(s, shown, style, g.tryPin),
		Buttons: []ui.Button{
			{ID: "ok", Label: s.Translate("button.ok"), Disabled: wait > 0, Press: g.tryPin},
			{ID: "cancel", Label: s.Translate("button.cancel"), Press: cancel},
		},
	})
}

// pinPad is what has been typed, above the keys. They type as the screen's keyboard does.
func pinPad(s *ui.Screen, shown string, style ui.TextStyle, enter func()) []ui.Block {
	display := ui.Fixed(ui.MinTouchSize, func(box ui.Rect) {
		s.Add(ui.Node{
			ID:     "pin",
			Label:  s.Language.Labelled(s.Translate("pin.title"), shown),
			Box:    box,
			Radius: 12,
			Press:  enter,
		})
		s.Fill(box, 12, ui.White)
		s.Outline(box, 12, 2, ui.Blue)
		s.DrawText(box.Pad(8, 0), shown, style)
	})
	perRow := 3
	if s.Short() {
		perRow = 6
	}
	return []ui.Block{display, s.DigitPad("pin-key", perRow, s.Typed, s.Erase)}
}
