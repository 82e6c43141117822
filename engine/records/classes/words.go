package classes

import (
	"cmp"
	"maps"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/records/results"
)

// Words is the table of words for the homework in a column, with the pupils who have sent. The cards are numbered
// anew, since two sets may use one ID.
func (t Term) Words(column int) results.SetResults {
	homework := t.Homework[column]
	places := wordsOf(homework).places
	table := results.SetResults{Identity: homework.ID, Name: homework.Title, Time: homework.Time}
	for _, r := range t.Rows {
		cell := r.Cells[column]
		if !cell.IsSent {
			continue
		}
		result := share.Result{
			Pupil:   r.Pupil.ID,
			Name:    r.Pupil.Name,
			Set:     homework.ID,
			SetName: homework.Title,
			Time:    cell.Time,
			Size:    cell.Total,
		}
		for _, word := range cell.Words {
			word.Card = cards.ID(places[keyOf(word)] + 1)
			result.Words = append(result.Words, word)
		}
		table.Time = max(table.Time, cell.Time)
		table.Pupils = append(table.Pupils, results.PupilResult{Result: result, IsSent: true})
	}
	return table
}

// HardWord is a word that pupils have missed.
type HardWord struct {
	Word     string
	Card     cards.Card
	Set      cards.Set // that the card is from, which has its columns
	MissedBy int       // pupils
	Wrong    int       // answers
}

// Hardest returns at most so many of the words that have been missed this term: first those that most pupils have
// missed, and then those missed most often. A word that was homework twice counts each pupil once.
func (t Term) Hardest(most int) []HardWord {
	type miss struct {
		word  wordKey
		pupil string
	}
	found, wrong := map[wordKey]HardWord{}, map[miss]int{}
	for column, homework := range t.Homework {
		words, sets := wordsOf(homework), map[string]cards.Set{}
		for _, link := range homework.Sets {
			sets[link.Identity] = link.Set
		}
		for _, r := range t.Rows {
			for _, word := range r.Cells[column].Words {
				if word.Wrong == 0 {
					continue
				}
				key := keyOf(word)
				hard, before := found[key], wrong[miss{key, r.Pupil.ID}]
				hard.Word, hard.Card, hard.Set = word.Word, words.cards[words.places[key]], sets[word.Set]
				if before == 0 {
					hard.MissedBy++
				}
				// A device counts on from the earlier homework, so the two are not added.
				hard.Wrong += max(0, word.Wrong-before)
				wrong[miss{key, r.Pupil.ID}] = max(before, word.Wrong)
				found[key] = hard
			}
		}
	}
	hardest := slices.SortedFunc(maps.Values(found), func(a, b HardWord) int {
		return cmp.Or(
			b.MissedBy-a.MissedBy,
			b.Wrong-a.Wrong,
			cmp.Compare(a.Word, b.Word),
			cmp.Compare(a.Set.Name, b.Set.Name),
			cmp.Compare(a.Card.ID, b.Card.ID),
		)
	})
	return hardest[:min(most, len(hardest))]
}
