package words

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"parlour/engine/locale"
	"parlour/engine/typeface"
)

// NewEntry cleans and checks one word. Its error is a locale.Message.
func NewEntry(word, hint string) (Entry, error) {
	word = cleanWord(word)
	if err := check(word); err != nil {
		return Entry{}, err
	}
	return Entry{word, clean(hint)}, nil
}

func check(word string) error {
	if word == "" {
		return locale.NewMessage("words.missing")
	}
	if !hasLetter(word) {
		return locale.NewMessage("words.no-letters", excerpt(word))
	}
	if len(word) > MaxLength && utf8.RuneCountInString(word) > MaxLength {
		return locale.NewMessage("words.too-long", excerpt(word), MaxLength)
	}
	for _, r := range word {
		if r > unicode.MaxLatin1 && (unicode.IsLetter(r) || unicode.IsMark(r)) && !fontHas(r) {
			return locale.NewMessage("words.unknown-letter", excerpt(word), string(r))
		}
		if r == utf8.RuneError {
			return locale.NewMessage("words.lost-letter", excerpt(word))
		}
	}
	return nil
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// excerpt is as much of text as fits in a message. It is a copy, so that a
// message does not keep a whole file in memory.
func excerpt(text string) string {
	count := 0
	for at := range text {
		if count++; count > MaxLength {
			return text[:at] + "…"
		}
	}
	return strings.Clone(text)
}

var knownLetters sync.Map

// fontHas remembers the font's answers, which are slow to come.
func fontHas(r rune) bool {
	has, known := knownLetters.Load(r)
	if !known {
		has = typeface.Has(r)
		knownLetters.Store(r, has)
	}
	return has.(bool)
}

// clean puts text on one line, in NFC, with nothing invisible in it.
func clean(text string) string {
	if isClean(text) {
		return text
	}
	return norm.NFC.String(strings.Join(strings.Fields(strings.Map(keepVisible, text)), " "))
}

// cleanWord is clean, and also drops the marks that emoji need and spells out the
// ligatures that come with text copied from a PDF.
func cleanWord(word string) string {
	if isClean(word) {
		return word
	}
	return clean(spelledOut.Replace(word))
}

var spelledOut = strings.NewReplacer(
	"\u200c", "", "\u200d", "", "\ufe0e", "", "\ufe0f", "", "\u2010", "-", "\u2011", "-",
	"ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl",
)

// keepVisible drops control characters, soft hyphens and the like. The two joiners
// stay, because emoji and some scripts are spelled with them.
func keepVisible(r rune) rune {
	switch {
	case unicode.IsSpace(r), r == '\u200c', r == '\u200d':
		return r
	case unicode.IsControl(r), unicode.Is(unicode.Cf, r):
		return -1
	}
	return r
}

// isClean is the quick test that nearly every word passes: single spaces between
// Latin or Cyrillic characters that NFC leaves alone.
func isClean(text string) bool {
	previous := ' '
	for _, r := range text {
		plain := r > ' ' && r <= '~' || r >= 'À' && r <= 'ɏ' || r >= 'Ѐ' && r <= 'џ'
		if !plain && (r != ' ' || previous == ' ') {
			return false
		}
		previous = r
	}
	return previous != ' ' || text == ""
}
