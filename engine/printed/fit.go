package printed

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"parlour/engine/typeface"
)

// These are in points, and follow style.css.
const (
	textArea   = 94.0 // the width and height for a card's text, less a margin of error
	lineHeight = 1.25

	maxSize         = 22.0
	maxProseSize    = 16.0 // for three lines or more
	minBoldSize     = 13.0
	minUnbrokenSize = 9.0 // a word that needs a smaller size than this is broken instead
	minSize         = 4.0
)

// fit is the largest size at which a text fits a card, and its CSS weight. With
// no script on the page, it has to be worked out here.
func fit(text string) (size float64, weight int) {
	bold := wordWidths(text, typeface.Bold)
	medium := wordWidths(text, typeface.Medium)
	_, canBeIntact := wrap(medium, textArea/minUnbrokenSize)
	for size = maxSize; size > minSize; size -= 0.5 {
		widths := medium
		weight = 500
		if size >= minBoldSize {
			widths, weight = bold, 700
		}
		lines, isIntact := wrap(widths, textArea/size)
		mayBreak := !canBeIntact && size <= minBoldSize && !leavesShortLastLine(widths, textArea/size)
		readsWell := (lines < 3 || size <= maxProseSize) && (isIntact || mayBreak)
		if readsWell && lines*lineHeight*size <= textArea {
			break
		}
	}
	return size, weight
}

// word is a piece of text that is kept on one line if possible. Both widths are in ems.
type word struct{ spaceBefore, width float64 }

// wrap counts the lines that words take, and reports whether none had to be broken.
func wrap(words []word, width float64) (lines float64, isIntact bool) {
	used := math.Inf(1) // This makes the first word start a line.
	isIntact = true
	for _, w := range words {
		used += w.spaceBefore + w.width
		if used > width {
			breaks := math.Floor(w.width / width)
			lines = lines + 1 + breaks
			used = w.width - breaks*width
			isIntact = isIntact && breaks == 0
		}
	}
	return lines, isIntact
}

// leavesShortLastLine reports whether a broken word might end in a line of a letter or two.
func leavesShortLastLine(words []word, width float64) bool {
	return slices.ContainsFunc(words, func(w word) bool {
		last := math.Mod(w.width/width, 1) // A line that is nearly full may spill over.
		return w.width > width && (last < 0.3 || last > 0.9)
	})
}

func wordWidths(text string, weight typeface.Weight) (words []word) {
	const space = 0.27
	for field := range strings.SplitSeq(text, " ") {
		if typeface.InRoboto(field) {
			words = append(words, word{space, typeface.Width(field, weight)})
			continue
		}
		// The reader's own fonts will set this one, so its width is a generous guess.
		words = append(words, word{spaceBefore: space})
		for i, r := range field {
			if i > 0 && unicode.In(r, breakAnywhere...) {
				words = append(words, word{})
			}
			words[len(words)-1].width += guessWidth(r)
		}
	}
	return words
}

// breakAnywhere is the scripts that put no spaces between words.
var breakAnywhere = []*unicode.RangeTable{
	unicode.Han,
	unicode.Hiragana,
	unicode.Katakana,
	unicode.Thai,
	unicode.Lao,
	unicode.Khmer,
}

func guessWidth(r rune) float64 {
	switch {
	case unicode.In(r, unicode.Mn, unicode.Cf):
		return 0
	case unicode.In(r, unicode.Arabic, unicode.Hebrew):
		return 0.62
	case unicode.Is(unicode.So, r):
		return 1.3
	case r >= '⺀', unicode.In(r, unicode.Tamil, unicode.Malayalam):
		return 1.05
	}
	return 0.78
}
