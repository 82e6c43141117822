package settings

import (
	"context"
	"slices"
	"strconv"

	"parlour/engine/catalog"
	"parlour/engine/jobs"
	"parlour/engine/prefs"
	"parlour/engine/session"
	"parlour/engine/ui"
)

// idleSteps are in seconds.
var idleSteps = []int{prefs.MinIdle, 15, 30, 45, 60, 90, 120, 180, 300, 600, 1800, prefs.MaxIdle}

func (c *scene) openKiosk() {
	c.shell.Jobs.Start(jobs.Job{Title: "library.title", Run: func(context.Context, func(float64)) func() {
		problems := c.library.Prepare()
		pictures := c.folderPictures()
		pager := &ui.Pager{}
		return func() {
			c.shell.Notices.Report(problems...)
			c.shell.Stage.Open(func(s *ui.Screen) { c.describeKiosk(s, pager, pictures) })
		}
	}})
}

// describeKiosk is the operator's dialog for what visitors are offered.
func (c *scene) describeKiosk(s *ui.Screen, pager *ui.Pager, pictures []string) {
	area := s.ShowSheet(ui.Sheet{
		ID:    "kiosk",
		Title: s.Translate("settings.kiosk"),
		Back:  ui.Button{ID: "ok", Label: s.Translate("button.done"), Press: c.shell.Stage.Close},
	})
	var cells, choices []func(ui.Rect)
	ids := controlIDs{}
	for _, g := range c.games {
		cells = append(cells, c.gameSwitch(s, g))
		if c.shell.Kiosk.Offers(g.Name) || !g.Extra {
			choices = append(choices, c.setCell(s, g, ids))
		}
	}
	idle := prefs.IdleSeconds.Get(c.shell.Prefs)
	cells = append(cells, choices...)
	cells = append(cells, func(box ui.Rect) {
		s.Stepper(box, ui.Stepper{
			ID:    "idle",
			Label: s.Translate("settings.idle"),
			Value: strconv.Itoa(idle),
			Shown: s.Translate("unit.seconds", idle),
			AtMin: idle <= prefs.MinIdle,
			AtMax: idle >= prefs.MaxIdle,
			Step:  func(by int) { prefs.IdleSeconds.Keep(c.shell.Prefs, ui.StepAmong(idleSteps, idle, by)) },
		})
	})
	cells = append(cells,
		c.shell.Switch(s, "quick-start", "owner.quick-start", prefs.QuickStart, prefs.QuickStart.Keep),
		s.Cell(ui.Button{
			ID:    "kiosk-languages",
			Label: s.Translate("owner.languages"),
			Icon:  ui.IconGlobe,
			Press: c.openLanguages,
		}))
	for _, g := range c.games {
		cells = append(cells, c.ownerCells(s, g, ids)...)
	}
	cells = append(cells, c.appearanceCells(s, pictures)...)
	ui.Show(area.Inset(s.Spacing(8, 24)).Centre(1040, area.H), s.Paged(pager, ui.Items{
		ID:     "page",
		Count:  len(cells),
		Width:  290,
		Height: s.ButtonHeight(),
		Add:    func(i int, box ui.Rect) { cells[i](box) },
	}))
}

// setChoice fixes the set that visitors play, or lets them choose.
func (c *scene) setChoice(s *ui.Screen, id, caption string, key prefs.Key[string], options []ui.Option) func(ui.Rect) {
	const mainSet = "main"
	options[0].ID = mainSet
	options = slices.Insert(options, 0, ui.Option{Label: s.Translate("settings.visitors-choose")})
	current := key.WithoutSessionValue(c.shell.Prefs)
	if current == "" && c.shell.Kiosk.SettingsForbid(key) {
		current = mainSet
	}
	label := ui.LabelOf(options, current)
	if label == current && catalog.Parse(current).Origin == catalog.Library {
		label = s.Translate("library.gone")
	}
	return s.Cell(ui.Button{ID: id, Caption: caption, Label: label, Press: func() {
		ui.Pick(c.shell.Stage, id, caption, options, current, func(picked string) {
			locked := slices.DeleteFunc(slices.Clone(c.shell.Kiosk.Locked.Get(c.shell.Prefs)), func(path string) bool {
				return path == key.Path
			})
			if picked != "" {
				locked = append(locked, key.Path)
			}
			if picked == mainSet {
				picked = ""
			}
			c.shell.Kiosk.Locked.Keep(c.shell.Prefs, append([]string{}, locked...))
			key.Keep(c.shell.Prefs, picked)
		})
	}})
}

// gameSwitch returns the switch that decides whether visitors are offered a game. The last game cannot be switched
// off.
func (c *scene) gameSwitch(s *ui.Screen, g *session.Game) func(ui.Rect) {
	on := c.shell.Kiosk.Offers(g.Name)
	return func(box ui.Rect) {
		s.Switch(box, "offer-"+g.Name, g.Title().In(s.Language), on, func() {
			var next []string
			for _, other := range c.games {
				// This toggles g, and leaves the other games as they are.
				if c.shell.Kiosk.Offers(other.Name) != (other.Name == g.Name) {
					next = append(next, other.Name)
				}
			}
			if len(next) > 0 {
				c.shell.Kiosk.Games.Keep(c.shell.Prefs, next)
			}
		})
	}
}
