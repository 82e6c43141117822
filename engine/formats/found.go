package formats

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"

	"parlour/engine/formats/pictures"
	"parlour/engine/formats/problem"
	"parlour/engine/formats/words"
)

// Found is all that is usable in some files, and what is not.
type Found struct {
	Lists    []FoundList // each has an entry
	Decks    []FoundDeck // each has a picture
	Sounds   []FoundSound
	Settings *FoundSettings    // nil if there are none that can be read
	Problems []problem.Problem // all of them, each once
	Game     Folder            // the game folder among the files; its FS is nil if there is none
}

// FoundList is a word list that has been read.
type FoundList struct {
	Ref
	words.List
}

// FoundDeck is a deck whose headers have been read.
type FoundDeck struct {
	Ref
	pictures.Deck
}

// FoundSound is a sound that plays.
type FoundSound struct {
	FS      fs.FS
	File    string
	Seconds float64
}

// IsEmpty reports whether no list, deck or sound was found.
func (f Found) IsEmpty() bool { return len(f.Lists)+len(f.Decks)+len(f.Sounds) == 0 }

// Uses reports whether a file on the disk is among those that were found.
func (f Found) Uses(file fs.FileInfo) bool {
	is := func(fsys fs.FS, name string) bool {
		info, err := fs.Stat(fsys, name)
		return err == nil && os.SameFile(info, file)
	}
	inDeck := func(deck FoundDeck) bool {
		return is(deck.FS, Find(deck.FS, path.Join(deck.Path, pictures.CaptionsFile))) ||
			slices.ContainsFunc(deck.Pictures, func(p pictures.Picture) bool { return is(deck.FS, p.File) })
	}
	return slices.ContainsFunc(f.Lists, func(list FoundList) bool { return is(list.FS, list.Path) }) ||
		slices.ContainsFunc(f.Sounds, func(sound FoundSound) bool { return is(sound.FS, sound.File) }) ||
		slices.ContainsFunc(f.Decks, inDeck) ||
		f.Settings != nil && (is(f.Settings.FS, f.Settings.File) || f.Settings.Logo != nil && is(f.Settings.FS, f.Settings.Logo.File))
}

// Verify decodes every picture, and makes problems of those that fail: a file
// that is cut short has a good header. The error is the context's.
func (f *Found) Verify(ctx context.Context) error {
	for i, deck := range f.Decks {
		var good []pictures.Picture
		failed, err := pictures.Each(ctx, deck.Pictures,
			func(p pictures.Picture) (pictures.Picture, error) {
				_, err := p.Decode()
				return p, err
			},
			func(p, _ pictures.Picture) error {
				good = append(good, p)
				return nil
			})
		if err != nil {
			return err
		}
		f.Decks[i].Deck = pictures.Deck{Pictures: good, Problems: slices.Concat(deck.Problems, failed)}
		f.Problems = append(f.Problems, failed...)
	}
	f.Decks = slices.DeleteFunc(f.Decks, func(deck FoundDeck) bool { return len(deck.Pictures) == 0 })
	return nil
}

// asProblem is err if that names a file already, and otherwise names this one.
func asProblem(file string, err error) problem.Problem {
	failure := problem.Problem{File: file, Cause: err}
	errors.As(err, &failure)
	return failure
}
