package typeface

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// The invisible marks that count as a letter of one direction.
const (
	leftToRightMark = '\u200e'
	rightToLeftMark = '\u200f'
	arabicMark      = '\u061c'
)

// rightToLeftBlocks is the parts of Unicode that are kept for such scripts.
var rightToLeftBlocks = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x0590, Hi: 0x08ff, Stride: 1},
		{Lo: 0xfb1d, Hi: 0xfdff, Stride: 1},
		{Lo: 0xfe70, Hi: 0xfefc, Stride: 1},
	},
	R32: []unicode.Range32{{Lo: 0x10800, Hi: 0x10fff, Stride: 1}, {Lo: 0x1e800, Hi: 0x1efff, Stride: 1}},
}

// RightToLeft reports whether the first letter of text is of a script that runs
// from the right. Letters in a Unicode isolate do not count.
func RightToLeft(text string) bool {
	isolates := 0
	for _, r := range text {
		switch {
		case '\u2066' <= r && r <= '\u2068':
			isolates++
		case r == '\u2069':
			isolates = max(0, isolates-1)
		case isolates == 0 && hasDirection(r):
			return runsRightToLeft(r)
		}
	}
	return false
}

// HasRightToLeft reports whether any letter of text runs from the right.
func HasRightToLeft(text string) bool { return strings.ContainsFunc(text, runsRightToLeft) }

// Directed returns text with an invisible direction mark in front, if its first letter would otherwise give it the
// wrong direction.
func Directed(text string, rightToLeft bool) string {
	if RightToLeft(text) == rightToLeft {
		return text
	}
	return markOf(rightToLeft) + text
}

// Excerpt is paragraph[from:to], as a line of its own. Punctuation and numbers
// are ordered by the letters around them, so an invisible mark stands in for a
// letter beyond either end that runs against the paragraph.
func Excerpt(paragraph string, from, to int, rightToLeft bool) string {
	text := paragraph[from:to]
	markFor := func(edge rune, beyond string, at int) string {
		if at < 0 || hasDirection(edge) {
			return ""
		}
		if letter, _ := utf8.DecodeRuneInString(beyond[at:]); runsRightToLeft(letter) == rightToLeft {
			return ""
		}
		return markOf(!rightToLeft)
	}
	first, _ := utf8.DecodeRuneInString(text)
	last, _ := utf8.DecodeLastRuneInString(text)
	before, after := paragraph[:from], paragraph[to:]
	prefix := markFor(first, before, strings.LastIndexFunc(before, hasDirection))
	suffix := markFor(last, after, strings.IndexFunc(after, hasDirection))
	return prefix + text + suffix
}

func markOf(rightToLeft bool) string {
	if rightToLeft {
		return string(rightToLeftMark)
	}
	return string(leftToRightMark)
}

func hasDirection(r rune) bool {
	return unicode.IsLetter(r) || r == leftToRightMark || r == rightToLeftMark || r == arabicMark
}

func runsRightToLeft(r rune) bool {
	return r == rightToLeftMark || unicode.Is(rightToLeftBlocks, r) && hasDirection(r)
}
