package own

import (
	"slices"
	"strconv"

	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/prefs"
	"parlour/engine/session"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// openOptions opens the dialog with what each game that is offered lets its owner decide.
func (c *scene) openOptions() {
	pager := &ui.Pager{}
	c.shell.Stage.Open(func(s *ui.Screen) {
		var cells []func(ui.Rect)
		ids := game.ControlIDs{}
		for _, g := range c.games {
			// Every game claims its IDs, so that they do not depend on which games are offered.
			own := append([]func(ui.Rect){c.setCell(s, g, ids)}, c.ownerCells(s, g, ids)...)
			if slices.Contains(c.offeredGames(), g) {
				cells = append(cells, own...)
			}
		}
		c.showCells(s, "game-options", s.Translate("opening.more-choices"), pager, cells)
	})
}

// ownerCells returns the controls that the owner of a kiosk has for a game.
func (c *scene) ownerCells(s *ui.Screen, g *session.Game, ids game.ControlIDs) []func(ui.Rect) {
	var cells []func(ui.Rect)
	for _, count := range g.OwnerCounts {
		count.ID = ids.Claim(g.Name, count.ID)
		cells = append(cells, c.countCell(s, count))
	}
	for _, each := range g.Switches {
		cells = append(cells, c.shell.Switch(s, ids.Claim(g.Name, each.ID), each.Title, each.Key, each.Key.Keep))
	}
	for _, option := range g.OwnerOptions {
		option.ID = ids.Claim(g.Name, option.ID)
		cells = append(cells, c.optionCell(s, option))
	}
	return cells
}

func (c *scene) optionCell(s *ui.Screen, option game.Option) func(ui.Rect) {
	values := slices.Clone(option.Values)
	for i, value := range values {
		values[i].Label = s.Translate(value.Label)
	}
	return c.shell.DropDown(s, option.ID, s.Translate(option.Title), option.Key, option.Key.Get(c.shell.Prefs), values)
}

// setCell returns the control that chooses which set a kiosk's visitors play a game with.
func (c *scene) setCell(s *ui.Screen, g *session.Game, ids game.ControlIDs) func(ui.Rect) {
	title := g.Title().In(s.Language)
	if g.Deck != nil {
		options := widget.SetOptions(c.catalog.Decks(), catalog.Ref.WithoutDeckPrefix, s.Language)
		caption := s.Language.Labelled(title, s.Translate("choice.deck"))
		return c.setChoice(s, ids.Claim(g.Name, "deck"), caption, *g.Deck, options)
	}
	entries := c.catalog.All(s.Language)
	if g.NeedsAlphabet {
		entries = c.catalog.EntriesForSpelling(s.Language)
	}
	entries = slices.DeleteFunc(entries, func(entry catalog.Entry) bool {
		summary := entry.KnownSummary()
		return !entry.Ref.IsMain() && summary != nil && g.Suits(*summary) == game.Unplayable
	})
	options := widget.SetOptions(entries, catalog.Ref.String, s.Language)
	caption := s.Language.Labelled(title, s.Translate("choice.words"))
	return c.setChoice(s, ids.Claim(g.Name, "list"), caption, *g.Words, options)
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

func (c *scene) countCell(s *ui.Screen, count game.Count) func(ui.Rect) {
	value := count.Key.WithoutSessionValue(c.shell.Prefs)
	return func(box ui.Rect) {
		s.Stepper(box, ui.Stepper{
			ID:    count.ID,
			Label: s.Translate(count.Title),
			Value: strconv.Itoa(value),
			AtMin: value == 1,
			AtMax: value == count.Max,
			Step:  func(by int) { count.Key.Keep(c.shell.Prefs, value+by) },
		})
	}
}
