package shelf

import (
	"image"
	"slices"
	"sync"

	"parlour/engine/formats/pictures"
	"parlour/engine/formats/problem"
)

// Gallery holds the pixels of the pictures in play, and no others. It decodes
// them in the background, one at a time, and beside that one that is waited for.
type Gallery struct {
	decode func(pictures.Picture) (image.Image, error)

	mu      sync.Mutex
	frames  map[*Picture]*frame
	waiting []*Picture
	workers int
}

type frame struct {
	pixels image.Image
	err    error
}

// NewGallery is a gallery that gets pixels from decode, which may block.
func NewGallery(decode func(pictures.Picture) (image.Image, error)) *Gallery {
	return &Gallery{decode: decode, frames: map[*Picture]*frame{}}
}

// Hang says which pictures are in play. The others are freed.
func (g *Gallery) Hang(wanted ...*Picture) {
	g.mu.Lock()
	defer g.mu.Unlock()
	frames, waiting := map[*Picture]*frame{}, []*Picture(nil)
	for _, p := range wanted {
		if p == nil || p.drawing != "" {
			continue
		}
		if frames[p] = g.frames[p]; frames[p] == nil || slices.Contains(g.waiting, p) {
			frames[p], waiting = &frame{}, append(waiting, p)
		}
	}
	g.frames, g.waiting = frames, waiting
	g.hire(1)
}

// Hurry decodes a picture before all others.
func (g *Gallery) Hurry(p *Picture) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if i := slices.Index(g.waiting, p); i >= 0 {
		g.waiting = slices.Insert(slices.Delete(g.waiting, i, i+1), 0, p)
		g.hire(2)
	}
}

// Pixels is a picture, or nil while it is on its way or if it has failed.
func (g *Gallery) Pixels(p *Picture) image.Image {
	if p.drawing != "" {
		return Drawing(p.drawing)
	}
	return g.frame(p).pixels
}

// Failure is why a picture could not be decoded, or nil.
func (g *Gallery) Failure(p *Picture) error { return g.frame(p).err }

func (g *Gallery) frame(p *Picture) frame {
	g.mu.Lock()
	defer g.mu.Unlock()
	if f := g.frames[p]; f != nil {
		return *f
	}
	return frame{}
}

// Busy reports whether pictures are on their way.
func (g *Gallery) Busy() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.workers > 0
}

func (g *Gallery) hire(most int) {
	if g.workers < most && len(g.waiting) > 0 {
		g.workers++
		go g.work()
	}
}

func (g *Gallery) work() {
	g.mu.Lock()
	defer g.mu.Unlock()
	for len(g.waiting) > 0 {
		p := g.waiting[0]
		f := g.frames[p]
		g.waiting = g.waiting[1:]
		g.mu.Unlock()
		decoded := g.decodeSafely(p)
		g.mu.Lock()
		if *f = decoded; g.workers > 1 { // Two photos at once take twice the memory.
			break
		}
	}
	g.workers--
}

func (g *Gallery) decodeSafely(p *Picture) (f frame) {
	defer func() {
		if cause := recover(); cause != nil {
			f.err = problem.New(p.File, "error.unexpected", cause)
		}
	}()
	f.pixels, f.err = g.decode(p.Picture)
	return f
}
