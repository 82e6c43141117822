// Package scores ranks finished Hangman runs and single-player Memory games.
package scores

import (
	"cmp"
	"slices"

	"parlour/engine/locale"
	"parlour/engine/rules/memory"
)

// Score is one result: a Memory game if it has a board, and otherwise a
// Hangman run. Its ID is given when play starts, so that recording it again
// never makes a second row.
type Score struct {
	ID      string      `json:"id"`
	Time    int64       `json:"time"` // Unix milliseconds
	Name    string      `json:"name,omitempty"`
	Points  int         `json:"points,omitempty"`
	Games   int         `json:"games,omitempty"`
	Board   memory.Size `json:"board,omitzero"`
	Guesses int         `json:"guesses,omitempty"`
}

// Row is the score as it reads at a place in its table.
func (s Score) Row(place int) locale.Message {
	if s.Guesses > 0 {
		return locale.NewMessage("scores.result", place, s.Name, locale.NewMessage("unit.guesses", s.Guesses))
	}
	return locale.NewMessage("scores.run", place, s.Name, locale.NewMessage("unit.points", s.Points), locale.NewMessage("unit.games", s.Games))
}

// HighScores is every score, ranked. Its methods never change it, so it can be
// shared freely. The zero value is empty.
type HighScores struct {
	all    []Score // in the order recorded
	ranked map[memory.Size][]*Score
}

// Rank ranks scores that are given in the order recorded.
func Rank(all []Score) HighScores {
	h := HighScores{all: all, ranked: map[memory.Size][]*Score{}}
	for i := range all {
		h.ranked[all[i].Board] = append(h.ranked[all[i].Board], &all[i])
	}
	for _, table := range h.ranked {
		slices.SortStableFunc(table, better)
	}
	return h
}

func better(a, b *Score) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(a.Guesses, b.Guesses))
}

// With adds a score. One that is there already is only replaced by a later
// stage of the same run.
func (h HighScores) With(score Score) HighScores {
	if old, ok := h.Find(score.ID); ok {
		if score.Games <= old.Games {
			return h
		}
		h = h.Without(score.ID)
	}
	// Inserting, not ranking anew, keeps this quick with 100,000 scores.
	table := h.ranked[score.Board]
	place, _ := slices.BinarySearchFunc(table, &score, func(a, b *Score) int { return cmp.Or(better(a, b), -1) })
	ranked := map[memory.Size][]*Score{score.Board: slices.Insert(slices.Clip(table), place, &score)}
	for board, other := range h.ranked {
		if board != score.Board {
			ranked[board] = other
		}
	}
	return HighScores{all: append(slices.Clip(h.all), score), ranked: ranked}
}

// Without takes scores away.
func (h HighScores) Without(ids ...string) HighScores {
	if len(ids) == 0 {
		return h
	}
	gone := map[string]bool{}
	for _, id := range ids {
		gone[id] = true
	}
	return Rank(slices.DeleteFunc(slices.Clone(h.all), func(s Score) bool { return gone[s.ID] }))
}

// Find is the score with an ID.
func (h HighScores) Find(id string) (Score, bool) {
	for i := range h.all {
		if h.all[i].ID == id {
			return h.all[i], true
		}
	}
	return Score{}, false
}

// All is every score, in the order recorded.
func (h HighScores) All() []Score { return h.all }

// Runs is the Hangman runs: highest points first, earlier first on a tie.
func (h HighScores) Runs() []*Score { return h.ranked[memory.Size{}] }

// On is the Memory results on a board: fewest guesses first.
func (h HighScores) On(board memory.Size) []*Score { return h.ranked[board] }

// Place is a score's place in its table, from 1; or 0 if it is not there.
func (h HighScores) Place(score Score) int {
	return 1 + slices.IndexFunc(h.ranked[score.Board], func(s *Score) bool { return s.ID == score.ID })
}

// Boards is the sizes that have Memory results, smallest first.
func (h HighScores) Boards() []memory.Size {
	var boards []memory.Size
	for board := range h.ranked {
		if board != (memory.Size{}) {
			boards = append(boards, board)
		}
	}
	slices.SortFunc(boards, func(a, b memory.Size) int {
		return cmp.Or(cmp.Compare(a.Cards(), b.Cards()), cmp.Compare(a.Rows, b.Rows))
	})
	return boards
}
