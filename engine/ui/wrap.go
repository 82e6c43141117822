package ui

import (
	"math"
	"sort"
	"strings"
	"unicode"

	"github.com/clipperhouse/uax29/v2/graphemes"

	"parlour/engine/typeface"
)

// line is one line of a wrapped text.
type line struct {
	text        string
	rightToLeft bool
	attached    bool // no space lay between it and the line before
}

// allLines is room for any number of lines.
const allLines = math.MaxInt

// wrap breaks text between words, and inside a word only where it must. That is
// slow, so a word stays whole once there are more lines than there is room for.
func (t TextStyle) wrap(text string, width float64, room int) (lines []line, brokeWord bool) {
	width += 0.01
	for paragraph := range strings.SplitSeq(text, "\n") {
		if !typeface.InRoboto(paragraph) {
			paragraph = strings.Join(strings.FieldsFunc(paragraph, isSeparator), " ")
		}
		wrapOne := t.wrapAtSpaces
		if !typeface.InRoboto(paragraph) || t.Direction == RightToLeft {
			wrapOne = t.wrapShaped
		}
		var broke bool
		lines, broke = wrapOne(lines, paragraph, width, room)
		brokeWord = brokeWord || broke
	}
	return lines, brokeWord
}

// wrapAtSpaces appends the lines of a paragraph that Roboto covers.
func (t TextStyle) wrapAtSpaces(lines []line, paragraph string, width float64, room int) (_ []line, brokeWord bool) {
	text := ""
	for word := range strings.FieldsFuncSeq(paragraph, isSeparator) {
		if text != "" && t.Width(text+" "+word) <= width {
			text += " " + word
			continue
		}
		if text != "" {
			lines = append(lines, line{text: text})
		}
		text = word
		for head := t.fittingPrefix(text, width); head != text; head = t.fittingPrefix(text, width) {
			brokeWord = true
			if len(lines) > room {
				break
			}
			lines = append(lines, line{text: head})
			text = text[len(head):]
		}
	}
	return append(lines, line{text: text}), brokeWord
}

// wrapShaped appends the lines of a paragraph that needs shaping, and whose spaces are single. It adds up the
// widths of the pieces, since shaping every candidate line would be slow.
func (t TextStyle) wrapShaped(lines []line, paragraph string, width float64, room int) (_ []line, brokeWord bool) {
	rightToLeft := t.rightToLeft(paragraph)
	if t.Width(paragraph) <= width {
		return append(lines, line{text: paragraph, rightToLeft: rightToLeft}), false
	}
	from, to, used := 0, 0, 0.0
	endLine := func() {
		end := from + len(strings.TrimRight(paragraph[from:to], " "))
		lines = append(lines, line{
			text:        typeface.Excerpt(paragraph, from, end, rightToLeft),
			rightToLeft: rightToLeft,
			attached:    from > 0 && paragraph[from-1] != ' ',
		})
		from, used = to, 0
	}
	space := t.Width(" ")
	for _, piece := range typeface.Pieces(paragraph) {
		word, spaced := strings.CutSuffix(piece, " ")
		wordWidth := t.Width(word)
		if to > from && used+wordWidth > width {
			endLine()
		}
		end := to + len(piece)
		if wordWidth > width {
			for head := t.fittingPrefix(word, width); head != word; head = t.fittingPrefix(word, width) {
				brokeWord = true
				if len(lines) > room {
					break
				}
				to, word = to+len(head), word[len(head):]
				endLine()
			}
			wordWidth = t.Width(word)
		}
		to, used = end, used+wordWidth
		if spaced {
			used += space
		}
	}
	endLine()
	return lines, brokeWord
}

// isSeparator is true of spaces that a line may break at, and of control
// characters, which have no shape to show.
func isSeparator(r rune) bool { return unicode.IsSpace(r) && r != '\u00a0' || unicode.IsControl(r) }

// fittingPrefix is as much of the start of text as fits a width; at least one cluster.
func (t TextStyle) fittingPrefix(text string, width float64) string {
	if typeface.InRoboto(text) && t.Width(text) <= width {
		return text
	}
	// Prefixes of doubling length are tried, so that a long text is not shaped whole for each line.
	ends, each := []int{}, graphemes.FromString(text)
	tooWide := func(i int) bool { return t.Width(text[:ends[i]]) > width }
	for fitting := 0; ; fitting = len(ends) {
		for len(ends) <= 2*fitting && each.Next() {
			ends = append(ends, each.End())
		}
		if len(ends) == fitting {
			return text
		}
		if tooWide(len(ends) - 1) {
			fitting += sort.Search(len(ends)-fitting, func(i int) bool { return tooWide(fitting + i) })
			return text[:ends[max(1, fitting)-1]]
		}
	}
}

// shorten ends a text in an ellipsis if it is wider than a width.
func (t TextStyle) shorten(text string, width float64) string {
	if t.Width(text) <= width {
		return text
	}
	return t.fittingPrefix(text, width-t.Width("…")) + "…"
}
