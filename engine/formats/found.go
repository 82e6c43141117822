package formats

import (
	"context"
	"io/fs"
	"math"
	"os"
	"path"
	"slices"
	"sync/atomic"

	"parlour/engine/cards"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/words"
	"parlour/engine/problem"
)

// Found holds everything usable in some files, and the problems with the rest.
type Found struct {
	Lists        []FoundList // each has an entry
	Decks        []FoundDeck // each has a picture
	Sounds       []FoundSound
	Recordings   []FoundSound       // of cards
	ListPictures []pictures.Picture // of the cards of lists, which only an export has
	Settings     *FoundSettings     // nil if there are none that can be read
	Problems     []problem.Problem  // all of them, with many of one kind as one, and the minor ones last
	HasCards     bool               // there is a CardImages folder, even an empty one

	indexOnly []Ref
}

// FoundList is a word list that has been read. Its problems are among Found's.
type FoundList struct {
	Ref
	words.List
}

// FoundDeck is a deck whose headers have been read.
type FoundDeck struct {
	Ref
	Pictures []pictures.Picture
}

// FoundSound is a sound that plays.
type FoundSound struct {
	FS      fs.FS
	File    string
	Seconds float64
}

// IsEmpty reports whether no list, deck or sound was found.
func (f Found) IsEmpty() bool { return !f.HasSets() && len(f.Sounds) == 0 }

// HasSets reports whether any of Sets has a card.
func (f Found) HasSets() bool {
	return len(f.Lists)+len(f.Decks)+len(f.Songs()) > 0 || slices.ContainsFunc(f.indexOnly, func(ref Ref) bool {
		return len(ref.details.applyTo(cards.Set{}).Cards) > 0
	})
}

// Uses reports whether a file on the disk is among those that were found.
func (f Found) Uses(file fs.FileInfo) bool {
	isFile := func(fsys fs.FS, name string) bool {
		info, err := fs.Stat(fsys, name)
		return err == nil && os.SameFile(info, file)
	}
	isAmong := func(fsys fs.FS, all []pictures.Picture) bool {
		return slices.ContainsFunc(all, func(p pictures.Picture) bool { return isFile(fsys, p.File) })
	}
	for _, list := range f.Lists {
		if isFile(list.FS, list.Path) {
			return true
		}
	}
	for _, sound := range slices.Concat(f.Sounds, f.Recordings) {
		if isFile(sound.FS, sound.File) {
			return true
		}
	}
	for _, deck := range f.Decks {
		captions := Find(deck.FS, path.Join(deck.Path, pictures.CaptionsFile))
		if isFile(deck.FS, captions) || isAmong(deck.FS, deck.Pictures) {
			return true
		}
	}
	if f.Settings == nil {
		return false
	}
	return isFile(f.Settings.FS, f.Settings.File) || isAmong(f.Settings.FS, f.Settings.Pictures)
}

// AddProblems adds to the problems, and keeps them summarized and in order.
func (f *Found) AddProblems(more ...problem.Problem) {
	var major, minor []problem.Problem
	for _, each := range problem.Summarize(slices.Concat(f.Problems, more)) {
		if each.IsMinor {
			minor = append(minor, each)
		} else {
			major = append(major, each)
		}
	}
	f.Problems = append(major, minor...)
}

// Verify decodes every picture, and makes problems of those that fail: a file
// that is cut short has a good header. The error is the context's.
func (f *Found) Verify(ctx context.Context) error { return f.verify(ctx, math.MaxInt64, nil) }

// VerifyQuickly is like Verify, but decodes every picture only for the first few megapixels. After that it
// decodes only the files that lack their format's proper ending.
func (f *Found) VerifyQuickly(ctx context.Context, progress func(float64)) error {
	return f.verify(ctx, 8_000_000, progress)
}

func (f *Found) verify(ctx context.Context, pixelsInFull int64, progress func(float64)) error {
	var pixels, done atomic.Int64
	total := 0
	for _, deck := range f.Decks {
		total += len(deck.Pictures)
	}
	try := func(p pictures.Picture) (_ pictures.Picture, err error) {
		pixelsSoFar := pixels.Add(int64(p.Width) * int64(p.Height))
		if pixelsSoFar <= pixelsInFull || !p.LooksComplete() {
			_, err = p.Decode()
		}
		done.Add(1)
		return p, err
	}
	var problems []problem.Problem
	for i, deck := range f.Decks {
		var good []pictures.Picture
		failed, err := pictures.Each(ctx, deck.Pictures, try, func(p, _ pictures.Picture) error {
			good = append(good, p)
			if progress != nil {
				progress(float64(done.Load()) / float64(total))
			}
			return nil
		})
		if err != nil {
			return err
		}
		f.Decks[i].Pictures = good
		problems = append(problems, failed...)
	}
	f.Decks = slices.DeleteFunc(f.Decks, func(deck FoundDeck) bool { return len(deck.Pictures) == 0 })
	isLeftOut := map[string]bool{}
	for _, each := range problems {
		isLeftOut[each.File] = true
	}
	f.Recordings = slices.DeleteFunc(f.Recordings, func(sound FoundSound) bool { return isLeftOut[sound.File] })
	f.AddProblems(problems...)
	return nil
}
