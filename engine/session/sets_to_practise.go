package session

import (
	"parlour/engine/catalog"
	"parlour/engine/game"
)

// setToPractise is the latest set that has words due, or else the latest of all. The ID is "" for a new player.
// It may block.
func (g *Game) setToPractise(playerID string) (ref catalog.Ref, found bool) {
	if playerID == "" {
		return catalog.Ref{}, false
	}
	sets := g.ProgressThatCanBeAsked(playerID)
	if len(sets) == 0 {
		return catalog.Ref{}, false
	}
	for _, set := range sets {
		if set.Counts(today()).Due > 0 {
			return catalog.Parse(set.Ref), true
		}
	}
	return catalog.Parse(sets[0].Ref), true
}

// firstSet is what a new player begins with: the game folder's words, or the newest set in the library, or else a
// few pictures. It may block.
func (g *Game) firstSet(source game.Source) catalog.Ref {
	sets := g.services.Catalog
	sets.PrepareLibrary()
	all := sets.All(source.Language)
	if !all[0].IsBuiltIn() {
		return catalog.Ref{}
	}
	for _, entry := range catalog.OwnFirst(all) {
		summary := entry.KnownSummary()
		isPlayable := summary != nil && g.Suits(*summary) != game.Unplayable
		if entry.Ref.Origin == catalog.Library && isPlayable && !source.Settings.IsKiosk {
			return entry.Ref
		}
	}
	return catalog.FirstPictures
}

// withLastSides gives a set the languages that the player last practised it in, unless others are chosen.
// It may block.
func (g *Game) withLastSides(ref catalog.Ref, playerID string) catalog.Ref {
	if ref.Sides != (catalog.Sides{}) {
		return ref
	}
	for _, set := range g.progressInExistingSets(playerID) {
		last := catalog.Parse(set.Ref)
		// A built-in list names only one side, and follows the interface's language.
		if last.WithoutSides().String() == ref.String() && last.Sides.Shown != "" {
			return last
		}
	}
	return ref
}
