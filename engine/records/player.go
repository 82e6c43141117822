package records

import (
	"encoding/json"
	"io"

	"parlour/engine/formats/share"
	"parlour/engine/records/players"
	"parlour/engine/records/progress"
	"parlour/engine/records/scores"
	"parlour/engine/records/tallies"
)

// This file has what touches all of one player's records.

const playerExportVersion = 1

type playerExport struct {
	Version  int             `json:"version"`
	Player   players.Player  `json:"player"`
	Progress []exportedSet   `json:"progress"`
	Scores   []scores.Score  `json:"scores"`
	Tallies  []tallies.Tally `json:"tallies"`
}

type exportedSet struct {
	progress.SetLabel
	Cards []progress.Card `json:"cards"`
}

// ExportPlayer writes all that is stored of a player as JSON. Their progress must have been loaded.
func (r *Records) ExportPlayer(w io.Writer, player players.Player) error {
	export := playerExport{
		Version:  playerExportVersion,
		Player:   player,
		Progress: []exportedSet{},
		Scores:   []scores.Score{},
		Tallies:  []tallies.Tally{},
	}
	for _, set := range r.Progress.ForPlayer(player.ID).Value() {
		export.Progress = append(export.Progress, exportedSet(set))
	}
	for _, score := range r.Scores.All() {
		if score.Player == player.ID {
			export.Scores = append(export.Scores, score)
		}
	}
	for _, tally := range r.Tallies.All() {
		if tally.Has(player.ID) {
			export.Tallies = append(export.Tallies, tally)
		}
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(export)
}

// ForgetPlayer removes a player with all their data, and returns what brings it back. Call Results.Load first.
func (r *Records) ForgetPlayer(id string) (undo func()) {
	undos := []func(){
		r.Progress.Forget(id),
		r.Results.DeleteSent(func(result share.Result) bool { return result.Pupil == id }),
		r.Players.Delete(id),
		r.Tallies.Forget(id),
	}
	// The saves go before the scores, since a save would record its score again.
	for _, game := range r.games {
		undos = append(undos, r.saves[game].Forget(id))
	}
	undos = append(undos, r.Scores.Forget(id))
	return func() {
		for _, undo := range undos {
			undo()
		}
	}
}
