package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"parlour/engine/locale"
)

// NewEntry cleans and checks one word. Its error is a locale.Message.
func NewEntry(word, hint string) (Entry, error) {
	word = cleanWord(word)
	if err := check(word); err != nil {
		return Entry{}, err
	}
	return Entry{word, clean(hint)}, nil
}

// checkCard is check for a row of a list. A number or a long question is no word, but with its meaning it is a card.
func checkCard(word, hint string) error {
	err := check(word)
	if err == nil || strings.Contains(word, "\ufffd") {
		return err
	}
	isNumber := strings.ContainsFunc(word, unicode.IsDigit)
	if hasLetter(word) && hint != "" || isNumber && hasLetter(hint) {
		return nil
	}
	return err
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
	if strings.Contains(word, "\ufffd") {
		return locale.NewMessage("words.lost-letter", excerpt(word))
	}
	return nil
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// excerpt is as much of text as fits in a message. It is a copy, so that a
// message does not keep a whole file in memory.
func excerpt(text string) string {
	count := 0
	for at := range text {
		count++
		if count > MaxLength {
			return text[:at] + "…"
		}
	}
	return strings.Clone(text)
}

// truncateCell cuts off the part of a very long cell that cannot be kept anyway, since cleaning needs many
// times a cell's size in memory.
func truncateCell(cell string) string {
	if longest := (MaxHintLength + 1) * utf8.UTFMax; len(cell) > longest {
		return strings.ToValidUTF8(cell[:longest], "")
	}
	return cell
}

// clean puts text on one line, in NFC, and removes invisible characters that are not part of its spelling.
func clean(text string) string {
	if isClean(text) {
		return text
	}
	previous := ' '
	visible := strings.Map(func(r rune) rune {
		if isInvisible(previous, r) {
			return -1
		}
		previous = r
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}

// cleanWord is clean, and also spells out the ligatures that come with text copied from a PDF.
func cleanWord(word string) string {
	if isClean(word) {
		return word
	}
	return clean(ligatureReplacer.Replace(word))
}

var ligatureReplacer = strings.NewReplacer(
	"\u2010", "-",
	"\u2011", "-",
	"ﬀ", "ff",
	"ﬁ", "fi",
	"ﬂ", "fl",
	"ﬃ", "ffi",
	"ﬄ", "ffl",
)

// isInvisible is true for control characters, soft hyphens and the like. Persian,
// the scripts of India and emoji are spelled with some of them, which then stay.
func isInvisible(previous, r rune) bool {
	switch {
	case r == '\u200c', r == '\u200d', r >= 0xE0020 && r <= 0xE007F: // the joiners, and the tags of flags
		return previous < 'א' || unicode.IsSpace(previous) || unicode.In(previous, unicode.Latin, unicode.Greek)
	case r == '\ufe0e', r == '\ufe0f':
		return unicode.In(previous, unicode.Latin, unicode.White_Space)
	}
	return !unicode.IsSpace(r) && (unicode.IsControl(r) || unicode.Is(unicode.Cf, r))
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
