// Package ranking orders and words a game's high scores.
package ranking

import (
	"cmp"
	"maps"
	"slices"

	"parlour/engine/locale"
	"parlour/engine/records/scores"
)

// Ranking is how a game's scores are ordered and worded. On a tie the earlier comes first.
type Ranking struct {
	LowestFirst bool
	// Value and Detail are the keys of texts for a score's Value and Rounds. Detail may be "".
	Value, Detail string
	// MarksBest says in words which score is first.
	MarksBest bool
	// Table names one of the game's tables, and gives the size by which the tables are
	// ordered. TableTitle is the key of a text for what tells them apart. Both are left
	// out if there is only one table.
	Table      func(table string) (name locale.Message, size int)
	TableTitle string
	// CSV is what "parlour scores -csv" calls Value and Rounds. That prints the first game that has it.
	CSV []string
}

// Compare is negative if the first value is the better one.
func (r *Ranking) Compare(a, b int) int {
	if r.LowestFirst {
		return cmp.Compare(a, b)
	}
	return cmp.Compare(b, a)
}

// Sorted returns the scores in one of a game's tables, the best first.
func (r *Ranking) Sorted(all []scores.Score, game, table string) []scores.Score {
	var rows []scores.Score
	for _, score := range all {
		if score.Game == game && score.Table == table {
			rows = append(rows, score)
		}
	}
	slices.SortStableFunc(rows, func(a, b scores.Score) int { return r.Compare(a.Value, b.Value) })
	return rows
}

// Tables lists those of a game's tables that have scores, the smallest first.
func (r *Ranking) Tables(all []scores.Score, game string) []string {
	hasScores := map[string]bool{}
	for _, score := range all {
		if score.Game == game {
			hasScores[score.Table] = true
		}
	}
	tables := slices.Sorted(maps.Keys(hasScores))
	if r.Table != nil {
		slices.SortStableFunc(tables, func(a, b string) int { return cmp.Compare(r.size(a), r.size(b)) })
	}
	return tables
}

func (r *Ranking) size(table string) int {
	_, size := r.Table(table)
	return size
}

// Row is a score as it reads at a place in its table.
func (r *Ranking) Row(place int, score scores.Score) locale.Message {
	value := locale.NewMessage(r.Value, score.Value)
	if r.Detail == "" {
		return locale.NewMessage("scores.result", place, score.Name, value)
	}
	return locale.NewMessage("scores.run", place, score.Name, value, locale.NewMessage(r.Detail, score.Rounds))
}

// PlaceOf returns the place of the score with an ID among sorted rows, from 1. It is 0 if the score is not there.
func PlaceOf(rows []scores.Score, id string) int {
	return 1 + slices.IndexFunc(rows, func(score scores.Score) bool { return score.ID == id })
}

// Latest returns the game's score that was recorded last. Its ID is "" if there is none.
func Latest(all []scores.Score, game string) scores.Score {
	for _, score := range slices.Backward(all) {
		if score.Game == game {
			return score
		}
	}
	return scores.Score{}
}
