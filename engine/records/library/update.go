package library

import (
	"cmp"
	"context"

	"parlour/engine/cards"
	"parlour/engine/formats/pictures"
	"parlour/engine/problem"
)

// Imported is what Update did.
type Imported struct {
	Items    []Item // one for each set that could be kept
	Updated  []Item
	Problems []problem.Problem
	// Undo takes the updates back, and Redo makes them again. They work until Purge.
	Undo, Redo func()
}

// Update is like Import, but a set that has the given relation to an item takes that item's place. Any other
// version of an item is left out. After an error, nothing is changed.
func (l *Library) Update(
	ctx context.Context,
	sets []cards.Set,
	replacing Relation,
	unnamed string,
	shrink pictures.Shrinker,
	progress func(float64),
) (Imported, error) {
	in := &importing{Library: l, ctx: ctx, unnamed: unnamed, shrink: shrink, progress: progress, replacing: replacing}
	items, problems, err := in.importAll(sets)
	if err != nil {
		return Imported{}, err
	}
	done := Imported{Items: items, Problems: problems}
	done.Redo = func() {
		for _, each := range in.updates {
			l.put(each.id, each.after, each.isEdit)
		}
	}
	done.Undo = func() {
		for _, each := range in.updates {
			l.put(each.id, each.before, each.isEdit)
		}
	}
	done.Redo()
	for _, each := range in.updates {
		done.Updated = append(done.Updated, each.after.item(each.id))
	}
	return done, nil
}

// update is a change to an item that is ready to be made, since its files have been stored.
type update struct {
	id            string
	before, after storedSet
	isEdit        bool // it makes a revision of our own, and does not bring the sender's
}

func (in *importing) prepareUpdate(item Item, set cards.Set, hash string) error {
	if _, err := in.Read(item.ID); err != nil {
		return err
	}
	before, origin := in.document(item.ID).Value(), set.Origin
	copied, err := in.copyFiles(item.ID, set, nil)
	in.noteDisplaced(item.ID, copied) // They may never be given to the set.
	if err != nil || len(copied) == 0 && len(set.Cards) > 0 {
		return err
	}
	in.noteDisplaced(item.ID, before.Cards)
	set.Cards, set.Origin = copied, cards.Origin{}
	after := before.withSource(sourceOf(hash, set.Name))
	isLater := origin.Revised > item.revised()
	if isLater {
		after.lineage = Lineage{From: origin.Identity, Received: origin.Revised}
	}
	if origin.Identity == "" {
		set = carriedOver(*before.Set, set)
	}
	set.Name = cmp.Or(set.Name, before.Name)
	set.Folder = before.Folder
	after.Set = &set
	in.updates = append(in.updates, update{item.ID, before, after, !isLater})
	in.items = append(in.items, after.item(item.ID))
	return nil
}

// put gives an item another content, which descends from all that the item has been.
func (l *Library) put(id string, content storedSet, isEdit bool) {
	l.record(id, func(old storedSet, now int64) storedSet {
		received := history{textsKey: content.lineage.Received, filesKey: content.lineage.Received}
		set := content.inFolder(old.Folder).withHistories(joined(old.history(id), received))
		if isEdit {
			set.lineage.Edited = old.editedAt(id, now).lineage.Edited
		}
		return set
	})
}
