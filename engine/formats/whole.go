package formats

import (
	"context"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/formats/words"
	"parlour/engine/problem"
)

// This file lets an export that is played as a game folder have what only its index holds.

// IsInIndex reports whether the set has no list or folder of its own.
func (r Ref) IsInIndex() bool {
	return r.details != nil && strings.EqualFold(path.Base(r.Path), indexFile)
}

// NeedsIndex reports whether the set would lack cards, pictures or recordings if only its list or folder were read.
func (r Ref) NeedsIndex(isDeck bool) bool {
	return r.details != nil && slices.ContainsFunc(r.details.Cards, func(card cardDetails) bool {
		return card.From == nil || !isDeck && (card.Picture != nil || card.Recording != nil)
	})
}

// IndexedLanguage returns the language that the index gives the set's first column, or "". A deck's captions name
// only the languages of its other columns.
func (r Ref) IndexedLanguage() string {
	if r.details == nil || len(r.details.Columns) == 0 {
		return ""
	}
	return r.details.Columns[0].Language
}

// IndexedPictures is how many of the set's cards the index gives a picture.
func (r Ref) IndexedPictures() (count int) {
	if r.details == nil {
		return 0
	}
	for _, card := range r.details.Cards {
		if card.Picture != nil {
			count++
		}
	}
	return count
}

// ReadWhole reads an exported set as it was in the library that it came from. It may block.
func (r Ref) ReadWhole(ctx context.Context, progress func(float64)) (cards.Set, []problem.Problem) {
	if r.details != nil { // Reading notes what it finds in the details, and others may be reading them too.
		own := *r.details
		own.files = maps.Clone(own.files)
		r.details = &own
	}
	in := &inspection{ctx: ctx, progress: progress}
	info, err := fs.Stat(r.FS, r.Path)
	switch {
	case err != nil:
		in.report(r.Path, err)
	case info.IsDir():
		in.readDeck(r)
	case r.IsInIndex():
		in.indexOnly = []Ref{in.readDetails(r, 0, 0)}
	default:
		in.readList(r)
	}
	problems := slices.DeleteFunc(in.problems.Problems(), words.IsRepeat)
	if sets := in.Sets(); len(sets) > 0 {
		return sets[0], problems
	}
	return cards.Set{}, problems
}

// Exported finds the folder's copy of a library's set, by the identity that a link to the set has too.
func (f Folder) Exported(identity string) (ref Ref, found bool) {
	for _, ref := range slices.Concat(f.Lists, f.Decks) {
		if ref.details != nil && ref.details.Identity == identity {
			return ref, true
		}
	}
	return Ref{}, false
}
