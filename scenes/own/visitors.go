package own

import (
	"slices"
	"strconv"
	"strings"

	"parlour/engine/alphabet"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

// idleSteps are in seconds.
var idleSteps = []int{prefs.MinIdle, 15, 30, 45, 60, 90, 120, 180, 300, 600, 1800, prefs.MaxIdle}

func (c *scene) describeVisitors(s *ui.Screen, area ui.Rect) {
	rows := []func(ui.Rect){
		func(box ui.Rect) { s.Link(box, c.languagesButton(s)) },
		func(box ui.Rect) { c.describePin(s, box) },
		func(box ui.Rect) { c.describeIdle(s, box) },
		c.shell.Switch(s, "quick-start", "owner.quick-start", prefs.QuickStart, prefs.QuickStart.Keep),
	}
	s.Panel(area.CutTop(min(area.H, s.Spacing(58, 72)*float64(len(rows))), 0), rows...)
}

// describePin shows only whether there is a PIN, since visitors may be looking on.
func (c *scene) describePin(s *ui.Screen, box ui.Rect) {
	hasPin := prefs.Pin.Get(c.shell.Prefs) != ""
	button := ui.Button{
		ID:      "choose-pin",
		Caption: s.Translate("pin.title"),
		Label:   s.Translate("own.no-pin"),
		Value:   ui.OnOff(hasPin),
		Press:   c.askPin,
	}
	if !hasPin {
		s.Link(box, button)
		return
	}
	button.Label = "••••"
	remove := box.CutRight(ui.MinTouchSize+12, 0).Centre(ui.MinTouchSize, ui.MinTouchSize)
	s.Link(box, button)
	s.Button(remove, ui.Button{
		ID:       "remove-pin",
		Label:    s.Translate("own.remove-pin"),
		Icon:     ui.IconBin,
		IconOnly: true,
		Press: func() {
			c.change("pin.title", prefs.Values{prefs.Pin.Path: ""})
			c.shell.Stage.Focus(button.ID)
		},
	})
}

func (c *scene) describeIdle(s *ui.Screen, box ui.Rect) {
	idle := prefs.IdleSeconds.Get(c.shell.Prefs)
	s.Stepper(box, ui.Stepper{
		ID:    "idle",
		Label: s.Translate("settings.idle"),
		Value: strconv.Itoa(idle),
		Shown: s.Translate("unit.seconds", idle),
		AtMin: idle <= prefs.MinIdle,
		AtMax: idle >= prefs.MaxIdle,
		Step:  func(by int) { prefs.IdleSeconds.Keep(c.shell.Prefs, ui.StepAmong(idleSteps, idle, by)) },
	})
}

// offeredLanguages is the codes of the languages that a kiosk would offer, whether or not this is one.
func (c *scene) offeredLanguages() (codes []string) {
	for _, code := range prefs.KioskLanguages.Get(c.shell.Prefs) {
		if !slices.Contains(codes, code) {
			codes = append(codes, code)
		}
	}
	if len(codes) == 0 {
		return locale.Codes()
	}
	return codes
}

func (c *scene) languagesButton(s *ui.Screen) ui.Button {
	const mostNamed = 2
	offered := c.offeredLanguages()
	label := s.Translate("own.chosen", len(offered))
	if len(offered) <= mostNamed {
		var names []string
		for _, code := range offered {
			names = append(names, alphabet.For(code).Name)
		}
		label = strings.Join(names, " · ")
	}
	return ui.Button{
		ID:      "kiosk-languages",
		Caption: s.Translate("owner.languages"),
		Label:   label,
		Value:   strings.Join(offered, " "),
		Press:   c.openLanguages,
	}
}

func (c *scene) openLanguages() {
	pager := &ui.Pager{}
	c.shell.Stage.Open(func(s *ui.Screen) {
		all, offered := locale.Codes(), c.offeredLanguages()
		add := func(i int, box ui.Rect) {
			code := all[i]
			s.Switch(box, "offer-"+code, alphabet.For(code).Name, slices.Contains(offered, code), func() {
				c.toggleAmong(prefs.KioskLanguages, offered, code)
			})
			s.SetNodeLanguage("offer-"+code, code)
		}
		// Most places want two or three, which should not take nine presses.
		others := ui.Button{ID: "only-this", Label: s.Translate("own.only", alphabet.For(string(s.Language)).Name)}
		wanted := []string{string(s.Language)}
		if len(offered) < len(all) {
			others = ui.Button{ID: "all-languages", Label: s.Translate("gallery.select-all")}
			wanted = all
		}
		others.Press = func() { c.change("owner.languages", prefs.Values{prefs.KioskLanguages.Path: wanted}) }
		items := ui.Items{ID: "page", Count: len(all), Width: 200, Height: s.ButtonHeight(), Add: add}
		s.ShowDialog(ui.Dialog{
			ID:      "kiosk-languages",
			Title:   s.Translate("owner.languages"),
			Width:   720,
			Back:    c.shell.Stage.Close,
			Body:    []ui.Block{s.Paged(pager, items)},
			Buttons: []ui.Button{c.doneButton(s), others},
		})
	})
}
