package ui

import (
	"cmp"
	"math"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"

	"parlour/engine/typeface"
)

// cluster is what a reader takes for one character: a letter with its accents, or a whole emoji.
type cluster struct {
	text     string
	from, to int // in runes
}

type clusterList []cluster

func clusters(text string) (all clusterList) {
	at := 0
	for each := graphemes.FromString(text); each.Next(); {
		from := at
		at += utf8.RuneCountInString(each.Value())
		all = append(all, cluster{each.Value(), from, at})
	}
	return all
}

func (c cluster) inWord() bool {
	first, _ := utf8.DecodeRuneInString(c.text)
	return !unicode.IsSpace(first) && (!unicode.IsPunct(first) || first == '\'' || first == '’' || first == dot)
}

// before is how many clusters end at or before a rune.
func (all clusterList) before(at int) int {
	count, _ := slices.BinarySearchFunc(all, at+1, func(c cluster, end int) int { return cmp.Compare(c.to, end) })
	return count
}

// boundary returns the rune offset after the first count clusters.
func (all clusterList) boundary(count int) int {
	count = min(count, len(all))
	if count <= 0 {
		return 0
	}
	return all[count-1].to
}

func (all clusterList) atOrBefore(at int) int { return all.boundary(all.before(at)) }

// step returns the rune offset one cluster or one word backwards (-1) or forwards (1).
func (all clusterList) step(at, direction int, byWord bool) int {
	count := all.before(at)
	if !byWord {
		return all.boundary(count + direction)
	}
	return all.boundary(all.skip(all.skip(count, direction, false), direction, true))
}

// skip passes the clusters that are in a word, or those that are not.
func (all clusterList) skip(count, direction int, inWord bool) int {
	for {
		next := min(count, count+direction)
		if next < 0 || next >= len(all) || all[next].inWord() != inWord {
			return count
		}
		count += direction
	}
}

// wordAround is the word that a boundary touches, or else the gap that it is in.
func (all clusterList) wordAround(at int) (from, to int) {
	count := all.before(at)
	inWord := all.skip(count, -1, true) != all.skip(count, 1, true)
	return all.boundary(all.skip(count, -1, inWord)), all.boundary(all.skip(count, 1, inWord))
}

// caretStop is a place where the caret can stand.
type caretStop struct {
	at   int     // in runes
	x    float64 // from the line's left edge
	read float64 // the width of all that is read before it
}

// editLine is where the characters of a field's line are.
type editLine struct {
	line
	spans []typeface.Span // in layout units, in reading order
	stops []caretStop     // one before each span, and one at the end
}

// editLine lays out a text that begins at a rune of its field.
func (t TextStyle) editLine(text string, start int, rightToLeft bool) editLine {
	e := editLine{line: line{text: text, rightToLeft: rightToLeft}, stops: []caretStop{{at: start}}}
	all := clusters(text)
	read := 0.0
	whole := typeface.Line{Text: text, Weight: t.weight(), RightToLeft: rightToLeft}
	for i, span := range whole.Spans() {
		span.Left *= t.Size
		span.Right *= t.Size
		read += span.Right - span.Left
		e.spans = append(e.spans, span)
		e.stops = append(e.stops, caretStop{at: start + all[i].to, read: read})
	}
	for i := range e.stops {
		e.stops[i].x = e.caretX(i)
	}
	return e
}

func (e editLine) width() float64 { return e.stops[len(e.stops)-1].read }

// caretX is where the caret stands before a cluster. Between two directions it
// keeps to the cluster that runs the paragraph's way, so that no two stops coincide.
func (e editLine) caretX(i int) float64 {
	edge := func(span typeface.Span, atStart bool) float64 {
		if span.RightToLeft == atStart {
			return span.Right
		}
		return span.Left
	}
	whole := typeface.Span{Right: e.width(), RightToLeft: e.rightToLeft}
	switch {
	case i == 0 || i == len(e.spans):
		return edge(whole, i == 0)
	case e.spans[i-1].RightToLeft != e.rightToLeft && e.spans[i].RightToLeft == e.rightToLeft:
		return edge(e.spans[i], true)
	}
	return edge(e.spans[i-1], false)
}

// stop is the index of the stop at a rune, or of the nearer end.
func (e editLine) stop(at int) int {
	index, _ := slices.BinarySearchFunc(e.stops, at, func(stop caretStop, at int) int {
		return cmp.Compare(stop.at, at)
	})
	return min(index, len(e.stops)-1)
}

// selectionSpans returns the horizontal ranges that the text between two rune offsets covers, from left to right.
// Text of mixed directions can cover several.
func (e editLine) selectionSpans(from, to int) (joined []typeface.Span) {
	fromLeft := func(a, b typeface.Span) int { return cmp.Compare(a.Left, b.Left) }
	for _, span := range slices.SortedFunc(slices.Values(e.spans[e.stop(from):e.stop(to)]), fromLeft) {
		if last := len(joined) - 1; last >= 0 && span.Left < joined[last].Right+0.5 {
			joined[last].Right = max(joined[last].Right, span.Right)
		} else {
			joined = append(joined, span)
		}
	}
	return joined
}

// nearest returns the rune offset of the stop for which off is closest to zero.
func (e editLine) nearest(off func(caretStop) float64) int {
	return slices.MinFunc(e.stops, func(a, b caretStop) int {
		return cmp.Compare(math.Abs(off(a)), math.Abs(off(b)))
	}).at
}
