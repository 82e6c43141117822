package roster

import "strings"

// WithoutKnown leaves out the names that a class has already, if the list seems to be that class's own once more.
// A single name that is there already is taken for another pupil of the same name.
func WithoutKnown(known, names []string) (fresh []string) {
	left := counted(known)
	for _, name := range names {
		if key := strings.ToLower(name); left[key] > 0 {
			left[key]--
		} else {
			fresh = append(fresh, name)
		}
	}
	if len(names)-len(fresh) < 2 {
		return names
	}
	return fresh
}

// Namesake returns the first of some new names that another pupil has too, or "".
func Namesake(known, names []string) string {
	count := counted(known)
	for _, name := range names {
		key := strings.ToLower(name)
		if count[key] > 0 {
			return name
		}
		count[key]++
	}
	return ""
}

// counted returns how many have each name, in lower case. Beside an "Anna", "Anna 2" is a second one.
func counted(names []string) map[string]int {
	count := map[string]int{}
	for _, name := range names {
		count[strings.ToLower(name)]++
	}
	for _, name := range names {
		bare, isNumbered := strings.CutSuffix(strings.TrimRight(strings.ToLower(name), "0123456789"), " ")
		if isNumbered && count[bare] > 0 {
			count[bare]++
		}
	}
	return count
}
