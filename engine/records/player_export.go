package records

import (
	"encoding/json"
	"io"
	"slices"
)

// ExportPlayer writes all that is stored of a player, whose progress has been loaded, as JSON.
func (r *Records) ExportPlayer(w io.Writer, player Player) error {
	type set struct {
		SetLabel
		Cards []CardProgress `json:"cards"`
	}
	sets := []set{}
	for _, progress := range r.Progress(player.ID).Value() {
		sets = append(sets, set(progress))
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(struct {
		Version  int     `json:"version"`
		Player   Player  `json:"player"`
		Progress []set   `json:"progress"`
		Scores   []Score `json:"scores"`
		Tallies  []Tally `json:"tallies"`
	}{
		1, player, sets,
		slices.DeleteFunc(append([]Score{}, r.Scores.All()...), func(score Score) bool { return score.Player != player.ID }),
		slices.DeleteFunc(append([]Tally{}, r.Tallies.All()...), func(tally Tally) bool { return !tally.has(player.ID) }),
	})
}
