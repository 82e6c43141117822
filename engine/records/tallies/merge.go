package tallies

import (
	"cmp"
	"maps"
	"slices"

	"parlour/engine/storage"
)

// Merge takes in the tallies of another data directory, and returns how many have changed. It may block.
func (t *Tallies) Merge(from storage.Files) (changed int, problems []error) {
	theirs, problems, err := storage.Read(from, talliesFile, talliesFormat())
	for _, err := range []error{err, t.document.Load()} {
		if err != nil {
			problems = append(problems, err)
		}
	}
	return t.MergeRows(theirs), problems
}

// MergeRows takes in some tallies, such as those of a player's export, and returns how many have changed.
func (t *Tallies) MergeRows(theirs []Tally) (changed int) {
	theirs = slices.DeleteFunc(slices.Clone(theirs), func(t Tally) bool { return t.Game == "" || len(t.Wins) == 0 })
	before := t.All()
	for _, tally := range merged(before, theirs...) {
		if !slices.ContainsFunc(before, tally.equals) {
			changed++
		}
	}
	if changed > 0 {
		t.document.Update(func(all []Tally) []Tally { return merged(all, theirs...) })
	}
	return changed
}

// merged has one tally for each game and group of players, in a fixed order.
func merged(all []Tally, more ...Tally) []Tally {
	all = slices.Clone(all)
	for _, tally := range more {
		i := slices.IndexFunc(all, func(t Tally) bool { return t.isOf(tally.Game, tally.players()) })
		if i < 0 {
			all = append(all, joined(tally, tally))
		} else {
			all[i] = joined(all[i], tally)
		}
	}
	slices.SortFunc(all, func(a, b Tally) int {
		return cmp.Or(cmp.Compare(a.Game, b.Game), slices.Compare(a.players(), b.players()))
	})
	return all
}

// joined counts each game of two tallies once. Wins with no ID may be the same ones, so the larger count stands.
func joined(a, b Tally) Tally {
	both := Tally{Game: a.Game, Wins: map[string]int{}, Winners: map[string]string{}}
	for player := range a.Wins {
		both.Wins[player] = max(0, a.winsWithoutID(player), b.winsWithoutID(player))
	}
	for _, tally := range []Tally{a, b} {
		for id, winner := range tally.Winners {
			if both.Has(winner) { // If a game was played to two ends, any rule will do that ignores the order.
				both.Winners[id] = max(both.Winners[id], winner)
			}
		}
	}
	for _, winner := range both.Winners {
		both.Wins[winner]++
	}
	return both
}

func (t Tally) winsWithoutID(player string) int {
	wins := t.Wins[player]
	for _, winner := range t.Winners {
		if winner == player {
			wins--
		}
	}
	return wins
}

func (t Tally) players() []string { return slices.Sorted(maps.Keys(t.Wins)) }

func (t Tally) equals(other Tally) bool {
	return t.Game == other.Game && maps.Equal(t.Wins, other.Wins) && maps.Equal(t.Winners, other.Winners)
}
