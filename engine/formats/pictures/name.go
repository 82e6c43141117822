package pictures

import (
	"cmp"
	"strings"
	"unicode"

	"parlour/engine/listing"
)

const digits = "0123456789"

// nameOf derives a picture's name from its file name. Hyphens are kept, for names such as "T-shirt" and
// "Anne-Marie".
func nameOf(file string) string {
	file = listing.DisplayName(file)
	name := strings.NewReplacer("_", " ", "%20", " ").Replace(beforeExtensions(file))
	name = withoutCopyMarks(strings.Join(strings.Fields(name), " "))
	return cmp.Or(name, strings.TrimSpace(listing.Stem(file)), "?")
}

// namedAfter is a deck with the names that its files give it.
func namedAfter(files []string) []Picture {
	deck := make([]Picture, len(files))
	for i, file := range files {
		deck[i].Name = nameOf(file)
	}
	dropNumbering(deck)
	return deck
}

// beforeExtensions cuts a file name at its first picture extension, because downloads may have several:
// "fox.jpg!Large.jpg" becomes "fox".
func beforeExtensions(file string) string {
	for dot := 1; dot < len(file); dot++ {
		if file[dot] != '.' {
			continue
		}
		after := file[dot+1:]
		rest := strings.TrimLeftFunc(after, unicode.IsLetter)
		if HasKnownExtension(file[:len(file)-len(rest)]) {
			return file[:dot]
		}
	}
	return listing.Stem(file)
}

// withoutCopyMarks takes off what file managers add: "fox (2)", "fox - Copy".
func withoutCopyMarks(name string) string {
	if open := strings.LastIndexByte(name, '('); open > 0 {
		number, closed := strings.CutSuffix(name[open+1:], ")")
		if closed && len(number) <= 3 && isNumber(number) {
			name = strings.TrimSpace(name[:open])
		}
	}
	marks := []string{" - Copy", " - Kopi", " - kopi", " – Kopi", " – kopi", " - Kopia", " - kopia", " – kopia"}
	marks = append(marks, " - Kopie", " – Kopie", " - Copie", " - copia", " - Kopio", " – kopio", " — kopia",
		" - Kopya", " – копія", " - копія", " - نسخة")
	for _, mark := range marks {
		name = strings.TrimSuffix(name, mark)
	}
	return name
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, digits) == "" }

// dropNumbering takes off numbers that only set an order, as in "01 fox" and
// "2. owl". "12 hens" keeps its number unless the deck has an "01" as well.
func dropNumbering(deck []Picture) {
	paddedWidths := map[int]bool{}
	for _, picture := range deck {
		if number, _, _ := cutNumber(picture.Name); strings.HasPrefix(number, "0") && len(number) > 1 {
			paddedWidths[len(number)] = true
		}
	}
	for i, picture := range deck {
		number, mark, rest := cutNumber(picture.Name)
		if number != "" && (paddedWidths[len(number)] || mark == ". " || mark == ") " || mark == " - ") {
			deck[i].Name = rest
		}
	}
}

// cutNumber splits "01. fox" into "01", ". " and "fox". All three are empty unless a word follows the number.
func cutNumber(name string) (number, mark, rest string) {
	after := strings.TrimLeft(name, digits)
	rest = strings.TrimLeft(after, " .)-")
	if after == name || rest == after || strings.IndexFunc(rest, unicode.IsLetter) != 0 || isGeneratedName(rest) {
		return "", "", ""
	}
	return name[:len(name)-len(after)], after[:len(after)-len(rest)], rest
}
