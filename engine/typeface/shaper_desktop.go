//go:build !js

package typeface

import (
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	textshaping "github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// shapingSize is the font size that everything is shaped at, and scaled from.
const shapingSize = 1024

func toLength(shaped fixed.Int26_6) float64 { return float64(shaped) / (64 * shapingSize) }

// fontShaper shapes with go-text.
type fontShaper struct {
	index   func() *fontIndex // blocks the first time
	indexed atomic.Bool
	ranked  map[fontQuery][]*fontFile
	// ignoresDictionary makes Thai lines break as they do on a system with no dictionary.
	ignoresDictionary bool
	// There is a shaper for each Weight, since a shaper caches only one face of a variable font.
	harfbuzz [2]textshaping.HarfbuzzShaper
}

func newShaper() shaper { return newFontShaper(installedFonts) }

// UseOnly is called before any text is measured. It puts these fonts in place of the
// system's, and leaves out its Thai dictionary, so that tests are the same on every machine.
func UseOnly(fonts []fontscan.Footprint) {
	s := newFontShaper(func() []fontscan.Footprint { return fonts })
	s.ignoresDictionary = true
	system = s
}

func newFontShaper(installed func() []fontscan.Footprint) *fontShaper {
	s := &fontShaper{ranked: map[fontQuery][]*fontFile{}}
	s.index = sync.OnceValue(func() *fontIndex {
		index := newFontIndex(installed())
		s.indexed.Store(true)
		return index
	})
	return s
}

func (s *fontShaper) hasGlyph(r rune) bool {
	return slices.ContainsFunc(s.index().others, func(f *fontFile) bool { return f.covers([]rune{r}) })
}

// style is what the characters of a run have in common.
type style struct {
	font   *fontFile
	script language.Script
	level  int // of the bidirectional algorithm; an odd one runs from the right
}

// run is a stretch of a line that is shaped at once.
type run struct {
	style
	from, to int // in runes
}

// runs splits a line, in reading order.
func (s *fontShaper) runs(line Line) (runs []run) {
	text := []rune(line.Text)
	levels := bidiLevels(text, line.RightToLeft)
	scripts := scriptsOf(text)
	japanese := isJapanese(line.Text)
	add := func(font *fontFile, from, to int) {
		next := style{font, scripts[from], levels[from]}
		if last := len(runs) - 1; last >= 0 && runs[last].style == next {
			runs[last].to = to
		} else {
			runs = append(runs, run{next, from, to})
		}
	}
	to := 0
	for _, cluster := range Clusters(line.Text) {
		from := to
		to += utf8.RuneCountInString(cluster)
		w := fontQuery{scripts[from], line.Weight, isEmoji(text[from:to]), japanese}
		if font, covers := s.choose(w, text[from:to]); covers {
			add(font, from, to)
			continue
		}
		for at := from; at < to; at++ {
			font, _ := s.choose(w, text[at:at+1])
			add(font, at, at+1)
		}
	}
	return runs
}

// choose returns the best font that covers all the runes. If none does, it returns Roboto, which draws a box.
func (s *fontShaper) choose(w fontQuery, runes []rune) (font *fontFile, covers bool) {
	if !slices.ContainsFunc(runes, needsGlyph) {
		return s.index().roboto[w.weight], true
	}
	if s.ranked[w] == nil {
		s.ranked[w] = s.index().ranked(w)
	}
	if i := slices.IndexFunc(s.ranked[w], func(f *fontFile) bool { return f.covers(runes) }); i >= 0 {
		return s.ranked[w][i], true
	}
	return s.index().roboto[w.weight], false
}

// scriptsOf returns each rune's script. Spaces, signs and marks take the script of the letter before them, or at
// the start of the text that of the first letter.
func scriptsOf(text []rune) []language.Script {
	scripts, current := make([]language.Script, len(text)), language.Common
	isOwn := func(r rune) bool {
		script := language.LookupScript(r)
		return script.Strong() && script != language.Unknown
	}
	if first := slices.IndexFunc(text, isOwn); first >= 0 {
		current = language.LookupScript(text[first])
	}
	for i, r := range text {
		if isOwn(r) {
			current = language.LookupScript(r)
		}
		scripts[i] = current
	}
	return scripts
}

// bidiLevels returns each rune's bidirectional level. The library's own runs join a number after Arabic to the
// Latin that follows it, which loses their order. It does not export the levels, so they are read by reflection.
func bidiLevels(text []rune, rightToLeft bool) []int {
	direction := bidi.LeftToRight
	if rightToLeft {
		direction = bidi.RightToLeft
	}
	found := reflect.ValueOf(new(bidi.Paragraph).Segment(text, direction)).FieldByName("levels")
	levels := make([]int, len(text))
	for i := range found.Len() {
		levels[i] = int(found.Index(i).Int())
	}
	return levels
}

// reorderVisually reorders what is in reading order, by its levels.
func reorderVisually[T any](items []T, levelOf func(T) int) {
	highest := 0
	for _, item := range items {
		highest = max(highest, levelOf(item))
	}
	for level := highest; level > 0; level-- {
		for from := 0; from < len(items); from++ {
			to := from
			for to < len(items) && levelOf(items[to]) >= level {
				to++
			}
			slices.Reverse(items[from:to])
			from = to
		}
	}
}

func (s *fontShaper) nextLoad(line Line) func() {
	if !s.indexed.Load() {
		return func() { s.index() }
	}
	for _, r := range s.runs(line) {
		if r.font.faces.Load() == nil {
			text := []rune(line.Text)[r.from:]
			return func() { r.font.load(text[slices.IndexFunc(text, needsGlyph)]) }
		}
	}
	return nil
}

// shape is the line's runs, and their glyphs, from the left.
func (s *fontShaper) shape(line Line) (shaped []textshaping.Output) {
	text, runs := []rune(line.Text), s.runs(line)
	reorderVisually(runs, func(r run) int { return r.level })
	for _, r := range runs {
		input := textshaping.Input{
			Text:     text,
			RunStart: r.from,
			RunEnd:   r.to,
			Face:     r.font.faces.Load()[line.Weight],
			Size:     fixed.I(shapingSize),
			Script:   r.script,
		}
		if r.level%2 == 1 {
			input.Direction = di.DirectionRTL
		}
		shaped = append(shaped, s.harfbuzz[line.Weight].Shape(input))
	}
	return shaped
}

func (s *fontShaper) measure(line Line) (width, height float64) {
	var top, bottom fixed.Int26_6
	for _, run := range s.shape(line) {
		width += toLength(run.Advance)
		top, bottom = max(top, run.GlyphBounds.Ascent), min(bottom, run.GlyphBounds.Descent)
	}
	return width, toLength(top - bottom)
}

func (s *fontShaper) spans(line Line, clusters []string) []Span {
	var clusterOf, firstRunes, order []int
	for i, cluster := range clusters {
		firstRunes = append(firstRunes, len(clusterOf))
		order = append(order, i)
		for range cluster {
			clusterOf = append(clusterOf, i)
		}
	}
	widths := make([]float64, len(clusters))
	for _, run := range s.shape(line) {
		for _, glyph := range run.Glyphs { // The clusters of a ligature share its width.
			first, last := clusterOf[glyph.TextIndex()], clusterOf[glyph.TextIndex()+max(1, glyph.RunesCount())-1]
			for i := first; i <= last; i++ {
				widths[i] += toLength(glyph.Advance) / float64(last-first+1)
			}
		}
	}
	levels := bidiLevels([]rune(line.Text), line.RightToLeft)
	levelOf := func(cluster int) int { return levels[firstRunes[cluster]] }
	reorderVisually(order, levelOf)
	spans, x := make([]Span, len(clusters)), 0.0
	for _, i := range order {
		spans[i] = Span{x, x + widths[i], levelOf(i)%2 == 1}
		x += widths[i]
	}
	return spans
}
