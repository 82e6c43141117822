package records

import (
	"context"
	"fmt"
	"hash/fnv"
	"path"
	"slices"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/pictures/listing"
	"parlour/engine/formats/words"
)

// This file knows a set when it is brought in again, and mends the stored one from it.

// hashOf hashes what a set was made from, as version 1 did. That takes a small
// part of the time that decoding its pictures does.
func hashOf(ctx context.Context, set cards.Set) (string, error) {
	hash := fnv.New128a()
	if set.Summary().Pictures == 0 {
		entries := formats.Entries(set)
		for i := range entries.Columns {
			entries.Columns[i].Title = "" // Version 1 kept none.
		}
		hash.Write(words.Encode(entries))
	}
	for _, p := range picturesOf(set.Cards) {
		if ctx.Err() == nil {
			original, _ := p.Original() // It fails again, and is reported, when its card is made.
			fmt.Fprintf(hash, "%q %q %d %d\n", p.Name, p.Fact, len(original), pictures.Checksum(original))
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)), ctx.Err()
}

func picturesOf(all []cards.Card) (found []pictures.Picture) {
	for _, card := range all {
		if card.Picture != nil {
			found = append(found, formats.PictureOf(card))
		}
	}
	return found
}

func sourceOf(hash, name string) string { return hash + " " + name }

// cameFrom reports whether the item has this content, and has this name now or
// had it when it came. Loose pictures have no name to tell them apart by.
func (item Item) cameFrom(hash, name string) bool {
	itsHash, cameAs, _ := strings.Cut(item.Source, " ")
	return itsHash == hash && (name == item.Name || name == cameAs || item.Summary.IsDeck() && (name == "" || cameAs == ""))
}

// takeKnown finds the item that a set has made before. Each item answers for one
// set only, so that two alike in one drop stay two.
func (in *importing) takeKnown(hash, name string) (item Item, found bool) {
	i := slices.IndexFunc(in.known, func(item Item) bool { return item.cameFrom(hash, name) })
	if i < 0 {
		return Item{}, false
	}
	item = in.known[i]
	in.known = slices.Delete(in.known, i, i+1)
	return item, true
}

// mend puts back the cards that an item has lost, or whose pictures are damaged.
func (in *importing) mend(item Item, original cards.Set) (Item, error) {
	if item.Summary.Pictures == 0 && item.Summary.Cards == len(original.Cards) {
		return item, nil
	}
	stored, err := in.Read(item.ID)
	if err != nil {
		return item, err
	}
	mended := original.Cards
	if item.Summary.Pictures > 0 {
		if mended, err = in.mendPictures(item.ID, stored.Cards, original.Cards); mended == nil || err != nil {
			return item, err
		}
	}
	withCards := func(set cards.Set) *cards.Set {
		set.Cards = mended
		return &set
	}
	in.document(item.ID).Update(func(old storedSet) storedSet {
		if old.Set != nil && old.source == item.Source { // Or else it has been edited meanwhile.
			old.Set = withCards(*old.Set)
		}
		return old
	})
	return storedSet{withCards(*stored), item.Source}.item(item.ID), nil
}

// mendPictures returns nil if there is nothing to mend.
func (in *importing) mendPictures(id string, stored, originals []cards.Card) (mended []cards.Card, err error) {
	isWhole := map[string]bool{}
	decode := func(p pictures.Picture) (bool, error) {
		_, err := p.Decode()
		return err == nil, nil //nolint:nilerr // It is about to be mended.
	}
	if _, err := pictures.Each(in.ctx, picturesOf(stored), decode, func(p pictures.Picture, decodes bool) error {
		if isWhole[p.File] = decodes; decodes {
			in.advance(1)
		}
		return nil
	}); err != nil {
		return nil, err
	}
	lacking := slices.DeleteFunc(slices.Clone(originals), func(card cards.Card) bool { return isWhole[storedName(card.Picture.Name)] })
	copies, err := in.copyPictures(id, lacking)
	if len(copies) == 0 || err != nil {
		return nil, err
	}
	// A copy takes the place of its damaged card, and keeps that card's ID.
	mended = slices.Clone(stored)
	for _, card := range copies {
		if i := slices.IndexFunc(stored, func(old cards.Card) bool { return old.Picture.Name == card.Picture.Name }); i >= 0 {
			mended[i].Picture = card.Picture
		} else {
			mended = append(mended, card)
		}
	}
	return mended, nil
}

// storedName is what the library calls a picture that came from a file.
func storedName(file string) string { return listing.Readable(path.Base(file)) }
