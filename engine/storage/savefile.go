package storage

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"parlour/engine/rules/scores"
)

const savesDir = "games"

// Save is a game in progress. Each kind of game keeps one.
type Save struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	ID      string `json:"id"`
	Time    int64  `json:"time"` // Unix milliseconds
	// Earned is what is recorded if the game is never finished.
	Earned *scores.Score `json:"earned,omitempty"`
	// Finished is set on a game that only waits for Earned to be recorded.
	Finished bool            `json:"finished,omitempty"`
	State    json.RawMessage `json:"state,omitempty"`
}

// NewID names a game and its score. It does not follow -seed, since two games
// with one seed are still two games.
func NewID() string { return strings.ToLower(rand.Text()[:16]) }

func savedGames(files Files) []string {
	names, _ := files.List(savesDir) // Writing will tell what is wrong with the folder.
	var games []string
	for _, name := range names {
		if game, _, _ := strings.Cut(name, "."); game != "" && strings.HasSuffix(name, ".json") {
			games = append(games, game)
		}
	}
	return slices.Compact(games)
}

// readSave reads a game's save. Its ID is "" if there is none. Of a damaged
// one, only the points are kept.
func readSave(files Files, game string) (save Save, r reading, err error) {
	r, err = readVersioned(files, savesDir+"/"+game+".json", func(data []byte) error {
		var read Save
		err := decode(data, &read, &read.Version)
		if errors.Is(err, errNewer) {
			return err
		}
		if err == nil && read.ID != "" && (read.Earned == nil || !isBroken(*read.Earned)) {
			save = read
			return nil
		}
		save = Save{ID: NewID(), Finished: true}
		if earned := new(scores.Score); member(data, "earned", earned) && !isBroken(*earned) {
			save.Earned = earned
		}
		return errors.New("damaged")
	})
	save.Game = game
	return save, r, err
}

func writeSave(files Files, name string, save Save) error {
	save.Version = version
	data, err := json.Marshal(save)
	if err != nil {
		return err
	}
	return files.Write(name, append(data, '\n'))
}
