package operator

import (
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

// longestNewPin is as many digits as the display has room for.
const longestNewPin = 12

// starter is the dialog that shows the way out of a kiosk, and then starts it.
type starter struct {
	guard       *Guard
	alsoAtStart bool
}

// AskToStart opens the dialog that turns the program into a kiosk.
func (g *Guard) AskToStart() {
	d := &starter{guard: g, alsoAtStart: true}
	g.shell.Stage.Open(d.describe)
}

func (d *starter) describe(s *ui.Screen) {
	shell := d.guard.shell
	pin := prefs.Pin.Get(shell.Prefs)
	start := ui.Button{ID: "start", Label: s.Translate("start-kiosk.go"), Press: d.start}
	choosePin := ui.Button{ID: "kiosk-pin", Label: s.Translate("start-kiosk.choose-pin"), Press: d.guard.AskNewPin}
	cancel := ui.Button{ID: "cancel", Label: s.Translate("button.cancel"), Press: shell.Stage.Close}
	buttons := []ui.Button{start, choosePin, cancel}
	lock := s.Translate("start-kiosk.then-pin", pin)
	if pin == "" {
		start.Label = s.Translate("start-kiosk.without-pin")
		buttons = []ui.Button{choosePin, start, cancel}
		lock = s.Translate("start-kiosk.no-pin")
	}
	body := []ui.Block{wayOut(s, s.Translate("start-kiosk.corner")+"\n"+lock)}
	if offer := d.offer(s); offer != "" {
		body = append(body, s.Paragraph("offer", offer, s.Prose()))
	}
	s.ShowDialog(ui.Dialog{
		ID:      "start-kiosk",
		Title:   s.Translate("start-kiosk.title"),
		Width:   720,
		Back:    shell.Stage.Close,
		Body:    append(body, d.laterStarts(s)),
		Buttons: buttons,
	})
}

// wayOut is a picture of the corner to hold, with a text beside it, or under it on a narrow screen.
func wayOut(s *ui.Screen, text string) ui.Block {
	style := s.Prose()
	style.Bold = true
	words := s.Paragraph("way-out", text, style)
	if s.Narrow() && !s.Short() {
		return ui.Stack(10, ui.Fixed(s.Area.H/8, func(box ui.Rect) { paintCorner(s, box) }), words)
	}
	return func(width, room float64) (float64, func(ui.Rect)) {
		const gap = 20
		pictureWidth := s.Spacing(100, 200)
		wordsHeight, addWords := words(width-pictureWidth-gap, room)
		return max(wordsHeight, pictureWidth*0.625), func(box ui.Rect) {
			paintCorner(s, box.CutLeft(pictureWidth, gap))
			addWords(box)
		}
	}
}

// paintCorner paints a screen that is pressed in its corner. That is on the left in every language.
func paintCorner(s *ui.Screen, area ui.Rect) {
	height := min(area.H, area.W/1.6)
	box := area.Centre(height*1.6, height)
	s.Unmirrored(box, func() {
		s.Fill(box, 10, ui.Ink)
		glass := box.Inset(height * 0.05)
		s.Fill(glass, 6, ui.Table)
		for _, tile := range glass.Centre(glass.W*0.56, glass.H*0.42).Grid(1, 2, height*0.05) {
			s.Fill(tile, 5, ui.Paper)
		}
		side := height * 0.42
		touch := ui.Rect{X: glass.X, Y: glass.Y, W: side, H: side}
		s.Fill(touch, side/2, ui.Yellow)
		s.Outline(touch, side/2, 2, ui.Ink)
		s.Fill(touch.Inset(side*0.3), side*0.2, ui.Ink)
	})
}

// offer tells which sets visitors will see. It is "" if none are chosen and the owner has none to keep private.
func (d *starter) offer(s *ui.Screen) string {
	if chosen := prefs.KioskSets.Get(d.guard.shell.Prefs); len(chosen) > 0 {
		return s.Translate("start-kiosk.chosen-sets", len(chosen))
	}
	if own := d.guard.records.Library.Items(); len(own) > 0 {
		return s.Translate("start-kiosk.all-sets", len(own))
	}
	return ""
}

func (d *starter) laterStarts(s *ui.Screen) ui.Block {
	if !d.guard.shell.Prefs.CanKeep() {
		return s.Paragraph("not-later", s.Translate("start-kiosk.not-later"), s.Prose())
	}
	return ui.Fixed(s.ButtonHeight(), func(box ui.Rect) {
		s.Switch(box, "kiosk-start", s.Translate("start-kiosk.later"), d.alsoAtStart, d.flipLaterStarts)
	})
}

// flipLaterStarts turns the setting off at once. It is turned on only by starting, so that Cancel locks nothing.
func (d *starter) flipLaterStarts() {
	d.alsoAtStart = !d.alsoAtStart
	if settings := d.guard.shell.Prefs; !d.alsoAtStart && prefs.KioskStart.Get(settings) {
		prefs.KioskStart.Keep(settings, false)
	}
}

// AskNewPin opens the dialog that sets the PIN. It shows the digits,
// so that a slip of the finger cannot shut the owner out.
func (g *Guard) AskNewPin() {
	shell := g.shell
	typed := ""
	keep := func() {
		if typed != "" {
			shell.Stage.Close()
			prefs.Pin.Keep(shell.Prefs, typed)
		}
	}
	shell.Stage.Open(func(s *ui.Screen) {
		s.Typed = func(digit rune) {
			if digit >= '0' && digit <= '9' && len(typed) < longestNewPin {
				typed += string(digit)
			}
		}
		s.Erase = func() { typed = typed[:max(0, len(typed)-1)] }
		s.ShowDialog(ui.Dialog{
			ID:    "new-pin",
			Title: s.Translate("start-kiosk.choose-pin"),
			Width: 400,
			Focus: "pin",
			Back:  shell.Stage.Close,
			Body:  pinPad(s, typed, pinStyle, keep),
			Buttons: []ui.Button{
				{ID: "ok", Label: s.Translate("button.ok"), Disabled: typed == "", Press: keep},
				{ID: "cancel", Label: s.Translate("button.cancel"), Press: shell.Stage.Close},
			},
		})
	})
}

func (d *starter) start() {
	g, shell := d.guard, d.guard.shell
	if err := shell.Prefs.KioskFailure(); err != nil {
		shell.Notices.Report(err)
		return
	}
	if d.alsoAtStart && shell.Prefs.CanKeep() {
		prefs.KioskStart.Keep(shell.Prefs, true)
	}
	shell.Kiosk.Start()
	g.records.HideOwner(shell.Kiosk.HidesOwner())
	g.watch.StayAwake(shell.Stage.Now())
	shell.Notices.Dismiss()
	shell.Window.SetKiosk(true)
	shell.GoToMenu()
}
