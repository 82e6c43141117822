package scores

import (
	"fmt"

	"parlour/engine/storage"
)

// This file reads what version 1 of the scores holds.

// scoreV1 was a Memory result if it had a board, and otherwise a Hangman run.
type scoreV1 struct {
	ID                     string
	Time                   int64
	Name                   string
	Points, Games, Guesses int
	Board                  struct{ Rows, Columns int }
}

func (s scoreV1) isWhole() bool { return s.ID != "" && (s.Games > 0 || s.Guesses > 0) }

func (s scoreV1) upgraded() Score {
	if s.Board.Rows > 0 {
		return Score{
			ID:    s.ID,
			Time:  s.Time,
			Game:  "memory",
			Table: fmt.Sprintf("%dx%d", s.Board.Rows, s.Board.Columns),
			Name:  s.Name,
			Value: s.Guesses,
		}
	}
	return Score{ID: s.ID, Time: s.Time, Game: "hangman", Name: s.Name, Value: s.Points, Rounds: s.Games}
}

func decodeScoresV1(data []byte) ([]Score, error) {
	old, err := storage.Lines("scores", 1, scoreV1.isWhole).Decode(data)
	scores := make([]Score, len(old))
	for i := range old {
		scores[i] = old[i].upgraded()
	}
	return scores, err
}

// EarnedV1 is the score in a saved game of version 1, or nil.
func EarnedV1(data []byte) *Score {
	var old scoreV1
	if !storage.ReadMember(data, "earned", &old) || !old.isWhole() {
		return nil
	}
	score := old.upgraded()
	return &score
}
