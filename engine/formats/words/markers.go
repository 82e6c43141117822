package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// markerKind is what stands before a word in a list.
type markerKind int

const (
	unmarked     markerKind = iota
	bullet                  // "• ", "- ", "1) " and "a) ", which no word begins with
	dottedNumber            // "1. ", but also "17. mai"
	bareNumber              // "1 ", but also "7 dwarfs"
	dottedLetter            // "a. ", but also "E. coli"
	tightBullet             // "-cat", but also "-ing"
	markerKinds
)

const (
	bullets       = "•◦▪▫‣⁃·●○■□◆◇►▶➢➤☐☑✓✔\uf0b7\uf0a7" // The last two are Word's.
	spacedBullets = "-*+–—>"                            // Without a space, "-ing" is a word.
)

// cutMarker splits text into what may be a marker, with its number, and the rest.
func cutMarker(text string) (kind markerKind, number int, rest string) {
	first, size := utf8.DecodeRuneInString(text)
	after := text[size:]
	switch {
	case first < utf8.RuneSelf && unicode.IsLetter(first):
		if strings.HasPrefix(after, ")") && startsWithSpace(after[1:]) {
			kind, rest = bullet, after[1:]
		} else if strings.HasPrefix(after, ".") && startsWithSpace(after[1:]) {
			kind, number, rest = dottedLetter, int(first), after[1:]
		}
	case strings.ContainsRune(bullets, first), strings.ContainsRune(spacedBullets, first) && startsWithSpace(after):
		kind, rest = bullet, withoutCheckbox(strings.TrimSpace(after))
	case strings.ContainsRune(spacedBullets, first) && strings.IndexFunc(after, unicode.IsLetter) == 0:
		kind, rest = tightBullet, after
	case first == '(':
		if _, tail := leadingNumber(after); tail != after && strings.HasPrefix(tail, ")") {
			kind, rest = bullet, tail[1:]
		}
	case first >= '0' && first <= '9':
		kind, number, rest = cutNumber(text)
	}
	rest = strings.TrimSpace(rest)
	if kind == unmarked || rest == "" {
		return unmarked, 0, text
	}
	return kind, number, rest
}

func withoutCheckbox(text string) string {
	return strings.TrimPrefix(strings.TrimPrefix(text, "[ ] "), "[x] ")
}

func cutNumber(text string) (kind markerKind, number int, rest string) {
	number, rest = leadingNumber(text)
	for _, bracket := range []string{")", ".)"} {
		if after, found := strings.CutPrefix(rest, bracket); found {
			return bullet, number, after
		}
	}
	for _, dot := range []string{".", ":", " - ", " – "} {
		if after, found := strings.CutPrefix(rest, dot); found {
			if _, tail := leadingNumber(after); tail != after && len(dot) == 1 {
				return unmarked, 0, "" // "2.5 litres"
			}
			return dottedNumber, number, after
		}
	}
	if strings.HasPrefix(rest, " ") {
		return bareNumber, number, rest
	}
	return unmarked, 0, ""
}

// leadingNumber splits off up to seven digits.
func leadingNumber(text string) (number int, rest string) {
	i := 0
	for ; i < min(len(text), 7) && text[i] >= '0' && text[i] <= '9'; i++ {
		number = 10*number + int(text[i]-'0')
	}
	return number, text[i:]
}

func startsWithSpace(text string) bool { return text != "" && (text[0] == ' ' || text[0] == '\t') }

// markerLength is how much of a line may be a marker, and so holds no separator.
func markerLength(line string) int {
	kind, _, rest := cutMarker(line)
	if kind == unmarked || kind == bareNumber {
		return 0
	}
	return len(strings.TrimRightFunc(line, unicode.IsSpace)) - len(rest)
}

// isLoneMarker recognises "a)" in a column of its own.
func isLoneMarker(cell string) bool {
	return len(cell) == 2 && (cell[1] == ')' || cell[1] == '.')
}

// numbering says which kinds of marker a list uses.
type numbering [markerKinds]bool

// findNumbering takes numbers for markers only when they count up, so "7 dwarfs" keeps its 7.
func findNumbering(words []string) numbering {
	var marked, steps, previous [markerKinds]int
	for _, word := range words {
		kind, number, _ := cutMarker(word)
		if kind == bullet && number > 0 {
			kind = dottedNumber // "2)" counts on from "1."
		}
		if marked[kind] > 0 && number == previous[kind]+1 {
			steps[kind]++
		}
		marked[kind]++
		previous[kind] = number
	}
	countsUp := func(kind markerKind) bool {
		return steps[kind] > 0 && 2*steps[kind] >= marked[kind]-1 && 2*marked[kind] > len(words)
	}
	dotted := marked[dottedNumber]
	everyWordDotted := dotted == len(words) && (dotted >= 3 || previous[dottedNumber] == 1)
	return numbering{
		bullet: true,
		dottedNumber: countsUp(dottedNumber) || steps[dottedNumber] >= 2 || everyWordDotted ||
			steps[dottedNumber] > 0 && marked[unmarked] <= dotted,
		bareNumber:   countsUp(bareNumber),
		dottedLetter: countsUp(dottedLetter),
		tightBullet:  marked[tightBullet] > 1 && marked[unmarked] == 0,
	}
}

func (n numbering) strip(word string) string {
	if kind, _, rest := cutMarker(word); n[kind] {
		return rest
	}
	return word
}

// quotePairs holds the opening and closing quotation marks of various languages.
var quotePairs = [][2]rune{{'"', '"'}, {'“', '”'}, {'”', '”'}, {'„', '“'}, {'«', '»'}, {'‘', '’'}, {'\'', '\''}}

// unquote takes off the quotation marks around a whole word.
func unquote(word string) string {
	first, size := utf8.DecodeRuneInString(word)
	if unicode.IsLetter(first) {
		return word
	}
	for _, pair := range quotePairs {
		inner, closed := strings.CutSuffix(word[size:], string(pair[1]))
		// One letter between apostrophes is the 'n' of rock 'n' roll.
		if first == pair[0] && closed && len(inner) > 1 && !strings.ContainsRune(inner, pair[1]) {
			return inner
		}
	}
	return word
}
