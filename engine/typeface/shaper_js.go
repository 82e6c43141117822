package typeface

import (
	"image"
	"image/color"
	"sync"
	"sync/atomic"
	"syscall/js"
)

// pageShaper leaves it all to assets/web/page/text.js, which adds next to nothing to the download.
type pageShaper struct {
	hasRoboto atomic.Bool

	glyphs      sync.Mutex
	knownGlyphs cache[rune, bool]
}

func newShaper() shaper { return &pageShaper{} }

func page() js.Value { return js.Global().Get("parlourPage").Get("text") }

// LendToPage gives the page Roboto, for its text fields and for shaped lines. It returns a promise.
var LendToPage = sync.OnceValue(func() js.Value {
	file := func(weight Weight) js.Value {
		array := js.Global().Get("Uint8Array").New(len(File(weight)))
		js.CopyBytesToJS(array, File(weight))
		return array
	}
	return page().Call("addFonts", file(Medium), file(Bold))
})

func (p *pageShaper) nextLoad(Line) func() {
	if p.hasRoboto.Load() {
		return nil
	}
	return func() {
		settled := make(chan struct{})
		then := js.FuncOf(func(js.Value, []js.Value) any {
			close(settled)
			return nil
		})
		defer then.Release()
		LendToPage().Call("then", then)
		<-settled
		p.hasRoboto.Store(true)
	}
}

func (l Line) toJS() map[string]any {
	return map[string]any{
		"text":        l.Text,
		"bold":        l.Weight == Bold,
		"rightToLeft": l.RightToLeft,
		"japanese":    isJapanese(l.Text),
	}
}

func (*pageShaper) measure(line Line) (width, height float64) {
	size := page().Call("measure", line.toJS())
	return size.Get("width").Float(), size.Get("height").Float()
}

// utf16Lengths is the clusters' lengths as JavaScript counts them.
func utf16Lengths(clusters []string) []any {
	lengths := make([]any, len(clusters))
	for i, cluster := range clusters {
		length := 0
		for _, r := range cluster {
			length++
			if r > 0xffff {
				length++
			}
		}
		lengths[i] = length
	}
	return lengths
}

func (*pageShaper) spans(line Line, clusters []string) []Span {
	found := page().Call("spans", line.toJS(), utf16Lengths(clusters))
	spans := make([]Span, len(clusters))
	for i := range spans {
		span := found.Index(i)
		spans[i] = Span{span.Get("left").Float(), span.Get("right").Float(), span.Get("rightToLeft").Bool()}
	}
	return spans
}

func (*pageShaper) breaks(paragraph string) (offsets []int) {
	clusters, at := Clusters(paragraph), 0
	begins := page().Call("lineStarts", Line{Text: paragraph}.toJS(), utf16Lengths(clusters))
	for i, cluster := range clusters {
		if begins.Index(i).Bool() {
			offsets = append(offsets, at)
		}
		at += len(cluster)
	}
	return offsets
}

func (*pageShaper) draw(line Line, size float64, ink color.NRGBA, limit image.Rectangle) image.Image {
	rgba := []any{ink.R, ink.G, ink.B, ink.A}
	clip := []any{limit.Min.X, limit.Min.Y, limit.Max.X, limit.Max.Y}
	drawn := page().Call("draw", line.toJS(), size, rgba, clip)
	if drawn.IsNull() {
		return nil
	}
	left, top := drawn.Get("left").Int(), drawn.Get("top").Int()
	right, bottom := drawn.Get("right").Int(), drawn.Get("bottom").Int()
	picture := image.NewNRGBA(image.Rect(left, top, right, bottom))
	js.CopyBytesToGo(picture.Pix, drawn.Get("pixels"))
	return picture
}

func (p *pageShaper) hasGlyph(r rune) bool {
	p.glyphs.Lock()
	defer p.glyphs.Unlock()
	has, known := p.knownGlyphs.get(r)
	if !known {
		has = page().Call("hasGlyph", string(r)).Bool()
		p.knownGlyphs.put(r, has, 0)
	}
	return has
}
