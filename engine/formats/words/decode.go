package words

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Decode turns a text file's bytes into UTF-8 with no byte order mark, whose
// lines all end in "\n". It reads UTF-8, UTF-16, the code pages of Windows, and
// UTF-8 with stray bytes from one of those. A terminal's colour codes are dropped.
func Decode(data []byte) string {
	text, _ := decode(data, "")
	return withoutColours(text)
}

// decoding says which code page a text was read in. It is zero for Unicode.
type decoding struct {
	name    string
	choices []Encoding // the likeliest first
	inDoubt bool       // the second fits about as well
}

func decode(data []byte, wanted string) (text string, how decoding) {
	if order := utf16Order(data); order != nil {
		text = decodeUTF16(data, order)
	} else if utf8.Valid(data) {
		text = string(data)
	} else {
		text, how = decodeLegacy(data, wanted)
	}
	// Files that were joined have byte order marks in the middle too.
	text = strings.ReplaceAll(text, "\ufeff", "")
	text = breakLines(text, "\r\r\n", "\r\n", "\r")
	return strings.TrimRight(text, "\x00\x1a"), how // Padding, and the end mark of DOS.
}

// withPlainBreaks replaces a word processor's line breaks and spaces by plain ones.
func withPlainBreaks(text string) string {
	return strings.ReplaceAll(breakLines(text, "\v", "\f", "\u0085", "\u2028", "\u2029"), "\u00a0", " ")
}

// withoutColours drops the codes that come along from a terminal.
func withoutColours(text string) string {
	return replaceBetween(text, "\x1b[", "m", func(code string) string {
		if strings.Trim(code, "0123456789;") == "" {
			return ""
		}
		return "[" + code + "m"
	})
}

func breakLines(text string, ends ...string) string {
	for _, end := range ends {
		text = strings.ReplaceAll(text, end, "\n")
	}
	return text
}

// utf16Order returns the byte order of UTF-16 data, or nil for other data. Without a byte order mark, UTF-16
// is recognised by every other byte being 6 or less, as it is for the alphabets from Latin to Arabic.
func utf16Order(data []byte) binary.ByteOrder {
	start := data[:min(len(data), 4096)]
	var tiny [2]int
	for i, b := range start {
		if b <= 6 {
			tiny[i%2]++
		}
	}
	switch {
	case startsWith(data, "\xff\xfe"):
		return binary.LittleEndian
	case startsWith(data, "\xfe\xff"):
		return binary.BigEndian
	case tiny[1] > len(start)/4 && tiny[1] > 4*tiny[0]:
		return binary.LittleEndian
	case tiny[0] > len(start)/4 && tiny[0] > 4*tiny[1]:
		return binary.BigEndian
	}
	return nil
}

func decodeUTF16(data []byte, order binary.ByteOrder) string {
	var text strings.Builder
	text.Grow(len(data) / 2)
	for ; len(data) >= 2; data = data[2:] {
		r := rune(order.Uint16(data))
		if utf16.IsSurrogate(r) && len(data) >= 4 {
			if pair := utf16.DecodeRune(r, rune(order.Uint16(data[2:]))); pair != utf8.RuneError {
				r, data = pair, data[2:]
			}
		}
		text.WriteRune(r)
	}
	return text.String()
}

// decodeLegacy reads one byte a character, or UTF-8 with stray such bytes.
func decodeLegacy(data []byte, wanted string) (string, decoding) {
	stray, isMixed := strayWords(data)
	how := guessCodePage(stray, data[:min(len(data), 300)])
	if pageNamed(wanted) >= 0 {
		how.name, how.inDoubt = wanted, false
	}
	page := codePages[pageNamed(how.name)]
	var text strings.Builder
	text.Grow(len(data) + len(data)/8)
	for isMixed && len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = page.table.DecodeByte(data[0])
		}
		text.WriteRune(r)
		data = data[size:]
	}
	page.appendTo(&text, data)
	return text.String(), how
}

// strayWords returns the first words that are not valid UTF-8. It also reports whether the text has real UTF-8
// too. A few valid words do not prove that, since it can happen by chance: the bytes of Ті in Windows-1251 are
// also a character in UTF-8.
func strayWords(data []byte) (stray [][]byte, isMixed bool) {
	const most, longest = 200, 30
	valid, invalid := 0, 0
	for word, rest := cutNonASCIIWord(data); word != nil; word, rest = cutNonASCIIWord(rest) {
		if utf8.Valid(word) {
			valid++
			isMixed = isMixed || len(word) > 2 && bytes.ContainsFunc(word, isCommonInUTF8)
			continue
		}
		start := word[:min(len(word), longest)]
		invalid++
		isSame := func(other []byte) bool { return bytes.Equal(other, start) }
		if len(stray) < most && invalid < 10*most && !slices.ContainsFunc(stray, isSame) {
			stray = append(stray, start)
		}
	}
	return stray, isMixed || valid > invalid || startsWith(data, "\ufeff")
}

// cutNonASCIIWord returns the first word that has a byte beyond ASCII, or nil, and what follows it.
func cutNonASCIIWord(data []byte) (word, rest []byte) {
	start := slices.IndexFunc(data, func(b byte) bool { return b >= utf8.RuneSelf })
	if start < 0 {
		return nil, nil
	}
	isInWord := func(b byte) bool { return b >= utf8.RuneSelf || b|' ' >= 'a' && b|' ' <= 'z' }
	end := start
	for start > 0 && isInWord(data[start-1]) {
		start--
	}
	for end < len(data) && isInWord(data[end]) {
		end++
	}
	return data[start:end], data[end:]
}

func isCommonInUTF8(r rune) bool {
	return r >= 'À' && r <= 'ž' || r >= 'Α' && r <= 'џ' && unicode.IsLower(r) || r >= '–' && r <= '…'
}
