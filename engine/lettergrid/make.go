package lettergrid

import (
	"math"
	"math/rand/v2"
	"slices"

	"parlour/engine/alphabet"
)

const (
	// MaxWords is the most words that a grid has.
	MaxWords = 12

	minSide = 6
	// cellsPerLetter leaves about as much filling as there are letters in the words.
	cellsPerLetter = 1.9
	// spareWords is how many more words are kept ready, to stand in for those that find no place.
	spareWords = 12
)

// Limits is the most that a grid may have.
type Limits struct {
	Rows, Columns, Words int
	// AnyScript also admits words with no alphabet, such as Chinese ones, with a sign in each cell.
	AnyScript bool
}

// Takes reports whether a text can lie in a grid within the limits.
func (l Limits) Takes(text string, letters *alphabet.Alphabet) bool {
	return l.Admits(len(l.spell(text, letters)))
}

func (l Limits) spell(text string, letters *alphabet.Alphabet) []string {
	if l.AnyScript {
		return spellAnyScript(text, letters)
	}
	return Spell(text, letters)
}

// Admits reports whether a word of a length can lie in a grid within the limits.
func (l Limits) Admits(length int) bool {
	return length >= MinLength && length <= max(l.Rows, l.Columns)
}

// Holds reports whether a grid is within the limits.
func (l Limits) Holds(g Grid) bool {
	return g.Rows() <= l.Rows && g.Columns() <= l.Columns && len(g.Words) <= l.Words
}

// Make hides as many of the texts as the limits allow, in a grid that is no larger than they need. Earlier texts are
// preferred. It has no words only if the limits admit none.
func Make(texts []string, letters *alphabet.Alphabet, level Level, limits Limits, random *rand.Rand) Grid {
	count := min(limits.Words, MaxWords)
	usable := usableWords(texts, letters, limits, count+spareWords)
	if len(usable) == 0 || count <= 0 {
		return Grid{}
	}
	count = min(count, len(usable))
	wanted, spare := usable[:count], usable[count:]
	// Long words are the hardest to find a place for, so they go in first.
	slices.SortStableFunc(wanted, func(a, b spelled) int { return len(b.letters) - len(a.letters) })

	var d *draft
	for side := firstSide(wanted); ; side++ {
		d = newDraft(min(side, limits.Rows), min(side, limits.Columns), level, random)
		d.hideUpTo(count, wanted)
		if len(d.words) == count || side >= max(limits.Rows, limits.Columns) {
			break
		}
	}
	d.hideUpTo(count, spare)
	d.fill(alphabetOf(d.words, letters))
	return d.finished()
}

// usableWords spells the first texts that fit, and that can share a grid.
func usableWords(texts []string, letters *alphabet.Alphabet, limits Limits, most int) (usable []spelled) {
	for index, text := range texts {
		word := spelled{index, limits.spell(text, letters)}
		if limits.Admits(len(word.letters)) && !slices.ContainsFunc(usable, word.clashesWith) {
			usable = append(usable, word)
		}
		if len(usable) == most {
			break
		}
	}
	return usable
}

// firstSide is the side of the smallest square that is worth trying.
func firstSide(words []spelled) int {
	side, total := minSide, 0
	for _, word := range words {
		side = max(side, len(word.letters))
		total += len(word.letters)
	}
	return max(side, int(math.Ceil(math.Sqrt(float64(total)*cellsPerLetter))))
}

// alphabetOf lists the capitals of the alphabet that some words are written in.
func alphabetOf(words []hidden, letters *alphabet.Alphabet) (capitals []string) {
	var own []string
	for _, word := range words {
		own = append(own, word.letters...)
	}
	// Such a script has too many signs to choose from, so the words' own fill the grid.
	if slices.ContainsFunc(own, func(letter string) bool { return isSign([]rune(letter)[0]) }) {
		return slices.Compact(slices.Sorted(slices.Values(own)))
	}
	for _, key := range letters.Keyboard(slices.Values(own), alphabet.IsLetter) {
		capitals = append(capitals, letters.Upper(string(key)))
	}
	return capitals
}
