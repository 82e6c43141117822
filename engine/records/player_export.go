package records

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"

	"parlour/engine/formats/share"
	"parlour/engine/records/players"
	"parlour/engine/records/progress"
	"parlour/engine/records/scores"
	"parlour/engine/records/stickers"
	"parlour/engine/records/tallies"
	"parlour/engine/storage"
)

const playerExportVersion = 1

type playerExport struct {
	Version  int             `json:"version"`
	Player   players.Player  `json:"player"`
	Progress []exportedSet   `json:"progress"`
	Scores   []scores.Score  `json:"scores"`
	Tallies  []tallies.Tally `json:"tallies"`
	// Results are those that the player has sent in from another device.
	Results  []share.Result     `json:"results,omitempty"`
	Stickers []stickers.Sticker `json:"stickers,omitempty"`
}

type exportedSet struct {
	progress.SetLabel
	Cards []progress.Card `json:"cards"`
}

// ExportPlayer writes a player with their progress, scores, tallies, results and stickers as JSON. It may block.
func (r *Records) ExportPlayer(w io.Writer, id string) error {
	player, learnt := r.Players.Row(id), r.Progress.ForPlayer(id)
	if err := errors.Join(learnt.Load(), r.Stickers.Load()); err != nil {
		return err
	}
	export := playerExport{
		Version:  playerExportVersion,
		Player:   player,
		Progress: []exportedSet{},
		Scores:   []scores.Score{},
		Tallies:  []tallies.Tally{},
		Results:  r.Results.SentBy(player.ID),
		Stickers: r.Stickers.Album(player),
	}
	for _, set := range learnt.Value() {
		export.Progress = append(export.Progress, exportedSet(set))
	}
	for _, score := range scores.WithPresentNames(r.Scores.All(), []players.Player{player}) {
		if player.HasID(score.Player) {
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

// exportStart is how every release begins a player's export. So does a progress file.
var exportStart = regexp.MustCompile(`^\x{feff}?\s*\{\s*"version"\s*:\s*\d+\s*,\s*"player"\s*:\s*\{`)

// IsPlayerExport reports whether data is a player's export, or the beginning of one. It may still be damaged.
func IsPlayerExport(data []byte) bool {
	if exportStart.Match(data) {
		return !progress.IsFile(data)
	}
	// Another program may have put the members in another order.
	var export playerExport
	return json.Unmarshal(data, &export) == nil && export.Player.IsValid() && export.Scores != nil
}

// OpenPlayerExport returns a player's export as a data directory that has only them, to be merged like a backup.
// The error is storage.ErrDamaged or storage.ErrNewer.
func OpenPlayerExport(data []byte) (storage.Files, error) {
	var export playerExport
	_, err := storage.DecodeJSON(data, playerExportVersion, &export)
	if errors.Is(err, storage.ErrNewer) {
		return nil, err
	}
	if err != nil || !export.Player.IsValid() {
		return nil, storage.ErrDamaged
	}
	var learnt progress.Progress
	for _, set := range export.Progress {
		learnt = append(learnt, progress.Set(set))
	}
	// An export of version 1 has its rows as these versions of the files have them.
	files := new(storage.Volatile)
	err = errors.Join(
		writeRows(files, "players", 1, []players.Player{export.Player}),
		writeRows(files, "scores", 2, export.Scores),
		writeRows(files, "tallies", 2, export.Tallies),
		writeRows(files, "results", 1, export.Results),
		writeRows(files, "stickers", 1, export.Stickers),
	)
	if err == nil && len(learnt) > 0 {
		err = files.Write(players.ProgressFile(export.Player.ID), progress.Encode(learnt))
	}
	return files, err
}

func writeRows[T any](files storage.Files, kind string, version int, rows []T) error {
	return files.Write(kind+".json", storage.Lines[T](kind, version, nil).Encode(rows))
}
