package printed

import (
	"strings"
	"unicode/utf8"

	"parlour/engine/typeface"
)

// mostUnbroken is how many signs are taken for one word, in a script with no spaces.
const mostUnbroken = 8

// The sizes of fonts, in millimetres.
const (
	titleSize = 7.0
	bodySize  = 4.6
	smallSize = 3.8
	// A word that would need a smaller size than leastIntactSize is broken instead.
	leastIntactSize = 2.8
	leastSize       = 1.0
)

// in sets a phrase in a box, at the given size or as much smaller as it takes.
func (f phrase) in(box Box, size float64, align Align) Mark {
	return Mark{Box: box, Text: f.text, Language: f.language, Size: size, Align: align}.fitted(typeface.Medium)
}

// boldIn is like in, for bold letters.
func (f phrase) boldIn(box Box, size float64, align Align) Mark {
	mark := Mark{Box: box, Text: f.text, Language: f.language, Size: size, Align: align, IsBold: true}
	return mark.fitted(typeface.Bold)
}

func (m Mark) fitted(weight typeface.Weight) Mark {
	words := wordWidths(m.Text, weight)
	if utf8.RuneCountInString(m.Text) <= mostUnbroken && !strings.Contains(m.Text, " ") {
		words = []word{joined(words)}
	}
	_, canBeIntact := textHeight(words, m.Box.W, leastIntactSize)
	for ; m.Size > leastSize; m.Size *= 0.95 {
		height, isIntact := textHeight(words, m.Box.W, m.Size)
		mayBreak := m.Size <= leastIntactSize || !canBeIntact && m.Size <= bodySize
		if height <= m.Box.H && (isIntact || mayBreak) {
			break
		}
	}
	return m
}

func joined(words []word) (whole word) {
	for _, each := range words {
		whole.width += each.width
	}
	return whole
}

// height is how high a box of some width has to be for the phrase to keep a size.
func (f phrase) height(width, size float64) float64 {
	height, _ := textHeight(wordWidths(f.text, typeface.Bold), width, size)
	return height
}

// textHeight leaves a margin of error. A broken word needs more, since each of its lines may end a letter short.
func textHeight(words []word, width, size float64) (height float64, isIntact bool) {
	lines, isIntact := wrap(words, 0.97*width/size)
	if !isIntact {
		lines, _ = wrap(words, max(1, 0.97*width/size-1))
	}
	return lines * lineHeight * size, isIntact
}
