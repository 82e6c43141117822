package publishing

import (
	"maps"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/formats"
	"parlour/engine/game"
	"parlour/engine/prefs"
)

// This file chooses the settings of a saved game. They are listed one by one, so that a new setting stays at home
// until someone decides otherwise. Those that suit a device or a person, such as the text size, are not among them.

const settingsFile = "settings.json"

var (
	everyGamesSettings = []*prefs.Setting{prefs.Language.Setting, prefs.Title.Setting, prefs.ShareSite.Setting}
	ownersSettings     = []*prefs.Setting{
		prefs.Titles.Setting,
		prefs.Logo.Setting,
		prefs.CardBack.Setting,
		prefs.Theme.Setting,
		prefs.TableColour.Setting,
		prefs.CardBackColour.Setting,
		prefs.AccentColour.Setting,
		prefs.Gentle.Setting,
		prefs.Speech.Setting,
		prefs.KioskLanguages.Setting,
		prefs.QuickStart.Setting,
		prefs.IdleSeconds.Setting,
	}
)

// settingsFor returns the settings file for a game with the sets of a folder.
func (o *order) settingsFor(folder formats.Folder) []byte {
	values := o.settings.ValuesOf(everyGamesSettings...)
	take := func(settings ...*prefs.Setting) { maps.Copy(values, o.settings.ValuesOf(settings...)) }
	if o.isOwners {
		keys := game.KioskKeys(o.games)
		take(ownersSettings...)
		take(keys.Games.Setting, keys.Locked.Setting)
		for _, g := range o.games {
			take(rulesOf(g)...)
		}
	}
	if o.isKiosk {
		take(prefs.Pin.Setting)
		values[prefs.KioskStart.Path] = true
	}

	schema := game.Schema(o.games)
	entries := catalog.EntriesIn(folder)
	if len(entries) == 0 || o.game.Homework != "" {
		return schema.File(values)
	}
	var names []string
	for _, entry := range entries {
		// The first deck is offered as the main one, and so are all the lists together.
		if main := (catalog.Ref{Deck: entry.Ref.Deck}).String(); !slices.Contains(names, main) {
			names = append(names, main)
		}
		names = append(names, entry.Ref.String())
	}
	values[prefs.KioskSets.Path] = names
	if o.isKiosk { // A kiosk opens with its chosen sets anyway, and a named set would take the visitors' choice away.
		return schema.File(values)
	}
	opening := schema.Detached(values)
	for _, g := range o.games {
		o.openWithOwnSet(g, opening, entries)
	}
	return schema.File(opening.ValuesOf(schema.Settings()...))
}

// rulesOf returns a game's settings, but for those that name this device's sets and seats.
func rulesOf(g game.Definition) []*prefs.Setting {
	var local []*prefs.Setting
	for _, key := range g.SetKeys() {
		local = append(local, key.Setting)
	}
	if g.Seating.SeatsKey != nil {
		local = append(local, g.Seating.SeatsKey.Setting)
	}
	return slices.DeleteFunc(slices.Clone(g.Settings), func(s *prefs.Setting) bool { return slices.Contains(local, s) })
}

// openWithOwnSet makes a game open with one of the saved sets. It would otherwise take a built-in one if it wants a
// deck and there are only lists, or the other way round.
func (o *order) openWithOwnSet(g game.Definition, settings *prefs.Prefs, entries []catalog.Entry) {
	usesDeck := func() bool { return g.UsesDeck != nil && g.UsesDeck(settings) }
	if slices.ContainsFunc(entries, func(entry catalog.Entry) bool { return entry.Ref.Deck == usesDeck() }) {
		return
	}
	for _, entry := range entries {
		summary := o.summaryOf(entry)
		if g.Suits(summary) == game.Unplayable {
			continue
		}
		if g.SetChosen != nil {
			g.SetChosen(settings, game.SetChoice{Ref: entry.Ref, Summary: &summary})
		}
		if usesDeck() {
			g.Deck.Set(settings, entry.Ref.WithoutDeckPrefix())
		} else {
			g.Words.Set(settings, entry.Ref.String())
		}
		return
	}
}

func (o *order) summaryOf(entry catalog.Entry) cards.Summary {
	title := entry.Title.In(o.settings.Language())
	for _, set := range o.sets {
		if set.Name == title {
			return set.Summary()
		}
	}
	return cards.Summary{}
}
