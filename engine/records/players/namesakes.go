package players

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// longestName is how many characters a name field takes. A numbered name has to fit, so that it can be typed.
const longestName = 32

// toldApart returns the players with a different name each. Whoever has had a name longest keeps it, and the others
// get a number, as in "Ada 2". The numbers are not stored, so they go when a namesake is renamed or deleted.
func toldApart(rows []Player) []Player {
	all := slices.SortedFunc(slices.Values(rows), func(a, b Player) int {
		return cmp.Or(cmp.Compare(a.NameChanged, b.NameChanged), cmp.Compare(a.ID, b.ID))
	})
	isTaken := make(map[string]bool, len(all))
	var namesakes []int
	for i, player := range all {
		if isTaken[folded(player.Name)] {
			namesakes = append(namesakes, i)
		}
		isTaken[folded(player.Name)] = true
	}
	for _, i := range namesakes {
		name := all[i].Name
		for number := 2; isTaken[folded(all[i].Name)]; number++ {
			all[i].Name = numbered(name, number)
		}
		isTaken[folded(all[i].Name)] = true
	}
	return all
}

// folded goes by way of the capitals, since a letter such as the Greek sigma has two small forms.
func folded(name string) string { return strings.ToLower(strings.ToUpper(name)) }

func numbered(name string, number int) string {
	suffix, letters := " "+strconv.Itoa(number), []rune(name)
	return string(letters[:min(len(letters), longestName-len(suffix))]) + suffix
}
