package storage

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"parlour/engine/rules/scores"
)

const scoresFile = "scores.json"

// ReadScores reads the high scores, as far as they can be read, and changes nothing.
func ReadScores(files Files) (table scores.HighScores, problems []error, err error) {
	all, r, err := readScores(files)
	table = scores.Rank(all)
	for _, game := range savedGames(files) {
		// A kill can come between the end of a run and the writing of its score.
		if save, _, _ := readSave(files, game); save.Finished && save.Earned != nil {
			table = table.With(*save.Earned)
		}
	}
	return table, r.problems, err
}

func readScores(files Files) (all []scores.Score, r reading, err error) {
	r, err = readVersioned(files, scoresFile, func(data []byte) (err error) {
		all, err = parseScores(data)
		return err
	})
	return all, r, err
}

// parseScores returns the scores that are whole, even along with an error.
func parseScores(data []byte) ([]scores.Score, error) {
	var file struct {
		Version int
		Scores  []scores.Score
	}
	err := decode(data, &file, &file.Version)
	switch {
	case errors.Is(err, errNewer):
		return nil, err
	case err == nil && file.Scores != nil && !slices.ContainsFunc(file.Scores, isBroken):
		return file.Scores, nil
	}
	return salvage(data), errors.New("damaged")
}

func isBroken(s scores.Score) bool { return s.ID == "" || s.Games <= 0 && s.Guesses <= 0 }

func salvage(data []byte) (whole []scores.Score) {
	for {
		start := bytes.IndexByte(data, '{')
		if start < 0 {
			return whole
		}
		const longest = 4096
		var score scores.Score
		entry := data[start:min(len(data), start+longest)]
		if json.NewDecoder(bytes.NewReader(entry)).Decode(&score) == nil && !isBroken(score) {
			whole = append(whole, score)
		}
		data = data[start+1:]
	}
}

// encodeScores gives each score a line, so that damage stays local.
func encodeScores(all []scores.Score) []byte {
	data := fmt.Appendf(nil, `{"version": %d, "scores": [`, version)
	for i, score := range all {
		if i > 0 {
			data = append(data, ',')
		}
		line, _ := json.Marshal(score) // Plain values always can be.
		data = append(append(data, '\n'), line...)
	}
	return append(data, "\n]}\n"...)
}

// updateScores changes the scores as they are stored now, so that what another
// program has added stays.
func updateScores(files Files, name string, change func(scores.HighScores) scores.HighScores) (scores.HighScores, error) {
	var table scores.HighScores
	err := files.Update(name, func(old []byte) ([]byte, error) {
		all, err := parseScores(old)
		if errors.Is(err, errNewer) {
			return nil, err
		}
		if err != nil && old != nil {
			if _, err := SetAside(files, name, old); err != nil {
				return nil, err
			}
		}
		table = change(scores.Rank(all))
		return encodeScores(table.All()), nil
	})
	if errors.Is(err, errNewer) {
		return updateScores(files, standIn(name), change)
	}
	return table, err
}
