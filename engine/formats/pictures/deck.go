package pictures

import (
	"context"
	"errors"
	"io/fs"
	"path"

	"parlour/engine/listing"
	"parlour/engine/problem"
)

// Deck is the pictures of one folder, sorted by file name, and what was left out.
type Deck struct {
	Pictures []Picture
	Problems []problem.Problem
}

// ReadDeck reads the headers of the pictures in dir, but not in its subfolders.
// Progress may be nil. The error is the context's, or a problem.Problem when the
// folder cannot be listed or has too many pictures.
func ReadDeck(ctx context.Context, fsys fs.FS, dir string, progress func(float64)) (Deck, error) {
	if folder := listing.Stat(fsys, dir); folder.Err != nil {
		return Deck{}, problem.Problem{File: dir, Cause: folder.Err}
	}
	entries, err := listing.Read(fsys, dir)
	if err != nil {
		return Deck{}, problem.Problem{File: dir, Cause: err}
	}
	if countPictureNames(entries) > MaxPictures {
		return Deck{}, tooManyPictures(dir)
	}
	var deck Deck
	for i, entry := range entries {
		if err := ctx.Err(); err != nil {
			return Deck{}, err
		}
		deck.add(fsys, entry)
		if len(deck.Pictures) > MaxPictures {
			return Deck{}, tooManyPictures(dir)
		}
		if progress != nil {
			progress(float64(i+1) / float64(len(entries)))
		}
	}
	if err := deck.dropCopies(ctx); err != nil {
		return Deck{}, err
	}
	deck.pairRecordings(entries)
	dropNumbering(deck.Pictures)
	deck.applyCaptions(fsys, entries)
	return deck, nil
}

func countPictureNames(entries []listing.Entry) int {
	count := 0
	for _, entry := range entries {
		if !entry.IsDir && HasKnownExtension(entry.Name) {
			count++
		}
	}
	return count
}

func tooManyPictures(dir string) error {
	return problem.New(dir, "content.deck-too-large", MaxPictures)
}

func (d *Deck) add(fsys fs.FS, entry listing.Entry) {
	if entry.IsDir {
		return
	}
	failure := problem.Problem{File: entry.Path, Cause: entry.Err}
	if entry.Err == nil {
		picture, err := Read(fsys, entry.Path)
		if !errors.As(err, &failure) {
			d.Pictures = append(d.Pictures, picture)
			return
		}
	}
	// A file that cannot be opened is reported only if it is named like a picture.
	var fromSystem *fs.PathError
	isUnreadable := entry.Err != nil || errors.As(failure, &fromSystem)
	if HasKnownExtension(entry.Name) || !isUnreadable && !errors.Is(failure, ErrNotPicture) {
		d.Problems = append(d.Problems, failure)
	}
}

func (p Picture) baseName() string { return path.Base(p.File) }
