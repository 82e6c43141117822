// Package typeface measures and draws text with no window, so that layout and
// its tests see exactly the widths that are painted.
//
// Text that Roboto covers is set letter by letter. Any other is shaped, with
// the system's fonts for what Roboto lacks: by go-text on a desktop, and by the
// page in a browser. Lengths are for a font size of 1.
package typeface

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/clipperhouse/uax29/v2/graphemes"
)

// Reach is how far a shaped line may draw beyond its width and its capitals.
const Reach = 1.25

// A shaper sets text in any script. Only hasGlyph is safe for concurrent use.
type shaper interface {
	// nextLoad is slow work that must be done before the line can be set, or nil.
	// The work itself is safe for concurrent use.
	nextLoad(line Line) func()
	measure(line Line) (width, height float64)
	spans(line Line, clusters []string) []Span
	// draw may leave out what lies outside limit.
	draw(line Line, size float64, ink color.NRGBA, limit image.Rectangle) image.Image
	// breaks is the byte offsets at which a new line may begin, in order.
	breaks(paragraph string) []int
	// hasGlyph may block.
	hasGlyph(r rune) bool
}

var (
	system = newShaper()

	// shaping guards the use of system, and the caches. Every screen is measured at every change.
	shaping      sync.Mutex
	knownMetrics cache[Line, Metrics]
	knownSpans   cache[Line, []Span]
	knownPieces  cache[string, []string]
)

// Line is one line of text.
type Line struct {
	Text        string
	Weight      Weight
	RightToLeft bool // its paragraph's direction
}

// Shaped reports whether the line needs more than Roboto's letters side by side.
func (l Line) Shaped() bool { return l.RightToLeft || !InRoboto(l.Text) }

// Metrics is what measuring a line tells.
type Metrics struct {
	Width   float64
	Height  float64 // of a shaped line's ink
	Missing []rune  // drawn as boxes
	Loading bool    // its fonts have yet to arrive, so it cannot be drawn and Width is a guess
}

// Width is how wide text is on one line.
func Width(text string, weight Weight) float64 {
	if InRoboto(text) {
		return robotoWidth(text, weight)
	}
	return Line{text, weight, RightToLeft(text)}.Measure().Width
}

// Measure measures the line.
func (l Line) Measure() Metrics {
	if !l.Shaped() {
		return Metrics{Width: robotoWidth(l.Text, l.Weight)}
	}
	shaping.Lock()
	defer shaping.Unlock()
	m, known := knownMetrics.get(l)
	if known {
		return m
	}
	if !ensureLoaded(l.printable()) {
		return Metrics{Width: robotoWidth(strings.Repeat("n", len(Clusters(l.Text))), l.Weight), Loading: true}
	}
	m.Width, m.Height = system.measure(l.printable())
	m.Missing = Missing(l.Text)
	l.Text = strings.Clone(l.Text) // The cache must not keep alive a larger string that this is a slice of.
	knownMetrics.put(l, m, len(l.Text))
	return m
}

// printable has a space for each control character, which a shaper would take for a paragraph's end.
func (l Line) printable() Line {
	l.Text = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, l.Text)
	return l
}

// Clusters splits text into what a reader takes for characters: a letter with its marks, or a whole emoji.
func Clusters(text string) (all []string) {
	for each := graphemes.FromString(text); each.Next(); {
		all = append(all, each.Value())
	}
	return all
}

// Span is where a cluster lies, from its line's left edge.
type Span struct {
	Left, Right float64
	RightToLeft bool
}

// Spans is the place of each of the line's Clusters, in reading order. It must not be changed.
func (l Line) Spans() []Span {
	if !l.Shaped() {
		return unshapedSpans(Clusters(l.Text), l.Weight)
	}
	shaping.Lock()
	defer shaping.Unlock()
	spans, known := knownSpans.get(l)
	if known {
		return spans
	}
	clusters := Clusters(l.Text)
	if !ensureLoaded(l.printable()) {
		return unshapedSpans(slices.Repeat([]string{"n"}, len(clusters)), l.Weight)
	}
	spans = system.spans(l.printable(), clusters)
	l.Text = strings.Clone(l.Text)
	knownSpans.put(l, spans, len(l.Text)+24*len(spans))
	return spans
}

func unshapedSpans(clusters []string, weight Weight) []Span {
	spans, x, previous := make([]Span, len(clusters)), 0.0, ""
	for i, cluster := range clusters {
		// Measuring the cluster with the one before includes their kerning.
		advance := robotoWidth(previous+cluster, weight) - robotoWidth(previous, weight)
		spans[i] = Span{Left: x, Right: x + advance}
		x += advance
		previous = cluster
	}
	return spans
}

// Picture draws a shaped line that is not Loading. Emoji keep their own
// colours. The origin is the left end of the baseline.
func (l Line) Picture(size float64, ink color.NRGBA) image.Image {
	pixels := func(length float64) int { return int(math.Floor(length * size)) }
	limit := image.Rect(0, -pixels(CapHeight), pixels(l.Measure().Width), 0).Inset(-pixels(Reach) - 1)
	shaping.Lock()
	defer shaping.Unlock()
	if picture := system.draw(l.printable(), size, ink, limit); picture != nil {
		return picture
	}
	return image.NewRGBA(image.Rect(0, 0, 1, 1))
}

// Pieces splits a paragraph wherever a line may end. A space stays with the
// piece before it. The result must not be changed.
func Pieces(paragraph string) []string {
	shaping.Lock()
	defer shaping.Unlock()
	pieces, known := knownPieces.get(paragraph)
	if known {
		return pieces
	}
	paragraph = strings.Clone(paragraph)
	breaks, from, to := system.breaks(paragraph), 0, 0
	for _, cluster := range Clusters(paragraph) {
		to += len(cluster)
		if _, allowed := slices.BinarySearch(breaks, to); allowed || to == len(paragraph) {
			pieces, from = append(pieces, paragraph[from:to]), to
		}
	}
	knownPieces.put(paragraph, pieces, len(paragraph)+16*len(pieces))
	return pieces
}

// isJapanese reports whether text has kana, since Japan writes many Han characters differently.
func isJapanese(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Hiragana, unicode.Katakana) })
}
