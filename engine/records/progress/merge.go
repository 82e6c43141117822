package progress

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/records/players"
	"parlour/engine/storage"
)

// Merge takes in the progress of a backup, and counts the sets in which someone's progress was new or changed. The
// players are to be merged first. It may block.
func (s *Store) Merge(from storage.Files) (changed int, problems []error) {
	for _, id := range players.IDsWithProgress(from) {
		if s.players.Row(id).ID == "" { // The players have been merged, so this one has been deleted.
			continue
		}
		file := s.ForPlayer(id)
		theirs, more, err := Read(from, id)
		problems = append(problems, more...)
		if err == nil {
			err = file.Load()
		}
		if err != nil {
			problems = append(problems, err)
			continue
		}
		ours := file.Value()
		both := ours.mergedWith(theirs)
		for _, set := range both {
			if !slices.Equal(latestFirst(set.Cards), latestFirst(ours.Set(set.Identity).Cards)) {
				changed++
			}
		}
		if !slices.EqualFunc(ours, both, Set.equals) {
			file.Update(theirs.mergedWith)
		}
	}
	return changed, problems
}

// TakeIn merges progress from another device into the file.
func (p *File) TakeIn(theirs Progress) {
	if len(theirs) > 0 {
		p.Update(theirs.mergedWith)
	}
}

// mergedWith has the practice of both, the latest set first. It is the same whichever of the two is p.
func (p Progress) mergedWith(other Progress) Progress {
	byIdentity := map[string]Set{}
	for _, set := range slices.Concat(p, other) {
		if earlier, isThere := byIdentity[set.Identity]; isThere {
			set = set.mergedWith(earlier)
		}
		byIdentity[set.Identity] = set
	}
	return slices.SortedFunc(maps.Values(byIdentity), func(a, b Set) int {
		return cmp.Or(cmp.Compare(b.Changed(), a.Changed()), cmp.Compare(a.Identity, b.Identity))
	})
}

func (s Set) equals(other Set) bool {
	return s.SetLabel == other.SetLabel && slices.Equal(s.Cards, other.Cards)
}

// mergedWith has each question once, and the label that went with the latest answer.
func (s Set) mergedWith(other Set) Set {
	if s.equals(other) {
		return s
	}
	both := Set{SetLabel: s.SetLabel}
	if cmp.Or(cmp.Compare(other.Changed(), s.Changed()), compareAsText(other.SetLabel, s.SetLabel)) > 0 {
		both.SetLabel = other.SetLabel
	}
	places := map[cards.ID][]int{}
	for _, c := range latestFirst(slices.Concat(s.Cards, other.Cards)) {
		i := slices.IndexFunc(places[c.Card], func(at int) bool { return both.Cards[at].asksTheSameAs(c) })
		if i < 0 {
			places[c.Card] = append(places[c.Card], len(both.Cards))
			both.Cards = append(both.Cards, c)
			continue
		}
		// The later answer has given the schedule. The counts are not added, since both may count the same answers.
		later := &both.Cards[places[c.Card][i]]
		later.Right = max(later.Right, c.Right)
		later.Wrong = max(later.Wrong, c.Wrong)
	}
	slices.Reverse(both.Cards)
	return both
}

func latestFirst(all []Card) []Card {
	return slices.SortedFunc(slices.Values(all), func(a, b Card) int {
		if a.Changed != b.Changed {
			return cmp.Compare(b.Changed, a.Changed)
		}
		if a == b {
			return 0
		}
		// Merging changes the counts, so they must have no say in the order.
		a.Right, a.Wrong = 0, 0
		b.Right, b.Wrong = 0, 0
		return compareAsText(b, a)
	})
}

// compareAsText breaks a tie in a way that means nothing, but is the same on every device.
func compareAsText(a, b any) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) }

// asksTheSameAs compares two questions about one card. Without column IDs it goes by the texts before the positions,
// since the columns may have been swapped on one of two devices.
func (c Card) asksTheSameAs(other Card) bool {
	hasTwoTexts := c.Answer != "" && c.Prompt != "" && c.Answer != c.Prompt
	switch {
	case c.hasColumnIDs() && other.hasColumnIDs() || !hasTwoTexts:
		return c.isSameAs(other.Question)
	case c.Answer == other.Answer && c.Prompt == other.Prompt:
		return true
	case c.Answer == other.Prompt && c.Prompt == other.Answer:
		return false
	}
	return c.isSameAs(other.Question)
}
