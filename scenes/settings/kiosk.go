package settings

import (
	"context"
	"slices"
	"strconv"

	"parlour/engine"
	"parlour/engine/config"
	"parlour/engine/ui"
)

// idleSteps are in seconds.
var idleSteps = []int{config.MinIdle, 15, 30, 45, 60, 90, 120, 180, 300, 600, 1800, config.MaxIdle}

func (c *scene) openKiosk() {
	c.stage.Work(engine.Job{Title: c.stage.Text("library.title"), Run: func(context.Context, func(float64)) func() {
		problems := c.shelf.Prepare()
		return func() {
			c.stage.Report(problems...)
			c.stage.Open(c.describeKiosk)
		}
	}})
}

// describeKiosk is the operator's dialog for what visitors are offered.
func (c *scene) describeKiosk(s *ui.Screen) {
	now := c.stage.Settings()
	pick := func(id, caption string, options []ui.Option, current string, set func(*config.Settings, string)) func(ui.Rect) {
		options[0].Label = s.Say("settings.visitors-choose")
		return s.Cell(ui.Button{ID: id, Caption: caption, Label: ui.LabelOf(options, current), Press: func() {
			c.stage.Pick(id, caption, options, current, func(picked string) {
				c.stage.Change(func(s *config.Settings) { set(s, picked) })
			})
		}})
	}
	idle := now.Kiosk.IdleSeconds
	s.ShowDialog(ui.Dialog{
		ID: "kiosk", Title: s.Say("settings.kiosk"), Width: 680, Back: c.stage.Close,
		Body: []ui.Block{s.Cells(280,
			c.gameSwitch(s, "hangman", s.Say("hangman.title")), c.gameSwitch(s, "memory", s.Say("memory.title")),
			pick("list", s.Say("choice.words"), c.shelf.ListsAndDecks(s.Language), now.Hangman.Words,
				func(s *config.Settings, id string) { s.Hangman.Words = id }),
			pick("deck", s.Say("choice.deck"), c.shelf.Decks(s.Language), now.Memory.Deck,
				func(s *config.Settings, id string) { s.Memory.Deck = id }),
			func(box ui.Rect) {
				s.Stepper(box, ui.Stepper{
					ID: "idle", Label: s.Say("settings.idle"), Value: strconv.Itoa(idle), Shown: s.Say("unit.seconds", idle),
					AtLeast: idle <= config.MinIdle, AtTop: idle >= config.MaxIdle,
					Step: func(by int) {
						c.stage.Change(func(s *config.Settings) { s.Kiosk.IdleSeconds = ui.StepAmong(idleSteps, idle, by) })
					},
				})
			},
		)},
		Buttons: []ui.Button{{ID: "ok", Label: s.Say("button.ok"), Press: c.stage.Close}},
	})
}

// gameSwitch offers a game or not. The last game cannot be switched off.
func (c *scene) gameSwitch(s *ui.Screen, game, label string) func(ui.Rect) {
	offered := c.stage.Settings().Kiosk.Games
	if len(offered) == 0 {
		offered = config.Games
	}
	on := slices.Contains(offered, game)
	return func(box ui.Rect) {
		s.Switch(box, "offer-"+game, label, on, func() {
			next := slices.DeleteFunc(slices.Clone(offered), func(other string) bool { return other == game })
			if !on || len(next) == 0 {
				next = append(next, game)
			}
			c.stage.Change(func(s *config.Settings) { s.Kiosk.Games = next })
		})
	}
}
