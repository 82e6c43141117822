package typeface

import "unicode"

// The invisible marks that count as a letter of one direction.
const (
	leftToRightMark = '\u200e'
	rightToLeftMark = '\u200f'
	arabicMark      = '\u061c'
)

// rightToLeftBlocks is the parts of Unicode that are kept for such scripts.
var rightToLeftBlocks = &unicode.RangeTable{
	R16: []unicode.Range16{{Lo: 0x0590, Hi: 0x08ff, Stride: 1}, {Lo: 0xfb1d, Hi: 0xfdff, Stride: 1}, {Lo: 0xfe70, Hi: 0xfefc, Stride: 1}},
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

func hasDirection(r rune) bool {
	return unicode.IsLetter(r) || r == leftToRightMark || r == rightToLeftMark || r == arabicMark
}

func runsRightToLeft(r rune) bool {
	return r == rightToLeftMark || hasDirection(r) && unicode.Is(rightToLeftBlocks, r)
}
