package lettergrid

import (
	"slices"
	"unicode"

	"parlour/engine/alphabet"
)

// MinLength is the fewest letters that a word can have, since it needs a first and a last.
const MinLength = 2

// syllabic are the scripts whose vowels are part of the consonant's sign. A word could not be read without them.
var syllabic = []*unicode.RangeTable{
	unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya, unicode.Tamil,
	unicode.Telugu, unicode.Kannada, unicode.Malayalam, unicode.Sinhala, unicode.Thai, unicode.Lao, unicode.Tibetan,
	unicode.Myanmar, unicode.Khmer, unicode.Ethiopic,
}

// Spell returns what a text puts in its cells: the capital of each letter's key, so that French é is E. Spaces,
// digits, punctuation and any part in brackets are left out. A text that has no alphabet gives nothing.
func Spell(text string, letters *alphabet.Alphabet) []string {
	if !alphabet.Playable(text) {
		return nil
	}
	return spellAnyScript(text, letters)
}

// isSign reports whether a character of a script with no alphabet takes a cell. Japanese lengthens a vowel with ー.
func isSign(character rune) bool {
	return character == 'ー' || alphabet.HasNoAlphabet(character) && unicode.IsLetter(character)
}

func spellAnyScript(text string, letters *alphabet.Alphabet) (cells []string) {
	for part, inBrackets := range alphabet.Parts(text) {
		if !inBrackets {
			cells = append(cells, spellPart(letters.Unjoin(part), letters)...)
		}
	}
	return cells
}

func spellPart(part string, letters *alphabet.Alphabet) (cells []string) {
	for _, character := range part {
		isSyllabic := unicode.In(character, syllabic...)
		switch {
		case isSign(character):
			cells = append(cells, string(character))
		case alphabet.IsLetter(character) && isSyllabic:
			cells = append(cells, string(character))
		case alphabet.IsLetter(character):
			cells = append(cells, letters.Upper(string(letters.Key(character))))
		case alphabet.IsMark(character) && isSyllabic && len(cells) > 0:
			cells[len(cells)-1] += string(character)
		}
	}
	return cells
}

// spelled is a text on its way into a grid.
type spelled struct {
	index   int
	letters []string
}

func isRightToLeft(letters []string) bool { return alphabet.IsRightToLeft([]rune(letters[0])[0]) }

// clashesWith reports whether two words cannot share a grid. Either they are read from different sides, or one
// can be read inside the other, forwards or backwards, and would then lie in two places.
func (s spelled) clashesWith(other spelled) bool {
	if isRightToLeft(s.letters) != isRightToLeft(other.letters) {
		return true
	}
	short, long := s.letters, other.letters
	if len(short) > len(long) {
		short, long = long, short
	}
	backwards := slices.Clone(short)
	slices.Reverse(backwards)
	for from := range len(long) - len(short) + 1 {
		part := long[from : from+len(short)]
		if slices.Equal(part, short) || slices.Equal(part, backwards) {
			return true
		}
	}
	return false
}
