package settings

import (
	"strconv"

	"parlour/engine/game"
	"parlour/engine/prefs"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

var (
	textSizes = []int{100, 125, 150, 175, 200}
	scanSteps = []float64{0.5, 1, 1.5, 2, 3, 4, 6, 10}
)

// openAccess opens the sheet with the accessibility settings.
func (c *scene) openAccess() {
	pager := &ui.Pager{}
	c.shell.Stage.Open(func(s *ui.Screen) {
		area := s.ShowSheet(ui.Sheet{
			ID:    "access",
			Title: s.Translate("access.title"),
			Back:  ui.Button{ID: "close", Label: s.Translate("button.done"), Press: c.shell.Stage.Close},
		})
		cells := []func(ui.Rect){
			c.shell.Switch(s, "gentle", "access.gentle", prefs.Gentle, prefs.Gentle.Keep),
			func(box ui.Rect) { c.describeTextSize(s, box) },
			c.shell.DropDown(s, "theme", s.Translate("access.theme"), prefs.Theme, c.shell.ThemeName(), []ui.Option{
				{ID: prefs.Theme.Default, Label: s.Translate("access.table")},
				{ID: prefs.DarkTheme, Label: s.Translate("access.dark")},
				{ID: prefs.ContrastTheme, Label: s.Translate("access.contrast")},
			}),
			c.shell.DropDown(
				s,
				"switches",
				s.Translate("access.switches"),
				prefs.Switches,
				prefs.Switches.Get(c.shell.Prefs),
				[]ui.Option{
					{ID: prefs.NoSwitches, Label: s.Translate("access.no-switches")},
					{ID: prefs.OneSwitch, Label: s.Translate("access.one-switch")},
					{ID: prefs.TwoSwitches, Label: s.Translate("access.two-switches")},
				},
			),
			func(box ui.Rect) { c.describeScan(s, box) },
			c.shell.Switch(s, "scan-groups", "access.groups", prefs.ScanGroups, prefs.ScanGroups.Keep),
		}
		ids := game.ControlIDs{}
		for _, g := range c.games {
			cells = append(cells, c.switchCells(s, g, ids)...)
		}
		area = area.Inset(s.Spacing(8, 28)).Centre(760, area.H)
		ui.Show(area, s.Paged(pager, ui.Items{
			ID:     "page",
			Count:  len(cells),
			Width:  290,
			Height: s.Spacing(54, 64),
			Add:    func(i int, box ui.Rect) { cells[i](box) },
		}))
	})
}

func (c *scene) describeTextSize(s *ui.Screen, box ui.Rect) {
	label, least := "access.text-size", textSizes[0]
	if s.ToleratesTremor { // Gentle play has enlarged the text.
		label, least = "access.text-size-gentle", shell.GentleTextSize
	}
	size := max(least, prefs.TextSize.Get(c.shell.Prefs))
	s.Stepper(box, ui.Stepper{
		ID:    "text-size",
		Label: s.Translate(label),
		Value: strconv.Itoa(size),
		Shown: s.Translate("unit.percent", size),
		AtMin: size == least,
		AtMax: size == textSizes[len(textSizes)-1],
		Step: func(by int) {
			prefs.TextSize.Keep(c.shell.Prefs, ui.StepAmong(textSizes, size, by))
			c.shell.Voice.AnnounceText("unit.percent", prefs.TextSize.Get(c.shell.Prefs))
		},
	})
}

func (c *scene) describeScan(s *ui.Screen, box ui.Rect) {
	seconds := prefs.ScanSeconds.Get(c.shell.Prefs)
	s.Stepper(box, ui.Stepper{
		ID:    "scan",
		Label: s.Translate("access.scan"),
		Value: strconv.FormatFloat(seconds, 'f', -1, 64),
		Shown: s.Translate("unit.seconds", seconds),
		AtMin: seconds <= scanSteps[0],
		AtMax: seconds >= scanSteps[len(scanSteps)-1],
		Step: func(by int) {
			prefs.ScanSeconds.Keep(c.shell.Prefs, ui.StepAmong(scanSteps, seconds, by))
			c.shell.Voice.AnnounceText("unit.seconds", prefs.ScanSeconds.Get(c.shell.Prefs))
		},
	})
}
