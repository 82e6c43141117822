package roster

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// WithoutKnown leaves out the names that a class has already, if the list seems to be that class's own once more.
// A single name that is there already is taken for another pupil of the same name.
func WithoutKnown(known, names []string) (fresh []string) {
	left := map[string]int{}
	for _, name := range known {
		left[withoutNumber(name)]++
	}
	for _, name := range names {
		if key := withoutNumber(name); left[key] > 0 {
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

// Numbered tells namesakes apart, as "Anna (1)" and "Anna (2)". The known names stay as they are. It also returns
// the first name that needed a number, or "".
func Numbered(known, names []string) (distinct []string, namesake string) {
	isTaken := map[string]bool{}
	count := map[string]int{}
	for _, name := range known {
		isTaken[strings.ToLower(name)] = true
		count[withoutNumber(name)]++
	}
	for _, name := range names {
		count[strings.ToLower(name)]++
	}
	distinct = slices.Clone(names)
	for i, name := range names {
		key := strings.ToLower(name)
		if count[key] > 1 || isTaken[key] {
			distinct[i] = nextNumbered(name, isTaken)
			namesake = cmp.Or(namesake, name)
		}
		isTaken[strings.ToLower(distinct[i])] = true
	}
	return distinct, namesake
}

func nextNumbered(name string, isTaken map[string]bool) string {
	number := 1
	if isTaken[strings.ToLower(name)] {
		number = 2
	}
	for ; ; number++ {
		if numbered := name + " (" + strconv.Itoa(number) + ")"; !isTaken[strings.ToLower(numbered)] {
			return numbered
		}
	}
}

// withoutNumber returns a name in lower case, as it was before it was numbered.
func withoutNumber(name string) string {
	name = strings.ToLower(name)
	if bare, number, found := strings.Cut(name, " ("); found && strings.TrimLeft(number, "0123456789") == ")" {
		return bare
	}
	return name
}
