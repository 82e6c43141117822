package scores

import (
	"cmp"
	"maps"
	"slices"

	"parlour/engine/storage"
)

// Merge takes in the scores of a backup, and counts those that were new or further on. It may block.
func (s *Scores) Merge(from storage.Files) (changed int, problems []error) {
	theirs, problems, err := Read(from)
	if err == nil {
		err = s.document.Load()
	}
	if err != nil {
		return 0, append(problems, err)
	}
	ours := s.All()
	isOurs := make(map[Score]bool, len(ours))
	for _, score := range ours {
		isOurs[score] = true
	}
	both := merged(ours, theirs)
	for _, score := range both {
		if !isOurs[score] {
			changed++
		}
	}
	if !slices.Equal(ours, both) {
		s.document.Update(func(all []Score) []Score { return merged(all, theirs) })
	}
	return changed, problems
}

// merged has the latest stage of each game, the oldest score first.
func merged(ours, theirs []Score) []Score {
	byID := make(map[string]Score, len(ours))
	for _, score := range slices.Concat(ours, theirs) {
		if old, isThere := byID[score.ID]; !isThere || score.replaces(old) {
			byID[score.ID] = score
		}
	}
	return slices.SortedFunc(maps.Values(byID), func(a, b Score) int {
		return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.ID, b.ID))
	})
}

func (s Score) replaces(old Score) bool {
	if order := compareStages(s, old); order != 0 {
		return order > 0
	}
	// A player's score is shown under their present name, whichever name it has.
	return s.Player == "" && s.Name > old.Name
}

func compareStages(a, b Score) int {
	return cmp.Or(cmp.Compare(a.Rounds, b.Rounds), cmp.Compare(a.Time, b.Time), cmp.Compare(a.Value, b.Value))
}
