package rules

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	accents = "\u0301\u0300\u0302\u0327" // acute, grave, circumflex, cedilla
	dots    = '\u0308'
)

// Fold is the key that plays a letter: lower case, and without the accents
// that make no new letter. É folds to e, but å stays å.
func Fold(letter rune) rune {
	letter = unicode.ToLower(letter)
	switch {
	case letter < utf8.RuneSelf:
		return letter
	case letter == 'ς': // Only the end of a word tells it from σ.
		return 'σ'
	}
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

var alphabets = []struct {
	script  *unicode.RangeTable
	letters string
}{
	{unicode.Latin, "abcdefghijklmnopqrstuvwxyz"},
	{unicode.Cyrillic, "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"},
	{unicode.Greek, "αβγδεζηθικλμνξοπρστυφχψω"},
}

// nordicOrder gives both æøå and åäö in the order that children learn them.
const nordicOrder = "æøåäö"

// Keyboard is the keys for a list: the whole alphabet of its script, the
// language's own letters, and every other letter in it. So every word can be
// won, and the keys give no word away.
func Keyboard(words iter.Seq[string], own string) []rune {
	counts, total := countLetters(words)
	var keys []rune
	for _, alphabet := range alphabets {
		inScript := 0
		for letter, count := range counts {
			if unicode.Is(alphabet.script, letter) {
				inScript += count
			}
		}
		// A stray α in a list of science words brings no Greek keyboard.
		if inScript > 0 && 4*inScript >= total {
			keys = append(keys, []rune(alphabet.letters)...)
		}
	}
	others := []rune(own)
	for letter := range counts {
		if !slices.Contains(keys, letter) {
			others = append(others, letter)
		}
	}
	slices.SortFunc(others, func(a, b rune) int { return cmp.Compare(rank(a), rank(b)) })
	return append(keys, slices.Compact(others)...)
}

func rank(letter rune) int {
	if i := strings.IndexRune(nordicOrder, letter); i >= 0 {
		return i
	}
	return int(letter)
}

// countLetters folds each distinct character once, since a dictionary has
// millions of letters but few different ones.
func countLetters(words iter.Seq[string]) (counts map[rune]int, total int) {
	characters := make([]int, 0x100)
	for word := range words {
		for _, r := range word {
			if int(r) >= len(characters) {
				characters = append(characters, make([]int, int(r)+1-len(characters))...)
			}
			characters[r]++
		}
	}
	counts = map[rune]int{}
	for r, count := range characters {
		if count > 0 && unicode.IsLetter(rune(r)) {
			counts[Fold(rune(r))] += count
			total += count
		}
	}
	return counts, total
}
