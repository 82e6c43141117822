package alphabet

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// script is a way of writing that several languages may share.
type script struct {
	letters         *unicode.RangeTable
	defaultLanguage string // the language whose alphabet serves where the text's own is not known
	impliesLanguage bool   // a text in the script is in that language, unless its letters say otherwise
}

var (
	latin    = &script{unicode.Latin, "en", false}
	cyrillic = &script{unicode.Cyrillic, "ru", false}
	greek    = &script{unicode.Greek, "el", true}
	ethiopic = &script{unicode.Ethiopic, "am", false}
	kana     = &script{&unicode.RangeTable{R16: []unicode.Range16{{Lo: 'ぁ', Hi: 'ヿ', Stride: 1}}}, "ja", true}

	scripts = []*script{
		latin, cyrillic, greek, ethiopic, kana,
		{unicode.Arabic, "ar", true}, {unicode.Hebrew, "he", true},
		{unicode.Armenian, "hy", true}, {unicode.Georgian, "ka", true},
		{unicode.Devanagari, "hi", false}, {unicode.Bengali, "bn", true}, {unicode.Gurmukhi, "pa", true},
		{unicode.Tamil, "ta", true}, {unicode.Thai, "th", true}, {unicode.Hangul, "ko", true},
	}
)

// scriptOf returns a character's script, or nil if that is not among scripts.
func scriptOf(r rune) *script {
	for _, s := range scripts {
		if unicode.Is(s.letters, r) {
			return s
		}
	}
	return nil
}

// withoutAlphabet are the scripts with a sign for each word or syllable: too many for a keyboard.
var withoutAlphabet = []*unicode.RangeTable{
	unicode.Ideographic, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Yi, unicode.Vai,
	unicode.Canadian_Aboriginal, unicode.Cuneiform, unicode.Egyptian_Hieroglyphs,
}

// firstWithoutAlphabet is the lowest character of those scripts.
const firstWithoutAlphabet = '\u1100'

// HasNoAlphabet reports whether a character is of a script such as Chinese, kana or Hangul.
func HasNoAlphabet(r rune) bool {
	return r >= firstWithoutAlphabet && unicode.In(r, withoutAlphabet...)
}

// Playable reports whether a text can be found letter by letter: outside its
// brackets it has a letter, and no Chinese, Japanese or Korean sign or the like.
func Playable(text string) bool {
	found, unplayable, mayHaveBrackets := scanText(text)
	if mayHaveBrackets {
		found, unplayable = false, false
		for part, inBrackets := range Parts(text) {
			if !inBrackets {
				hasLetter, hasNoAlphabet, _ := scanText(part)
				found = found || hasLetter
				unplayable = unplayable || hasNoAlphabet
			}
		}
	}
	return found && !unplayable
}

// scanText finds all three facts in one pass, for speed, since it is called for every text of a dictionary.
func scanText(text string) (hasLetter, hasNoAlphabet, opensBracket bool) {
	for _, r := range text {
		if r >= 'a' && r <= 'z' {
			hasLetter = true
			continue
		}
		hasLetter = hasLetter || IsLetter(r)
		hasNoAlphabet = hasNoAlphabet || r >= firstWithoutAlphabet && HasNoAlphabet(r)
		opensBracket = opensBracket || isOpening(r)
	}
	return hasLetter, hasNoAlphabet, opensBracket
}

func isOpening(r rune) bool { return r == '(' || r == '[' || r == '{' || r == '（' }

func isClosing(r rune) bool { return r == ')' || r == ']' || r == '}' || r == '）' }

// IsLetter is like unicode.IsLetter, but false for signs that no reader takes for letters, such as ʼ and º.
func IsLetter(r rune) bool {
	if r < 'ʰ' { // the first modifier letter
		return unicode.IsLetter(r) && r != 'º' && r != 'ª'
	}
	return unicode.IsLetter(r) && !unicode.Is(unicode.Lm, r) && r != thaiAm && r != laoAm
}

// These vowels are written partly above the letter before them.
const thaiAm, laoAm = '\u0E33', '\u0EB3'

// IsMark reports whether a character belongs to the one before it: an accent,
// a vowel sign, or something with no shape, such as a joiner.
func IsMark(r rune) bool {
	return r >= utf8.RuneSelf && (unicode.In(r, unicode.M, unicode.Cf) || r == thaiAm || r == laoAm)
}

// IsRightToLeft reports whether a character is a letter that is written from right to left.
func IsRightToLeft(r rune) bool {
	return unicode.IsLetter(r) &&
		unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko)
}

// Parts cuts a text where brackets open and close, and tells which parts are in
// brackets, these included. A bracket that is never closed is plain punctuation.
func Parts(text string) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		for rest := text; rest != ""; {
			from, to := firstBrackets(rest)
			if from > 0 && !yield(rest[:from], false) {
				return
			}
			if to > from && !yield(rest[from:to], true) {
				return
			}
			rest = rest[to:]
		}
	}
}

// firstBrackets returns the byte range of the first closed pair of brackets. If there is none, it returns the
// empty range at the text's end.
func firstBrackets(text string) (from, to int) {
	from, to = len(text), len(text)
	var open []int
	for i, r := range text {
		switch {
		case isOpening(r):
			open = append(open, i)
		case isClosing(r):
			if last := len(open) - 1; last >= 0 {
				if open[last] < from {
					from, to = open[last], i+utf8.RuneLen(r)
				}
				open = open[:last]
				if last == 0 {
					return from, to
				}
			}
		}
	}
	return from, to
}

// Unicode gives each Ethiopic consonant a row of eight, with a place for each vowel.
const (
	firstSyllable  = 'ሀ'
	lastSyllable   = 'ፗ'
	syllablesInRow = 8
	vowels         = 7
)

func syllables(consonants string) (all []rune) {
	for _, consonant := range consonants {
		for vowel := range rune(vowels) {
			all = append(all, consonant+vowel)
		}
	}
	return all
}

// Joins reports whether a text looks different from its letters set one by one,
// since they join, change places or run from right to left.
func Joins(text string) bool {
	const firstIndic, lastIndic = '\u0900', '\u109F'
	const firstKhmer, lastKhmer = '\u1780', '\u17FF'
	return strings.ContainsFunc(text, func(r rune) bool {
		return IsRightToLeft(r) || r >= firstIndic && r <= lastIndic || r >= firstKhmer && r <= lastKhmer
	})
}
