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
// is here already is mended if it needs to be, and another version of an item is
// kept beside it. One with no name is called unnamed, with a number if that is taken.
// The problems are the files that failed. After an error, no new set is kept.
// It blocks. Shrink and progress may be nil.
func (l *Library) Import(
	ctx context.Context,
	sets []cards.Set,
	unnamed string,
	shrink pictures.Shrinker,
	progress func(float64),
) ([]Item, []problem.Problem, error) {
	in := &importing{Library: l, ctx: ctx, unnamed: unnamed, shrink: shrink, progress: progress}
	return in.importAll(sets)
}

func (in *importing) importAll(sets []cards.Set) ([]Item, []problem.Problem, error) {
	matches, err := in.Compare(in.ctx, sets)
	if err != nil {
		return nil, nil, err
	}
	in.removeOrphanFolders()
	in.matches = matches
	in.hasIdentity = map[string]bool{}
	for _, item := range in.Items() {
		in.hasIdentity[item.Identity()] = true
	}
	return in.run(sets, func(i int) error { return in.add(sets[i], matches[i]) })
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
	set.Name, set.Origin = cleanName(name), cards.Origin{}
	items, problems, err := in.run([]cards.Set{set}, func(int) error { return in.addNew(set, "") })
	if len(items) == 0 && err == nil { // Every picture of a deck has failed.
		err = problems[0]
	}
	if err != nil {
		return Item{}, nil, err
	}
	return items[0], problems, nil
}

// importing is one call of Import, Update or Copy.
type importing struct {
	*Library
	ctx         context.Context
	unnamed     string
	shrink      pictures.Shrinker
	progress    func(float64)
	done, total int

	replacing   Relation // of the sets that take the place of their items
	matches     []Match
	hasIdentity map[string]bool
	updates     []update
	begun       []string // the IDs to remove after an error
	items       []Item
	problems    []problem.Problem
}

func (in *importing) run(sets []cards.Set, add func(index int) error) ([]Item, []problem.Problem, error) {
	for _, set := range sets {
		summary := set.Summary()
		in.total += 1 + max(summary.Pictures, summary.Recordings)
	}
	var err error
	for i := 0; i < len(sets) && err == nil; i++ {
		err = cmp.Or(add(i), in.ctx.Err())
		in.advance(1)
	}
	if err != nil {
		in.rollBack()
		in.items, in.problems = nil, nil
	}
	in.Refresh()
	return in.items, problem.Summarize(in.problems), err
}

func (in *importing) add(set cards.Set, match Match) (err error) {
	set.Name = cleanName(set.Name)
	isVersion := match.Relation == Newer || match.Relation == Older
	switch {
	case match.isSource:
		match.Item, err = in.repair(match.Item, set, match.hashes.whole)
		fallthrough
	case match.Relation == Same, isVersion && in.replacing != Unrelated && in.replacing != match.Relation:
		in.items = append(in.items, match.Item)
		return err
	case match.hashes == hashes{}:
		match.hashes, err = hashesOf(in.ctx, set)
	}
	if err != nil {
		return err
	}
	if isVersion && in.replacing == match.Relation {
		return in.prepareUpdate(match.Item, set, match.hashes.whole)
	}
	if in.hasIdentity[set.Origin.Identity] { // Both are kept, so this one becomes a set of its own.
		set.Origin = cards.Origin{}
	}
	in.hasIdentity[set.Origin.Identity] = true
	return in.addNew(set, sourceOf(match.hashes.whole, set.Name))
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
	if folder := cleanName(set.Folder); folder != "" {
		set.Folder = placeFor(folder, in.matches)
		stored.past = &Past{Folder: folder}
	}
	if origin := set.Origin; origin.Identity != "" {
		stored.lineage = Lineage{From: origin.Identity, Received: origin.Revised}
		if len(filesOf(set.Cards)) > 0 {
			stored = stored.withHistories(joined(stored.history(id), history{filesKey: origin.Revised}))
		}
	}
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
