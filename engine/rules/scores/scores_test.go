package scores

import (
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"parlour/engine/rules/memory"
)

func ids(table []*Score) (ids string) {
	for _, score := range table {
		ids += score.ID
	}
	return ids
}

func TestRanking(t *testing.T) {
	board := memory.Size{Rows: 4, Columns: 4}
	var h HighScores
	for _, score := range []Score{
		{ID: "a", Points: 5, Games: 1}, {ID: "b", Points: 9, Games: 3}, {ID: "c", Points: 5, Games: 2}, {ID: "d", Games: 1},
		{ID: "m", Board: board, Guesses: 12}, {ID: "n", Board: board, Guesses: 9},
	} {
		h = h.With(score)
	}
	if ids(h.Runs()) != "bacd" || ids(h.On(board)) != "nm" || h.Place(Score{ID: "c"}) != 3 || !slices.Equal(h.Boards(), []memory.Size{board}) {
		t.Errorf("runs %s, results %s", ids(h.Runs()), ids(h.On(board)))
	}
	later := h.With(Score{ID: "a", Points: 20, Games: 2}).With(Score{ID: "b", Points: 1, Games: 1}).Without("d")
	if ids(later.Runs()) != "abc" || ids(h.Runs()) != "bacd" {
		t.Errorf("recording again gives %s, and leaves %s", ids(later.Runs()), ids(h.Runs()))
	}
}

func TestAddingOneByOneRanksAsRankingAll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var h HighScores
		for i, points := range rapid.SliceOf(rapid.IntRange(0, 4)).Draw(t, "points") {
			h = h.With(Score{ID: strconv.Itoa(i) + " ", Points: points, Games: 1})
		}
		if got, want := ids(h.Runs()), ids(Rank(h.All()).Runs()); got != want {
			t.Fatalf("%s, not %s", got, want)
		}
	})
}

func TestRow(t *testing.T) {
	if row := (Score{Name: "Yrjan", Points: 27, Games: 2}).Row(1).In("nb"); row != "1. Yrjan, 27 poeng, 2 spill" {
		t.Error(row)
	}
	if row := (Score{Name: "{1}", Points: 1, Games: 1}).Row(2).In("en"); row != "2. {1}, 1 point, 1 game" {
		t.Error(row)
	}
}
