package visits

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

func TestMergingDaysIgnoresOrderAndRepeats(t *testing.T) {
	days := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Use {
		count := rapid.IntRange(1, 9)
		return Use{
			Date:      rapid.SampledFrom([]string{"2026-01-01", "2026-01-02"}).Draw(t, "date"),
			Visits:    count.Draw(t, "visits"),
			Games:     count.Draw(t, "games"),
			Languages: rapid.MapOf(rapid.SampledFrom([]string{"en", "sv"}), count).Draw(t, "languages"),
		}
	}), 0, 3)
	merge := func(ours, theirs []Use) []Use {
		merged, _ := mergeDays(ours, theirs)
		return merged
	}
	rapid.Check(t, func(t *rapid.T) {
		a, b, c := days.Draw(t, "a"), days.Draw(t, "b"), days.Draw(t, "c")
		all := merge(merge(a, b), c)
		if other := merge(c, merge(b, a)); !reflect.DeepEqual(all, other) {
			t.Fatalf("%v in one order, and %v in another", all, other)
		}
		if _, changed := mergeDays(all, b); changed != 0 {
			t.Fatalf("%d days changed the second time", changed)
		}
	})
}
