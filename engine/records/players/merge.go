package players

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"parlour/engine/storage"
)

// Merge takes in the players of a backup, and counts those who were new or changed. It may block.
func (p *Players) Merge(from storage.Files) (changed int, problems []error) {
	theirs, problems, err := readRows(from)
	if err == nil {
		err = p.Load()
	}
	if err != nil {
		return 0, append(problems, err)
	}
	ours := p.document.Value()
	for _, player := range merged(ours, theirs) {
		if !reflect.DeepEqual(player, playerAt(ours, withID(ours, player.ID))) {
			changed++
		}
	}
	if changed > 0 {
		p.takeIn(theirs)
	}
	return changed, problems
}

// merged has each player of both lists once, in the order of their IDs.
func merged(ours, theirs []Player) []Player {
	both := slices.Concat(ours, theirs)
	byID := make(map[string]Player, len(both))
	for _, player := range both {
		if other, isThere := byID[player.ID]; isThere {
			player = player.mergedWith(other)
		}
		byID[player.ID] = player
	}
	// A backup that was made before two windows had agreed on a player has that player under an alias.
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		for _, alias := range byID[id].Aliases {
			if alias != id {
				delete(byID, alias)
			}
		}
	}
	return slices.SortedFunc(maps.Values(byID), func(a, b Player) int { return cmp.Compare(a.ID, b.ID) })
}

// mergedWith has the later name, picture and choice of gentle play. At the same time, the value decides, so that
// order does not.
func (p Player) mergedWith(other Player) Player {
	if cmp.Or(cmp.Compare(other.NameChanged, p.NameChanged), cmp.Compare(other.Name, p.Name)) > 0 {
		p.Name = other.Name
		p.NameChanged = other.NameChanged
	}
	if cmp.Or(cmp.Compare(other.PictureChanged, p.PictureChanged), cmp.Compare(other.Picture, p.Picture)) > 0 {
		p.Picture = other.Picture
		p.PictureChanged = other.PictureChanged
	}
	if other.GentleChanged > p.GentleChanged || other.GentleChanged == p.GentleChanged && other.Gentle {
		p.Gentle = other.Gentle
		p.GentleChanged = other.GentleChanged
	}
	p.Played = max(p.Played, other.Played)
	p.Aliases = union(p.Aliases, other.Aliases)
	return p
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
