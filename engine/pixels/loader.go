// Package pixels decodes the pictures that are on the screen or in play, in the
// background, and frees the others.
package pixels

import (
	"cmp"
	"errors"
	"image"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/drawings"
	"parlour/engine/emoji"
	"parlour/engine/formats/pictures"
	"parlour/engine/problem"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// Loader is a ui.Service, and must only be used from the game loop. It decodes one picture at a time, plus a
// second one if a player is waiting for it.
type Loader struct {
	ui.NoopService
	decode     func(pictures.Picture) (image.Image, error)
	background func(work func() (then func()))

	// Tests replace these two, to stand in for a page.
	isLoading func(drawing string) bool
	fetch     func(drawing string) (image.Image, error)

	loaded   map[string]*loaded // by key
	failures map[string]error
	waiting  []*loaded
	workers  int
	screen   *ui.Screen
}

type loaded struct {
	picture       *cards.Picture
	pixels        image.Image
	shown, pinned bool
	isSharp       bool
	sharp         *loaded // the same picture at pictures.SharpSize, while a screen asks for it
}

// NewLoader returns a Loader that gets pixels from decode. Since decode may block, it is run through
// background.
func NewLoader(decode func(pictures.Picture) (image.Image, error), background func(func() func())) *Loader {
	return &Loader{
		decode:     decode,
		background: background,
		isLoading:  drawings.IsLoading,
		fetch:      drawings.Emoji,
		loaded:     map[string]*loaded{},
		failures:   map[string]error{},
	}
}

// Get returns a picture's pixels, or nil if they are still being decoded or decoding failed. They stay in
// memory for as long as each new screen asks for them.
func (l *Loader) Get(p *cards.Picture) image.Image {
	switch {
	case p == nil:
		return nil
	case l.isAtHand(p):
		return awaitDrawing(p.Drawing)
	}
	wanted := l.want(p)
	wanted.shown = true
	l.startWorker(1)
	return wanted.pixels
}

// Sharp is Get for a picture that is painted larger than about 600 pixels. It
// gives the ordinary pixels until the sharp ones are there, or if those fail.
func (l *Loader) Sharp(p *cards.Picture) image.Image {
	ordinary := l.Get(p)
	if ordinary == nil || p.Drawing != "" {
		return ordinary
	}
	if size := ordinary.Bounds().Size(); max(size.X, size.Y) < pictures.SmallestShrunk {
		return ordinary // The original is no larger than this.
	}
	wanted := l.loaded[p.Key]
	if wanted.sharp == nil {
		wanted.sharp = &loaded{picture: p, isSharp: true}
		l.waiting = append(l.waiting, wanted.sharp)
		l.startWorker(1)
	}
	wanted.sharp.shown = true
	if wanted.sharp.pixels == nil {
		return ordinary
	}
	return wanted.sharp.pixels
}

// Preload starts decoding the pictures that are in play, and keeps them in memory until the scene is left,
// whether or not they are shown.
func (l *Loader) Preload(inPlay ...*cards.Picture) {
	l.BeforeSceneChange("")
	for _, p := range inPlay {
		if p != nil && !l.isAtHand(p) {
			l.want(p).pinned = true
		}
	}
	l.startWorker(1)
}

// Prioritize decodes a picture before all others, and reports whether it is still to come.
func (l *Loader) Prioritize(p *cards.Picture) (awaited bool) {
	if p == nil || l.isAtHand(p) {
		return false
	}
	wanted := l.want(p)
	wanted.pinned = true
	if i := slices.Index(l.waiting, wanted); i >= 0 {
		l.waiting = slices.Insert(slices.Delete(l.waiting, i, i+1), 0, wanted)
		l.startWorker(2)
	}
	return wanted.pixels == nil
}

// Failure is why a picture could not be decoded, or nil.
func (l *Loader) Failure(p *cards.Picture) error {
	if p == nil || l.failures[keyOf(p)] == nil || l.isAtHand(p) { // An emoji may have come at a later try.
		return nil
	}
	return l.failures[keyOf(p)]
}

// isAtHand reports whether a picture needs no worker. That is every drawing but an emoji that a page has yet to fetch.
func (l *Loader) isAtHand(p *cards.Picture) bool {
	if emoji.Exists(p.Drawing) {
		return !l.isLoading(p.Drawing)
	}
	return p.Drawing != ""
}

func keyOf(p *cards.Picture) string { return cmp.Or(p.Key, p.Drawing) }

func (l *Loader) want(p *cards.Picture) *loaded {
	key := keyOf(p)
	if l.loaded[key] == nil {
		l.loaded[key] = &loaded{picture: p}
		if l.failures[key] == nil {
			l.waiting = append(l.waiting, l.loaded[key])
		}
	}
	return l.loaded[key]
}

// startWorker starts decoding the next waiting picture, unless maxWorkers are already busy. The limit is there
// because each photo takes a lot of memory.
func (l *Loader) startWorker(maxWorkers int) {
	if l.workers >= maxWorkers || len(l.waiting) == 0 {
		return
	}
	next := l.waiting[0]
	l.waiting = l.waiting[1:]
	l.workers++
	l.background(func() func() {
		pixels, err := l.load(next.picture, next.isSharp)
		return func() {
			next.pixels = pixels
			if err != nil && !next.isSharp {
				l.failures[keyOf(next.picture)] = err
			}
			l.workers--
			l.startWorker(1)
		}
	})
}

// load decodes a picture. Its error uses the name that the user knows the picture by, instead of the path.
func (l *Loader) load(p *cards.Picture, isSharp bool) (pixels image.Image, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = problem.New(p.Name, "error.unexpected", cause)
		}
	}()
	if p.Drawing != "" {
		return l.fetch(p.Drawing)
	}
	header, err := pictures.Read(p.FS, p.Path)
	if err == nil && isSharp {
		pixels, err = header.DecodeSharp()
	} else if err == nil {
		pixels, err = l.decode(header)
	}
	if failure, ok := errors.AsType[problem.Problem](err); ok {
		failure.File = p.Name
		return nil, failure
	}
	return pixels, err
}

// Tick frees what the latest screen did not ask for.
func (l *Loader) Tick(_ tick.Moment, s *ui.Screen) ui.Status {
	if s != l.screen {
		l.screen = s
		isUnused := func(each *loaded) bool { return !each.shown && !each.pinned }
		l.waiting = slices.DeleteFunc(l.waiting, isUnused)
		for key, each := range l.loaded {
			if isUnused(each) {
				delete(l.loaded, key)
			}
			each.shown = false
			if each.sharp != nil && each.sharp.shown {
				each.sharp.shown = false
			} else {
				each.sharp = nil
			}
		}
	}
	return ui.Status{}
}

// BeforeSceneChange implements ui.Service.
func (l *Loader) BeforeSceneChange(string) {
	for _, each := range l.loaded {
		each.pinned = false
	}
}
