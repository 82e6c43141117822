package words

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Decode turns a text file's bytes into UTF-8 with no byte order mark, whose
// lines all end in "\n". It reads UTF-8, UTF-16, Windows-1252, and UTF-8 with
// stray Windows-1252 bytes.
func Decode(data []byte) string {
	var text string
	if order := utf16Order(data); order != nil {
		text = decodeUTF16(data, order)
	} else if utf8.Valid(data) {
		text = string(data)
	} else {
		text = decodeLegacy(data)
	}
	// Files that were joined have byte order marks in the middle too.
	text = strings.ReplaceAll(text, "\ufeff", "")
	text = breakLines(text, "\r\r\n", "\r\n", "\r")
	return strings.TrimRight(text, "\x00\x1a") // Padding, and the end mark of DOS.
}

// decodeList is Decode, and also replaces a word processor's line breaks and spaces by plain ones.
func decodeList(data []byte) string {
	text := breakLines(Decode(data), "\v", "\f", "\u0085", "\u2028", "\u2029")
	return strings.ReplaceAll(text, "\u00a0", " ")
}

func breakLines(text string, ends ...string) string {
	for _, end := range ends {
		text = strings.ReplaceAll(text, end, "\n")
	}
	return text
}

// utf16Order is nil unless data is UTF-16. Without a byte order mark, that is
// told by every other byte being 4 or less, as for Latin, Greek and Cyrillic.
func utf16Order(data []byte) binary.ByteOrder {
	start := data[:min(len(data), 4096)]
	var tiny [2]int
	for i, b := range start {
		if b <= 4 {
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

// The characters of bytes 128 to 255, in the three kinds of CSV that Excel saves.
const (
	windows1252 = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ\u00a0¡¢£¤¥¦§¨©ª«¬\u00ad®¯°±²³´µ¶·¸¹º»¼½¾¿" +
		"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ"
	macRoman = "ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø" +
		"¿¡¬√ƒ≈∆«»…\u00a0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uf8ffÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ"
	dos850 = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐" +
		"└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0"
)

// decodeLegacy reads one byte a character, or UTF-8 with stray such bytes.
func decodeLegacy(data []byte) string {
	mixed := hasUTF8(data)
	upperHalf := []rune(windows1252)
	if !mixed {
		upperHalf = []rune(codePage(data))
	}
	var text strings.Builder
	text.Grow(len(data) + len(data)/8)
	copied := 0
	for i := 0; i < len(data); i++ {
		if data[i] < utf8.RuneSelf {
			continue
		}
		if _, size := utf8.DecodeRune(data[i:]); mixed && size > 1 {
			i += size - 1
			continue
		}
		text.Write(data[copied:i])
		text.WriteRune(upperHalf[data[i]-utf8.RuneSelf])
		copied = i + 1
	}
	text.Write(data[copied:])
	return text.String()
}

// hasUTF8 reports whether some of data is UTF-8 by more than chance: the bytes
// of É’ in Windows-1252 happen to be a character in UTF-8 too.
func hasUTF8(data []byte) bool {
	valid, stray := 0, 0
	for i := 0; i < len(data); i++ {
		if data[i] < utf8.RuneSelf {
			continue
		}
		r, size := utf8.DecodeRune(data[i:])
		switch {
		case size == 1:
			stray++
		case r <= 'ÿ', r >= '–' && r <= '…', r == '\ufeff':
			return true
		default:
			valid++
		}
		i += size - 1
	}
	return valid > stray
}

// codePage is Windows-1252, unless that would give no small accented letter
// but nonsense such as "blŒb¾r" or "bl†b‘r".
func codePage(data []byte) string {
	isSmall := func(b byte) bool { return b >= 'a' && b <= 'z' }
	page := windows1252
	for i, b := range data {
		switch {
		case b >= 0xE0:
			return windows1252
		case b < utf8.RuneSelf || i == 0 || !isSmall(data[i-1]):
		case bytes.IndexByte([]byte("\x8a\x8c\x8e\xbe\xbf"), b) >= 0: // ä å é æ ø
			page = macRoman
		case (b == 0x84 || b == 0x86 || b == 0x9B) && i+1 < len(data) && isSmall(data[i+1]): // ä å ø
			page = dos850
		}
	}
	return page
}
