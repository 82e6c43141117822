package records

import (
	"parlour/engine/formats/share"
)

// This file has what touches all of one player's records.

// followPlayer brings the copies of a player's ID, name and picture in the other files up to date, in the background.
func (r *Records) followPlayer(id string) {
	r.queue.Add(func() {
		if player := r.Players.Row(id); player.ID != "" {
			r.Progress.Follow(player)
			r.Scores.Follow(player)
		}
	})
}

// ForgetPlayer removes a player with all their data, and returns what brings it back.
// Call Results.Load and Stickers.Load first.
func (r *Records) ForgetPlayer(id string) (undo func()) {
	ids := append([]string{id}, r.Players.Row(id).Aliases...)
	// The player goes first and comes back first, since no progress is written for one who is deleted.
	undos := []func(){r.Players.Delete(id)}
	for _, id := range ids {
		undos = append(undos,
			r.Progress.Forget(id),
			r.Results.DeleteSent(func(result share.Result) bool { return result.Pupil == id }),
			r.Tallies.Forget(id),
			r.Stickers.Forget(id),
			r.Assignments.Forget(id),
		)
		// The saves go before the scores, since a save would record its score again.
		for _, game := range r.games {
			undos = append(undos, r.saves[game].Forget(id))
		}
		undos = append(undos, r.Scores.Forget(id))
	}
	return func() {
		for _, undo := range undos {
			undo()
		}
	}
}
