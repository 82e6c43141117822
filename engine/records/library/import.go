package library

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"parlour/engine/cards"
	"parlour/engine/formats/pictures"
	"parlour/engine/problem"
)

// Import keeps sets that have been brought in, and returns their items. One that
// is here already is mended if it needs to be, and one with no name is called
// unnamed, with a number if that is taken. The problems are the files that
// failed. After an error, no new set is kept. It blocks. Shrink and progress may be nil.
func (l *Library) Import(
	ctx context.Context,
	sets []cards.Set,
	unnamed string,
	shrink pictures.Shrinker,
	progress func(float64),
) ([]Item, []problem.Problem, error) {
	l.queue.Wait(time.Minute) // A set that has just been deleted must not count as here.
	l.Refresh()
	l.removeOrphanFolders()
	in := &importing{Library: l, ctx: ctx, unnamed: unnamed, shrink: shrink, progress: progress, known: l.Items()}
	return in.run(sets, in.add)
}

// Copy keeps a set from anywhere, the library included, as a new one with files
// of its own. Otherwise it is as Import.
func (l *Library) Copy(
	ctx context.Context,
	set cards.Set,
	name string,
	shrink pictures.Shrinker,
	progress func(float64),
) (Item, []problem.Problem, error) {
	in := &importing{Library: l, ctx: ctx, unnamed: set.Name, shrink: shrink, progress: progress}
	set.Name = cleanName(name)
	items, problems, err := in.run([]cards.Set{set}, func(set cards.Set) error { return in.addNew(set, "") })
	if len(items) == 0 && err == nil { // Every picture of a deck has failed.
		err = problems[0]
	}
	if err != nil {
		return Item{}, nil, err
	}
	return items[0], problems, nil
}

// importing is one call of Import or Copy.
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

func (in *importing) run(sets []cards.Set, add func(cards.Set) error) ([]Item, []problem.Problem, error) {
	for _, set := range sets {
		summary := set.Summary()
		in.total += 1 + max(summary.Pictures, summary.Recordings)
	}
	var err error
	for i := 0; i < len(sets) && err == nil; i++ {
		err = cmp.Or(add(sets[i]), in.ctx.Err())
		in.advance(1)
	}
	if err != nil {
		in.rollBack()
		in.items, in.problems = nil, nil
	}
	in.Refresh()
	return in.items, problem.Summarize(in.problems), err
}

func (in *importing) add(set cards.Set) error {
	from, err := hashesOf(in.ctx, set)
	if err != nil {
		return err
	}
	set.Name = cleanName(set.Name)
	if item, isKnown := in.takeKnown(from, set.Name); isKnown {
		item, err = in.repair(item, set, from.whole)
		in.items = append(in.items, item)
		return err
	}
	return in.addNew(set, sourceOf(from.whole, set.Name))
}

func (in *importing) addNew(set cards.Set, source string) (err error) {
	id, hadCards := newItemID(), len(set.Cards) > 0
	in.begun = append(in.begun, id)
	set.Cards, err = in.copyFiles(id, set, nil)
	if err != nil || hadCards && len(set.Cards) == 0 {
		return err
	}
	if set.Name == "" {
		items := slices.Concat(in.Items(), in.items)
		set.Name = FreeName(in.unnamed, items, func(item Item) string { return item.Name })
	}
	stored := storedSet{Set: &set, source: source}
	in.items = append(in.items, stored.item(id))
	return in.write(itemPath(id), encodeSet(stored)) // The item comes last, so that it never lacks a file.
}

func (in *importing) rollBack() {
	for _, id := range in.begun {
		// A failure is harmless: what stays is a complete item, or a folder that a later import removes.
		if in.files.Remove(itemPath(id)) == nil {
			_ = in.files.Remove(folderPath(id))
		}
	}
}

func (in *importing) advance(steps int) {
	in.done += steps
	if in.progress != nil && steps > 0 {
		in.progress(float64(in.done) / float64(max(in.total, in.done)))
	}
}

// removeOrphanFolders removes the pictures of imports that a crash ended. Younger ones may
// belong to an import that another program is busy with.
func (l *Library) removeOrphanFolders() {
	names, _ := l.files.List(libraryDir)
	for _, name := range names {
		// The prefix also matches a damaged item file that has been set aside.
		isItsItem := func(other string) bool { return strings.HasPrefix(other, name+itemExtension) }
		isOldFolder := isItemID(name) && time.Since(createdAt(name)) > 24*time.Hour
		if isOldFolder && !slices.ContainsFunc(names, isItsItem) && !l.canUndoDelete(name) {
			_ = l.files.Remove(folderPath(name)) // The next import tries again.
		}
	}
}
