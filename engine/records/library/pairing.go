package library

// This file finds the cards and columns of a set again in a corrected file, which has no IDs for them.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"parlour/engine/cards"
)

// pairCards returns the index of the old card that each new one stands for, by the new one's index.
func pairCards(old, corrected cards.Set) map[int]int {
	// Each way gives the keys by which it knows a card. The surest comes first.
	ways := []func(cards.Card) []string{
		func(card cards.Card) []string { return []string{fmt.Sprint(card.ID)} },
		func(card cards.Card) []string {
			if card.Picture == nil || !old.Deck {
				return nil
			}
			return []string{storedName(card.Picture.Name)}
		},
		func(card cards.Card) []string { return []string{strings.Join(card.Texts, "")} },
		func(card cards.Card) []string { return []string{card.Text(cards.WordSide)} },
		func(card cards.Card) []string { return card.Texts },
	}
	pairs, isPaired := map[int]int{}, make([]bool, len(old.Cards))
	for _, keysOf := range ways {
		free := map[string][]int{}
		for at, card := range old.Cards {
			for _, key := range keysOf(card) {
				if key != "" && !isPaired[at] {
					free[key] = append(free[key], at)
				}
			}
		}
		for i, card := range corrected.Cards {
			for _, key := range keysOf(card) {
				for len(free[key]) > 0 && isPaired[free[key][0]] {
					free[key] = free[key][1:]
				}
				if _, isDone := pairs[i]; !isDone && len(free[key]) > 0 {
					pairs[i] = free[key][0]
					isPaired[pairs[i]] = true
				}
			}
		}
	}
	return pairs
}

// pairColumns is pairCards for columns. A column is known by its texts, or else by its place.
func pairColumns(old, corrected cards.Set, pairs map[int]int) map[int]int {
	type sides struct{ corrected, old int }
	equalTexts := map[sides]int{}
	for i, at := range pairs {
		for side, text := range corrected.Cards[i].Texts {
			if was := slices.Index(old.Cards[at].Texts, text); was >= 0 && was < len(old.Columns) && text != "" {
				equalTexts[sides{side, was}]++
			}
		}
	}
	candidates := slices.SortedFunc(maps.Keys(equalTexts), func(a, b sides) int {
		return cmp.Or(equalTexts[b]-equalTexts[a], a.corrected-b.corrected, a.old-b.old)
	})
	for side := range min(len(old.Columns), len(corrected.Columns)) {
		candidates = append(candidates, sides{side, side})
	}
	columns, isPaired := map[int]int{}, map[int]bool{}
	for _, each := range candidates {
		if _, isDone := columns[each.corrected]; !isDone && !isPaired[each.old] {
			columns[each.corrected] = each.old
			isPaired[each.old] = true
		}
	}
	return columns
}

// carriedOver returns a corrected file's set with what only the old one has: its name, the IDs of its cards and
// columns, and the languages, facts, photos and recordings that were added to it.
func carriedOver(old, corrected cards.Set) cards.Set {
	pairs := pairCards(old, corrected)
	columns := pairColumns(old, corrected, pairs)
	set := cards.Set{Name: old.Name, Deck: corrected.Deck, Cards: slices.Clone(corrected.Cards)}
	keepsRecordings := corrected.Summary().Recordings == 0 && old.Summary().Recordings > 0
	withSpareIDs := old.WithColumns(len(old.Columns) + len(corrected.Columns))
	for side, column := range corrected.Columns {
		column.ID = withSpareIDs.ColumnID(cards.Side(len(old.Columns) + side))
		if was, isPaired := columns[side]; isPaired {
			column.ID = old.ColumnID(cards.Side(was))
			column.Title = cmp.Or(column.Title, old.Columns[was].Title)
			column.Language = cmp.Or(column.Language, old.Columns[was].Language)
			column.Recorded = keepsRecordings && side > 0 && old.RecordedSide() == cards.Side(was)
		}
		set.Columns = append(set.Columns, column)
	}
	isOld := map[cards.ID]bool{}
	for _, card := range old.Cards {
		isOld[card.ID] = true
	}
	for i, card := range set.Cards {
		if at, isPaired := pairs[i]; isPaired {
			set.Cards[i] = cardCarriedOver(old.Cards[at], card, columns)
		} else if isOld[card.ID] {
			set.Cards[i].ID = cards.NewID()
		}
	}
	return set
}

func cardCarriedOver(old, card cards.Card, columns map[int]int) cards.Card {
	card.ID = old.ID
	card.Picture = cmp.Or(card.Picture, old.Picture)
	card.Recording = cmp.Or(card.Recording, old.Recording)
	for side, was := range columns {
		if fact := old.OwnFact(cards.Side(was)); fact != "" && card.OwnFact(cards.Side(side)) == "" {
			card = card.WithFact(cards.Side(side), fact)
		}
	}
	return card
}
