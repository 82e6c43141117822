package records

import (
	"context"
	"fmt"
	"hash/fnv"
	"path"
	"slices"
	"strings"
	"time"

	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/pictures/listing"
	"parlour/engine/formats/problem"
	"parlour/engine/formats/words"
)

// Import keeps sets that have been brought in, and returns their items. One that
// is here already is returned as it is. The problems are the pictures that failed.
// After an error, none of it is kept. It blocks. Shrink and progress may be nil.
func (l *Library) Import(ctx context.Context, sets []cards.Set, shrink pictures.Shrinker, progress func(float64)) ([]Item, []problem.Problem, error) {
	l.queue.Wait(time.Minute) // A set that has just been deleted must not count as here.
	l.Refresh()
	l.sweep()
	in := &importing{Library: l, ctx: ctx, shrink: shrink, progress: progress, known: map[string]Item{}}
	for _, item := range l.Items() {
		in.known[item.Source] = item
	}
	for _, set := range sets {
		in.total += 1 + set.Summary().Pictures
	}
	err := in.addAll(sets)
	if err != nil {
		in.takeBack()
		in.items, in.problems = nil, nil
	}
	l.Refresh()
	return in.items, in.problems, err
}

// importing is one call of Import.
type importing struct {
	*Library
	ctx         context.Context
	shrink      pictures.Shrinker
	progress    func(float64)
	done, total int

	known    map[string]Item // by source
	begun    []string        // the IDs to remove after an error
	items    []Item
	problems []problem.Problem
}

func (in *importing) addAll(sets []cards.Set) error {
	for _, set := range sets {
		if err := in.add(set); err != nil {
			return err
		}
	}
	return in.ctx.Err()
}

func (in *importing) add(set cards.Set) error {
	source, err := sourceOf(in.ctx, set)
	if err != nil {
		return err
	}
	defer in.advance(1)
	if item, isKnown := in.known[source]; isKnown {
		in.items = append(in.items, item)
		in.advance(item.Summary.Pictures)
		return nil
	}
	id := newItemID()
	in.begun = append(in.begun, id)
	if set.Cards, err = in.copyPictures(id, set.Cards); err != nil || len(set.Cards) == 0 {
		return err
	}
	set.Name = tidy(set.Name)
	stored := storedSet{&set, source}
	in.known[source] = stored.item(id)
	in.items = append(in.items, in.known[source])
	return in.write(itemPath(id), encodeSet(stored)) // The item comes last, so that it never lacks a picture.
}

// copyPictures stores the pictures at card size, and leaves out the cards whose picture fails.
func (in *importing) copyPictures(id string, all []cards.Card) ([]cards.Card, error) {
	var originals []pictures.Picture
	for _, card := range all {
		if card.Picture != nil {
			originals = append(originals, formats.PictureOf(card))
		}
	}
	if len(originals) == 0 {
		return all, nil
	}
	copies := map[string]cards.File{}
	toCard := func(p pictures.Picture) (pictures.Card, error) { return p.Card(in.shrink) }
	failed, err := pictures.Each(in.ctx, originals, toCard, func(p pictures.Picture, made pictures.Card) error {
		name := NewID() + "." + made.Extension
		copies[p.File] = in.file(id, name, listing.Readable(path.Base(p.File)))
		in.advance(1)
		return in.write(folderPath(id)+"/"+name, made.Data)
	})
	in.problems = append(in.problems, failed...)
	in.advance(len(failed))
	var kept []cards.Card
	for _, card := range all {
		if card.Picture != nil {
			file, copied := copies[card.Picture.Name]
			if !copied {
				continue
			}
			card.Picture = &cards.Picture{File: file, Label: card.Picture.Label}
		}
		kept = append(kept, card)
	}
	return kept, err
}

// write makes a file that no other program can know of yet, so it needs no lock.
func (in *importing) write(name string, data []byte) error {
	if err := in.files.Write(name, data); err != nil {
		return problem.New(in.files.Path(libraryDir), "store.not-saved", err)
	}
	return nil
}

func (in *importing) takeBack() {
	for _, id := range in.begun {
		// What cannot be removed now is a whole item, or is swept later.
		if in.files.Remove(itemPath(id)) == nil {
			_ = in.files.Remove(folderPath(id))
		}
	}
}

func (in *importing) advance(steps int) {
	if in.done += steps; in.progress != nil && steps > 0 {
		in.progress(float64(in.done) / float64(in.total))
	}
}

// sourceOf hashes what a set was made from, as version 1 did. That takes a small
// part of the time that decoding its pictures does.
func sourceOf(ctx context.Context, set cards.Set) (string, error) {
	hash := fnv.New128a()
	if set.Summary().Pictures == 0 {
		hash.Write(words.Encode(formats.Entries(set)))
	}
	for _, card := range set.Cards {
		if card.Picture != nil && ctx.Err() == nil {
			p := formats.PictureOf(card)
			original, _ := p.Original() // It fails again, and is reported, when its card is made.
			fmt.Fprintf(hash, "%q %q %d %d\n", p.Name, p.Fact, len(original), pictures.Checksum(original))
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)), ctx.Err()
}

// sweep removes the pictures of imports that a crash ended. Younger ones may
// belong to an import that another program is busy with.
func (l *Library) sweep() {
	names, _ := l.files.List(libraryDir)
	for _, name := range names {
		isItsItem := func(other string) bool { return strings.HasPrefix(other, name+itemExtension) } // Set aside or not.
		if isItemID(name) && ageOf(name) > 24*time.Hour && !slices.ContainsFunc(names, isItsItem) {
			_ = l.files.Remove(folderPath(name)) // The next import tries again.
		}
	}
}
