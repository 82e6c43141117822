package players

import (
	"slices"

	"parlour/engine/storage"
)

// deletedFile tells a player who was deleted from one who was lost. It is a file of its own, so that it outlasts
// damage to the players' file.
const deletedFile = "players-deleted.json"

// deletion holds nothing about the player but the random ID.
type deletion struct {
	ID string `json:"id"`
}

func deletedFormat() storage.Format[[]deletion] {
	return storage.Lines("deleted", 1, func(d deletion) bool { return d.ID != "" })
}

// Delete removes a player, and returns what brings them back. Records.ForgetPlayer removes the rest.
func (p *Players) Delete(id string) (undo func()) {
	player := p.Row(id)
	if player.ID == "" {
		return func() {}
	}
	// The deletion is noted first, or another window would take the player for lost.
	p.deleted.Update(func(all []deletion) []deletion {
		all = withoutDeletionsOf(all, []Player{player})
		for _, id := range append([]string{player.ID}, player.Aliases...) {
			all = append(all, deletion{id})
		}
		return all
	})
	p.document.Update(func(all []Player) []Player {
		return slices.DeleteFunc(slices.Clone(all), func(other Player) bool { return other.HasID(id) })
	})
	return func() { p.takeIn([]Player{player}) }
}

// IsDeleted reports whether a player had been deleted, here or in another window, when the files were last read.
func (p *Players) IsDeleted(id string) bool {
	return slices.Contains(p.deleted.Value(), deletion{id}) && p.Row(id).ID == ""
}

// takeIn merges players into ours, even if they have been deleted.
func (p *Players) takeIn(others []Player) {
	p.document.Update(func(all []Player) []Player { return merged(all, others) })
	if deleted := p.deleted.Value(); len(withoutDeletionsOf(deleted, others)) < len(deleted) {
		p.deleted.Update(func(all []deletion) []deletion { return withoutDeletionsOf(all, others) })
	}
}

func withoutDeletionsOf(all []deletion, present []Player) []deletion {
	return slices.DeleteFunc(slices.Clone(all), func(d deletion) bool { return withID(present, d.ID) >= 0 })
}
