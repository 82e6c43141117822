package alphabet

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Key is the key that finds a letter: itself in lower case if it is in the
// alphabet, and otherwise its base. É is found by e in French, but by é in Czech.
func (a *Alphabet) Key(letter rune) rune {
	letter = a.canonicalLetter(a.lower(letter))
	if letter < utf8.RuneSelf || strings.ContainsRune(a.letters, letter) {
		return letter
	}
	switch in := scriptOf(letter); {
	case letter == 'ς': // This is the form that σ takes at the end of a word.
		return 'σ'
	case letter >= firstSyllable && letter <= lastSyllable:
		return letter - letter%syllablesInRow
	case a.lenient && (in == latin || in == cyrillic || in == greek || in == nil):
		return withoutAccents(letter)
	case in != nil && in != latin && in != a.script() && For(in.defaultLanguage) != a:
		return For(in.defaultLanguage).Key(letter)
	}
	parts := []rune(norm.NFD.String(string(letter)))
	for _, mark := range parts[1:] { // Vietnamese ậ is â with a tone.
		if own := norm.NFC.String(string(parts[0]) + string(mark)); strings.Contains(a.letters, own) {
			return []rune(own)[0]
		}
	}
	return a.canonicalLetter(parts[0])
}

// canonicalLetter returns the letter that a variant stands for, such as the ordinary form of a Hebrew final
// letter. Any other letter is returned as it is.
func (a *Alphabet) canonicalLetter(letter rune) rune {
	for pair := range slices.Chunk([]rune(a.same), 2) {
		if pair[0] == letter {
			return pair[1]
		}
	}
	return letter
}

// withoutAccents takes off the accents that make no new letter in English or
// the Nordic languages: é gives e, but å stays å.
func withoutAccents(letter rune) rune {
	const accents, dots = "\u0301\u0300\u0302\u0327", '\u0308' // acute, grave, circumflex, cedilla
	parts := []rune(norm.NFD.String(string(letter)))
	base := parts[0]
	parts = slices.DeleteFunc(parts, func(mark rune) bool {
		return strings.ContainsRune(accents, mark) || mark == dots && strings.ContainsRune("eiy", base)
	})
	if folded := []rune(norm.NFC.String(string(parts))); len(folded) == 1 {
		return folded[0]
	}
	return letter
}

// Unjoin writes each ligature in a text as the letters that it stands for:
// French œ as oe, and the ﬁ or the shaped Arabic of a PDF as plain letters.
func (a *Alphabet) Unjoin(text string) string {
	if a.lenient {
		return text
	}
	var plain strings.Builder
	for _, r := range text {
		switch {
		case a.splitsOE && a.lower(r) == 'œ':
			plain.WriteString("oe")
		case r < utf8.RuneSelf || !IsLetter(r) || r == 'և': // Armenian has made that ligature a letter.
			plain.WriteRune(r)
		default:
			plain.WriteString(norm.NFKC.String(string(r)))
		}
	}
	return plain.String()
}

// Keyboard is the keys for a list of words: the whole alphabet, and every other
// letter in the list. So every word can be won, and the keys give none away.
// The caller says what a letter is, most often with IsLetter.
func (a *Alphabet) Keyboard(words iter.Seq[string], isLetter func(rune) bool) []rune {
	found := tally{letters: map[rune]int{}}
	characters, _ := countCharacters(words)
	for character, count := range characters {
		for _, r := range a.Unjoin(string(character)) {
			if isLetter(r) && !HasNoAlphabet(r) {
				found.add(a.Key(r), count)
			}
		}
	}
	var keys, others []rune
	if a.lenient {
		others = []rune(strings.TrimPrefix(a.letters, aToZ))
	} else {
		keys = a.Letters()
	}
	for _, s := range scripts {
		if found.isQuarterIn(s) && (a.lenient || s != a.script()) {
			keys = append(keys, For(s.defaultLanguage).Letters()...)
		}
	}
	for letter := range found.letters {
		if !slices.Contains(keys, letter) {
			others = append(others, letter)
		}
	}
	slices.SortFunc(others, func(a, b rune) int { return cmp.Compare(rank(a), rank(b)) })
	return append(keys, slices.Compact(others)...)
}

// rank is the sort key of a letter. It puts both æøå and åäö in the order that children learn them.
func rank(letter rune) int {
	if i := strings.IndexRune("æøåäö", letter); i >= 0 {
		return i
	}
	return int(letter)
}
