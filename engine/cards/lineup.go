package cards

import (
	"cmp"
	"slices"
)

// Lineup is the columns that several sets share when they are played together.
type Lineup struct {
	Columns []Column
	// Sides has, for each set, the shared side of each of its columns.
	Sides [][]Side
}

// LineUp gives columns of one language, or else of one title, the same side. The others fill the sides that are
// left, so that every set is played, and such a side has no language if they disagree about it. The sides that
// most sets have come first.
func LineUp(sets [][]Column) Lineup {
	var shared []Column // each as the first set to have it describes it
	var users [][]Column
	var lineup Lineup
	for _, columns := range sets {
		sides := sidesAmong(shared, columns)
		for own, column := range columns {
			if sides[own] < 0 {
				sides[own] = Side(len(shared))
				shared = append(shared, Column{Title: column.Title})
				users = append(users, nil)
			}
			side := sides[own]
			shared[side].Language = cmp.Or(shared[side].Language, column.Language)
			users[side] = append(users[side], column)
		}
		lineup.Sides = append(lineup.Sides, sides)
	}

	order := Set{Columns: shared}.sides()
	slices.SortStableFunc(order, func(a, b Side) int { return len(users[b]) - len(users[a]) })
	for _, side := range order {
		lineup.Columns = append(lineup.Columns, agreedOn(shared[side], users[side]))
	}
	for _, sides := range lineup.Sides {
		for own, side := range sides {
			sides[own] = Side(slices.Index(order, side))
		}
	}
	return lineup
}

// sidesAmong finds a shared side for each column, or -1 if none is left.
func sidesAmong(shared, columns []Column) []Side {
	sides := slices.Repeat([]Side{-1}, len(columns))
	for _, fits := range []func(own, side int) bool{
		func(own, side int) bool {
			return columns[own].Language != "" && columns[own].Language == shared[side].Language
		},
		func(own, side int) bool { return columns[own].Title != "" && columns[own].Title == shared[side].Title },
		func(own, side int) bool { return own == side },
		func(int, int) bool { return true },
	} {
		for own := range columns {
			for side := range shared {
				if sides[own] < 0 && !slices.Contains(sides, Side(side)) && fits(own, side) {
					sides[own] = Side(side)
				}
			}
		}
	}
	return sides
}

// agreedOn returns a column without what one of its users contradicts.
func agreedOn(column Column, users []Column) Column {
	agreed := column
	for _, user := range users {
		if user.Language != "" && user.Language != column.Language {
			agreed.Language = ""
		}
		if user.Title != "" && user.Title != column.Title {
			agreed.Title = ""
		}
	}
	return agreed
}

// Cards returns copies of the cards of one of the sets, with their texts on the shared sides.
func (l Lineup) Cards(set int, own []Card) []Card {
	order := make([]Side, len(l.Columns))
	for side := range order {
		order[side] = Side(slices.Index(l.Sides[set], Side(side))) // The side -1 has no text.
	}
	moved := slices.Clone(own)
	for i, card := range moved {
		moved[i].Texts = inOrder(card.Texts, order)
		moved[i].Facts = inOrder(card.Facts, order)
	}
	return moved
}

// Summary adds up the summaries of the sets.
func (l Lineup) Summary(summaries []Summary) Summary {
	all := Summary{Texts: make([]int, len(l.Columns)), Playable: make([]int, len(l.Columns)), Deck: true}
	for set, summary := range summaries {
		all.Cards += summary.Cards
		all.Pictures += summary.Pictures
		all.Recordings += summary.Recordings
		all.Deck = all.Deck && summary.Deck
		if summary.Playable == nil {
			summary.Playable = summary.Texts
		}
		for own, side := range l.Sides[set] {
			if own < min(len(summary.Texts), len(summary.Playable)) {
				all.Texts[side] += summary.Texts[own]
				all.Playable[side] += summary.Playable[own]
			}
		}
	}
	return all
}
