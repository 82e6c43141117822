package notes

import (
	"maps"
	"reflect"
	"strings"

	"parlour/engine/storage"
)

// RecentSuffix ends the name of the notes that hold what was last chosen on this device.
const RecentSuffix = "-recent"

// Merge takes in the same notes from a backup, and returns 1 if that changed them. It may block.
//
// The last choices are only taken by a device that has none. Other notes gain what they lack.
func (n Notes) Merge(from storage.Files) (changed int, problems []error) {
	const version = 1
	theirs, problems, err := storage.Read(from, n.file(), storage.JSON[any]("notes", version))
	if err == nil && theirs == nil {
		return 0, problems
	}
	document := Open[any](n, version)
	if err == nil {
		err = document.Load()
	}
	if err != nil {
		return 0, append(problems, err)
	}
	merge := func(ours any) any {
		if ours != nil && strings.HasSuffix(n.name, RecentSuffix) {
			return ours
		}
		return withMissing(ours, theirs)
	}
	if ours := document.Value(); reflect.DeepEqual(merge(ours), ours) {
		return 0, problems
	}
	document.Update(merge)
	return 1, problems
}

// withMissing returns a JSON value with the members, and the texts in lists, that only another one has.
func withMissing(ours, theirs any) any {
	switch ours := ours.(type) {
	case nil:
		return theirs
	case map[string]any:
		merged := maps.Clone(ours)
		members, _ := theirs.(map[string]any)
		for key, value := range members {
			merged[key] = withMissing(ours[key], value)
		}
		return merged
	case []any:
		list, _ := theirs.([]any)
		return append(missingTexts(ours, list), ours...) // The end of a list is its latest, and that stays.
	default:
		return ours
	}
}

func missingTexts(ours, theirs []any) []any {
	has := map[string]bool{}
	for _, value := range ours {
		if text, isText := value.(string); isText {
			has[text] = true
		}
	}
	missing := []any{}
	for _, value := range theirs {
		if text, isText := value.(string); isText && !has[text] {
			missing = append(missing, text)
		}
	}
	return missing
}
