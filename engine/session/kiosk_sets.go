package session

import (
	"slices"

	"parlour/engine/catalog"
	"parlour/engine/game"
)

// onlyOffered leaves out the sets that a kiosk's owner has not chosen for the visitors.
func (g *Game) onlyOffered(entries []catalog.Entry) []catalog.Entry {
	return onlyAmong(entries, g.services.Shell.Kiosk.Sets())
}

func onlyAmong(entries []catalog.Entry, chosen []string) []catalog.Entry {
	if len(chosen) == 0 {
		return entries
	}
	return slices.DeleteFunc(entries, func(entry catalog.Entry) bool { return !entry.Ref.IsAmong(chosen) })
}

// standInSet is what a kiosk plays when the settings name a set that its owner has not chosen: the first chosen
// set that the game can play. With none it is the main set, which has nothing from the library.
func (g *Game) standInSet() (choice game.SetChoice, isNeeded bool) {
	return g.standInAmong(g.services.Shell.Kiosk.Sets())
}

func (g *Game) standInAmong(chosen []string) (choice game.SetChoice, isNeeded bool) {
	shell, sets := g.services.Shell, g.services.Catalog
	if len(chosen) == 0 || g.setKey().IsFlag(shell.Prefs) || g.chosenSet().IsAmong(chosen) {
		return choice, false
	}
	lists, decks := sets.Lists(shell.Prefs.Language()), sets.Decks()
	entries := slices.Concat(lists, decks)
	if g.usesDeck() {
		entries = slices.Concat(decks, lists)
	}
	for _, entry := range catalog.OwnFirst(onlyAmong(entries, chosen)) {
		summary := entry.KnownSummary()
		if summary == nil || g.Suits(*summary) != game.Unplayable {
			return game.SetChoice{Ref: entry.Ref, Summary: summary}, true
		}
	}
	return game.SetChoice{Ref: catalog.Ref{Deck: g.usesDeck()}}, true
}
