package visits

import (
	"maps"
	"reflect"
	"slices"

	"parlour/engine/storage"
)

// Merge takes in the days of a backup, and returns how many changed. It may block.
//
// Each count becomes the larger of the two, since a sum would count a day again at every restore.
func (v *Visits) Merge(from storage.Files) (changed int, problems []error) {
	theirs, problems, err := Read(from)
	if err == nil {
		err = v.Load()
	}
	if err != nil {
		return 0, append(problems, err)
	}
	_, changed = mergeDays(v.Days(), theirs)
	if changed == 0 {
		return 0, problems
	}
	v.document.Update(func(ours []Use) []Use {
		merged, _ := mergeDays(ours, theirs)
		return merged
	})
	return changed, problems
}

func mergeDays(ours, theirs []Use) (merged []Use, changed int) {
	byDate := map[string]Use{}
	for _, day := range ours {
		byDate[day.Date] = larger(day, byDate[day.Date])
	}
	for _, day := range theirs {
		if next := larger(day, byDate[day.Date]); !reflect.DeepEqual(next, byDate[day.Date]) {
			byDate[day.Date] = next
			changed++
		}
	}
	for _, date := range slices.Sorted(maps.Keys(byDate)) {
		merged = append(merged, byDate[date])
	}
	return merged, changed
}

// larger has the larger of each count, and the first one's date.
func larger(a, b Use) Use {
	languages := map[string]int{}
	maps.Copy(languages, a.Languages)
	for language, visits := range b.Languages {
		languages[language] = max(languages[language], visits)
	}
	return Use{
		Date:      a.Date,
		Visits:    max(a.Visits, b.Visits),
		Games:     max(a.Games, b.Games),
		Seconds:   max(a.Seconds, b.Seconds),
		Languages: languages,
	}
}
