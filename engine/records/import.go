package records

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlour/engine/cards"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/problem"
	"parlour/engine/locale"
)

// Import keeps sets that have been brought in, and returns their items. One that
// is here already is mended if it needs to be, and one with no name is called
// unnamed, with a number if that is taken. The problems are the pictures that
// failed. After an error, no new set is kept. It blocks. Shrink and progress may be nil.
func (l *Library) Import(ctx context.Context, sets []cards.Set, unnamed string, shrink pictures.Shrinker, progress func(float64)) ([]Item, []problem.Problem, error) {
	l.queue.Wait(time.Minute) // A set that has just been deleted must not count as here.
	l.Refresh()
	l.sweep()
	in := &importing{Library: l, ctx: ctx, unnamed: unnamed, shrink: shrink, progress: progress, known: l.Items()}
	for _, set := range sets {
		in.total += 1 + set.Summary().Pictures
	}
	err := in.addAll(sets)
	if err != nil {
		in.takeBack()
		in.items, in.problems = nil, nil
	}
	l.Refresh()
	return in.items, problem.Summarize(in.problems), err
}

// importing is one call of Import.
type importing struct {
	*Library
	ctx         context.Context
	unnamed     string
	shrink      pictures.Shrinker
	progress    func(float64)
	done, total int

	known    []Item   // those that were here before, and that no set has matched yet
	begun    []string // the IDs to remove after an error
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
	hash, err := hashOf(in.ctx, set)
	if err != nil {
		return err
	}
	defer in.advance(1)
	set.Name = tidy(set.Name)
	if item, isKnown := in.takeKnown(hash, set.Name); isKnown {
		item, err = in.mend(item, set)
		in.items = append(in.items, item)
		return err
	}
	id, hadCards := newItemID(), len(set.Cards) > 0
	in.begun = append(in.begun, id)
	if set.Cards, err = in.copyPictures(id, set.Cards); err != nil || hadCards && len(set.Cards) == 0 {
		return err
	}
	stored := storedSet{&set, sourceOf(hash, set.Name)}
	if set.Name == "" {
		set.Name = in.freeName()
	}
	in.items = append(in.items, stored.item(id))
	return in.write(itemPath(id), encodeSet(stored)) // The item comes last, so that it never lacks a picture.
}

func (in *importing) freeName() string {
	name, items := in.unnamed, slices.Concat(in.Items(), in.items)
	for n := 2; slices.ContainsFunc(items, func(item Item) bool { return item.Name == name }); n++ {
		name = in.unnamed + " " + strconv.Itoa(n)
	}
	return name
}

// copyPictures stores the pictures at card size, and leaves out the cards whose picture fails.
func (in *importing) copyPictures(id string, all []cards.Card) ([]cards.Card, error) {
	originals := picturesOf(all)
	if len(originals) == 0 {
		return all, nil
	}
	copies := map[string]cards.File{}
	toCard := func(p pictures.Picture) (pictures.Card, error) { return p.Card(in.shrink) }
	failed, err := pictures.Each(in.ctx, originals, toCard, func(p pictures.Picture, made pictures.Card) error {
		name := NewID() + "." + made.Extension
		copies[p.File] = in.file(id, name, storedName(p.File))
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
		return locale.NewMessage("library.not-saved", err)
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

// sweep removes the pictures of imports that a crash ended. Younger ones may
// belong to an import that another program is busy with.
func (l *Library) sweep() {
	names, _ := l.files.List(libraryDir)
	for _, name := range names {
		isItsItem := func(other string) bool { return strings.HasPrefix(other, name+itemExtension) } // Set aside or not.
		if isItemID(name) && time.Since(madeAt(name)) > 24*time.Hour && !slices.ContainsFunc(names, isItsItem) && !l.canComeBack(name) {
			_ = l.files.Remove(folderPath(name)) // The next import tries again.
		}
	}
}
