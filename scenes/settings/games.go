package settings

import (
	"slices"

	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/session"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// This file makes the controls that the games add to the settings.

// controlIDs holds the node IDs already used on a screen, so that the games' controls get unique ones.
type controlIDs map[string]bool

// claim returns id unchanged to the first game that asks for it. For a later game it adds the game's name as a
// prefix.
func (taken controlIDs) claim(g *session.Game, id string) string {
	if taken[id] {
		return g.Name + "-" + id
	}
	taken[id] = true
	return id
}

// gameOptions returns the games' part of the Settings screen.
func (c *scene) gameOptions(s *ui.Screen) []group {
	var groups []group
	ids := controlIDs{}
	for _, g := range c.games {
		for _, option := range g.Options {
			option.ID = ids.claim(g, option.ID)
			groups = append(groups, c.option(s, option))
		}
	}
	return groups
}

func (c *scene) switchCells(s *ui.Screen, g *session.Game, ids controlIDs) []func(ui.Rect) {
	var cells []func(ui.Rect)
	for _, each := range g.Switches {
		cells = append(cells, c.shell.Switch(s, ids.claim(g, each.ID), each.Title, each.Key, each.Key.Keep))
	}
	return cells
}

// ownerCells returns the controls that the owner of a kiosk has for a game.
func (c *scene) ownerCells(s *ui.Screen, g *session.Game, ids controlIDs) []func(ui.Rect) {
	var cells []func(ui.Rect)
	for _, count := range g.OwnerCounts {
		count.ID = ids.claim(g, count.ID)
		cells = append(cells, c.countCell(s, count))
	}
	cells = append(cells, c.switchCells(s, g, ids)...)
	for _, option := range g.OwnerOptions {
		option.ID = ids.claim(g, option.ID)
		cells = append(cells, c.optionCell(s, option))
	}
	return cells
}

func (c *scene) optionCell(s *ui.Screen, option game.Option) func(ui.Rect) {
	values := slices.Clone(option.Values)
	for i, value := range values {
		values[i].Label = s.Translate(value.Label)
	}
	return c.dropDown(s, option.ID, s.Translate(option.Title), option.Key, option.Key.Get(c.shell.Prefs), values)
}

// setCell returns the control that chooses which set a kiosk's visitors play a game with.
func (c *scene) setCell(s *ui.Screen, g *session.Game, ids controlIDs) func(ui.Rect) {
	title := g.Title().In(s.Language)
	if g.Deck != nil {
		options := widget.SetOptions(c.catalog.Decks(), catalog.Ref.WithoutDeckPrefix, s.Language)
		caption := s.Language.Labelled(title, s.Translate("choice.deck"))
		return c.setChoice(s, ids.claim(g, "deck"), caption, *g.Deck, options)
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
	return c.setChoice(s, ids.claim(g, "list"), caption, *g.Words, options)
}
