package saves

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"parlour/engine/records/scores"
	"parlour/engine/storage"
)

// Merge takes in the saves of another data directory. Of two positions of a game the later stays, and a game that
// has ended in either place is over. It returns how many unfinished games have come, moved on or ended. It may block.
func (s *Saves) Merge(from storage.Files) (changed int, problems []error) {
	theirs, problems, err := storage.Read(from, saveFile(s.game), savesFormat(s.game))
	for _, err := range []error{err, s.Load()} {
		if err != nil {
			problems = append(problems, err)
		}
	}
	theirs = slices.DeleteFunc(theirs, func(save Save) bool { return !save.Finished && s.hasLaterScore(save) })
	for i, save := range theirs { // The other device's windows mean nothing here.
		theirs[i].Window = s.WithID(save.ID).Window
	}
	if len(theirs) == 0 {
		return 0, problems
	}
	before := s.document.Value()
	after := merged(before, theirs)
	s.update("", func(saves []Save) []Save { return merged(saves, theirs) })
	return countChanged(unfinished(before), unfinished(after)), problems
}

// hasLaterScore reports whether the scores show that a game has ended at a later stage, though its ID may be forgotten.
func (s *Saves) hasLaterScore(save Save) bool {
	next := scores.Score{ID: save.ID, Rounds: 1}
	if save.Earned != nil {
		next.Rounds += save.Earned.Rounds
	}
	return scores.Contains(s.scores.All(), next)
}

func merged(ours, theirs []Save) []Save {
	var all []Save
	for _, save := range slices.Concat(ours, theirs) {
		all = withLater(all, save)
		if save.Replaced != nil { // That game has been given up, though Undo can still bring it back.
			given := save.Replaced.ended()
			given.Earned = nil
			all = withLater(all, given)
		}
	}
	return tidy(all)
}

// withLater adds a save, unless a later stage of its game is there. It modifies the slice.
func withLater(saves []Save, save Save) []Save {
	i := indexOf(saves, save.ID)
	if i < 0 {
		return append(saves, save)
	}
	if compareStages(save, saves[i]) > 0 {
		saves[i] = save
	}
	return saves
}

// compareStages orders two saves of one game. Playing it to its end comes last, whatever the clocks say.
func compareStages(a, b Save) int {
	first, second := a.content(), b.content()
	return cmp.Or(
		compareFlags(a.Finished && !a.GivenUp, b.Finished && !b.GivenUp),
		cmp.Compare(a.Time, b.Time),
		compareFlags(a.Finished, b.Finished),
		cmp.Compare(len(first), len(second)), // The longer one still has a player, or a score to record.
		bytes.Compare(first, second),
	)
}

func compareFlags(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

func (s Save) content() []byte {
	s.Window = ""
	data, _ := json.Marshal(s) // Encoding plain values cannot fail.
	return data
}

func countChanged(before, after []Save) (changed int) {
	for _, save := range after {
		if i := indexOf(before, save.ID); i < 0 || compareStages(save, before[i]) != 0 {
			changed++
		}
	}
	for _, save := range before {
		if indexOf(after, save.ID) < 0 {
			changed++
		}
	}
	return changed
}
