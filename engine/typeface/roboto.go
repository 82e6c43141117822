package typeface

import (
	"image"
	"math"
	"sync"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotomedium"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Weight is one of the two fonts.
type Weight uint8

// The weights.
const (
	Medium Weight = iota
	Bold
)

// CapHeight is the height of a capital, as a share of the font size.
const CapHeight = 0.711

// File is a weight's TrueType font.
func File(weight Weight) []byte {
	return [...][]byte{Medium: robotomedium.TTF, Bold: robotobold.TTF}[weight]
}

var fonts = sync.OnceValue(func() (parsed [2]*sfnt.Font) {
	// The fonts are built in, and the tests parse them.
	parsed[Medium], _ = sfnt.Parse(File(Medium))
	parsed[Bold], _ = sfnt.Parse(File(Bold))
	return parsed
})

func robotoHas(r rune) bool {
	if int(r) >= len(coverage) {
		return false
	}
	const known, covered = 1, 2
	state := coverage[r].Load()
	if state == 0 {
		state = known
		if index, err := fonts()[Bold].GlyphIndex(nil, r); err == nil && index != 0 {
			state |= covered
		}
		coverage[r].Store(state)
	}
	return state&covered != 0
}

// coverage caches whether Roboto has each rune, since asking the font is slow. It has no rune above U+FFFF.
var coverage [1 << 16]atomic.Uint32

// InRoboto reports whether text needs no other font, and so no shaping.
func InRoboto(text string) bool {
	for _, r := range text {
		if r > unicode.MaxLatin1 && !robotoHas(r) {
			return false
		}
	}
	return true
}

func robotoWidth(text string, weight Weight) float64 {
	advances.Lock()
	defer advances.Unlock()
	var width float64
	var previous rune
	for _, r := range text {
		width += advance(letterPair{previous, r, weight})
		previous = r
	}
	return width
}

type letterPair struct {
	previous, next rune
	weight         Weight
}

// advances is a cache, because every screen is measured at every change.
var advances = struct {
	sync.Mutex
	known map[uint64]float64
}{known: map[uint64]float64{}}

// asciiAdvances is much quicker than the map, and has the same lock. It has 0 for what is not known yet.
var asciiAdvances [2][utf8.RuneSelf][utf8.RuneSelf]float64

// advance is a letter's width, with its kerning against the letter before.
func advance(pair letterPair) float64 {
	if pair.previous < utf8.RuneSelf && pair.next < utf8.RuneSelf {
		known := &asciiAdvances[pair.weight][pair.previous][pair.next]
		if *known == 0 {
			*known = readAdvance(pair)
		}
		return *known
	}
	// The pair is packed into a number, which is the quickest kind of map key.
	key := uint64(pair.previous)<<32 | uint64(pair.next)<<8 | uint64(pair.weight)
	known, ok := advances.known[key]
	if !ok {
		known = readAdvance(pair)
		advances.known[key] = known
	}
	return known
}

func readAdvance(pair letterPair) float64 {
	f := fonts()[pair.weight]
	em := fixed.Int26_6(f.UnitsPerEm())
	// A missing glyph or kerning pair comes back as zero, which is right here.
	previous, _ := f.GlyphIndex(nil, pair.previous)
	next, _ := f.GlyphIndex(nil, pair.next)
	width, _ := f.GlyphAdvance(nil, next, em, font.HintingNone)
	kerning, _ := f.Kern(nil, previous, next, em, font.HintingNone)
	return float64(width+kerning) / float64(em)
}

// Mask draws a line that is not Shaped. The origin is the left end of the baseline.
func (l Line) Mask(size float64) *image.Alpha {
	text, weight := l.Text, l.Weight
	face, _ := opentype.NewFace(fonts()[weight], &opentype.FaceOptions{Size: size, DPI: 72}) // It cannot fail.
	// Accents and overhangs reach beyond the advances.
	margin := int(math.Ceil(size / 4))
	width := int(robotoWidth(text, weight) * size)
	mask := image.NewAlpha(image.Rect(-margin, -int(size)-margin, width+margin+1, 2*margin))
	drawer := font.Drawer{Dst: mask, Src: image.Opaque, Face: face}
	runes := []rune(text)
	for i, r := range runes {
		start := robotoWidth(string(runes[:i+1]), weight) - robotoWidth(string(r), weight)
		drawer.Dot.X = fixed.Int26_6(start * size * 64)
		drawer.DrawString(string(r))
	}
	return mask
}
