package progress

import (
	"bytes"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/storage"
)

// scan reads a file that is exactly as Parlour writes it, several times as fast as encoding/json does.
func scan(data []byte) (progress Progress, ok bool) {
	all := make([]Card, 0, bytes.Count(data, []byte("\n")))
	var cardStart string // how each card of the latest set begins
	first := 0           // where in all that set's cards begin
	ok = storage.ScanLines(data, wholeStart, "progress", func(s *storage.Scanner) bool {
		if cardStart != "" && s.Skip(cardStart) {
			card := scanCard(s)
			all = append(all, card)
			progress[len(progress)-1].Cards = slices.Clip(all[first:])
			return card.isValid() && s.Skip("}")
		}
		label := scanLabel(s)
		isRepeated := len(progress) > 0 && progress[len(progress)-1].Identity == label.Identity
		progress = append(progress, Set{SetLabel: label})
		cardStart = `{"set":"` + label.Identity + `","card"`
		first = len(all)
		return label.Identity != "" && !isRepeated && s.Skip("}")
	})
	return progress, ok
}

func scanLabel(s *storage.Scanner) SetLabel {
	return SetLabel{
		Identity:     s.Text(`{"set":`),
		Name:         s.Text(`,"name":`),
		Ref:          s.Text(`,"ref":`),
		Size:         int(s.Number(`,"size":`)),
		IsFile:       s.Skip(`,"file":true`),
		HasColumnIDs: s.Skip(`,"columnIds":true`),
		Revision:     s.Number(`,"revision":`),
	}
}

func scanCard(s *storage.Scanner) Card {
	return Card{
		Question: Question{
			Card:    cards.ID(s.Number(":")),
			Asked:   cards.Side(s.Number(`,"asked":`)),
			Shown:   cards.Side(s.Number(`,"shown":`)),
			AskedID: cards.ColumnID(s.Number(`,"askedId":`)),
			ShownID: cards.ColumnID(s.Number(`,"shownId":`)),
		},
		Answer:       s.Text(`,"answer":`),
		Prompt:       s.Text(`,"prompt":`),
		Right:        int(s.Number(`,"right":`)),
		Wrong:        int(s.Number(`,"wrong":`)),
		Step:         int(s.Number(`,"step":`)),
		Level:        int(s.Number(`,"rung":`)),
		Due:          Day(s.Number(`,"due":`)),
		Changed:      s.Number(`,"changed":`),
		Gone:         s.Skip(`,"gone":true`),
		FormerAnswer: s.Text(`,"former":`),
	}
}

func (c Card) isValid() bool { return min(c.Right, c.Wrong, c.Step, c.Level) >= 0 }

// gather sorts rows into their sets.
func gather(rows []progressRow) (progress Progress) {
	places := map[string]int{}
	for _, row := range rows {
		at, isListed := places[row.Identity]
		if !isListed {
			at = len(progress)
			places[row.Identity] = at
			progress = append(progress, Set{SetLabel: row.SetLabel})
		}
		if row.Card == nil {
			progress[at].SetLabel = row.SetLabel
		} else {
			progress[at].Cards = append(progress[at].Cards, *row.Card)
		}
	}
	return progress
}

// withoutRepeats keeps the latest row of each question. What is salvaged from a patch and its base may have two.
func withoutRepeats(all []Card) (kept []Card) {
	places := map[Question]int{}
	for _, card := range all {
		at, isListed := places[card.Key()]
		if !isListed {
			places[card.Key()] = len(kept)
			kept = append(kept, card)
		} else if card.Changed >= kept[at].Changed {
			kept[at] = card
		}
	}
	return kept
}
