package ui

import (
	"cmp"
	"math"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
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

// boundary is the rune that follows so many clusters.
func (all clusterList) boundary(count int) int {
	if count = min(count, len(all)); count <= 0 {
		return 0
	}
	return all[count-1].to
}

func (all clusterList) atOrBefore(at int) int { return all.boundary(all.before(at)) }

// step is the boundary one cluster, or one word, back (-1) or on (1).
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
	at int     // in runes
	x  float64 // from the text's left edge
}

// caretStops is every cluster boundary of a line, in reading order. A field
// knows no more than this of where its characters are.
func (t Type) caretStops(text string) []caretStop {
	stops, x, previous := []caretStop{{}}, 0.0, ""
	for _, c := range clusters(text) {
		x += t.Width(previous+c.text) - t.Width(previous) // The pair, for its kerning.
		stops, previous = append(stops, caretStop{c.to, x}), c.text
	}
	return stops
}

func nearestStop(stops []caretStop, x float64) caretStop {
	return slices.MinFunc(stops, func(a, b caretStop) int { return cmp.Compare(math.Abs(a.x-x), math.Abs(b.x-x)) })
}
