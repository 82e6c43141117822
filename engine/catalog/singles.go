package catalog

import (
	"slices"

	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/locale"
)

// This file offers the sets one by one, to be handed on in a game.

// Singles lists each set once: the library's, the game folder's, and then the built-in ones. It may block.
func (c *Catalog) Singles(language locale.Language) (entries []Entry) {
	c.PrepareLibrary()
	for _, item := range withCards(c.library.Items()) {
		entry := itemEntry(item)
		entry.source = c.library
		entries = append(entries, entry)
	}
	c.mu.Lock()
	entries = append(entries, c.brought...)
	c.mu.Unlock()
	inFolder := c.folder.entries(language)
	inFolder = inFolder[:len(c.folder.Lists)+len(c.folder.Decks)] // The rest are the lists again, as decks.
	return slices.Concat(entries, inFolder, builtIn{}.entries(language))
}

// SinglesIn returns the refs of those of Singles that some sets are made of. The sets are as Ref.String writes them.
func (c *Catalog) SinglesIn(sets []string, language locale.Language) (refs []Ref) {
	singles := c.Singles(language)
	for _, name := range sets {
		whole, found := c.resolve(Parse(name).WithoutSides(), &Reading{Language: language})
		if !found {
			continue
		}
		for _, single := range singles {
			if isPartOf(single, whole) {
				refs = append(refs, single.Ref)
			}
		}
	}
	return refs
}

func isPartOf(single, whole Entry) bool {
	parts, isMerged := whole.source.(merged)
	switch {
	case isMerged:
		return slices.ContainsFunc(parts, func(part Entry) bool { return isPartOf(single, part) })
	case single.Ref.Origin == Library:
		return slices.Contains(whole.Ref.ItemIDs(), single.Ref.Name)
	case whole.file.FS != nil:
		return single.file.Path == whole.file.Path &&
			(!whole.file.IsSheet() || single.file.Sheet == whole.file.Sheet) &&
			(!whole.file.IsInIndex() || single.file.Name == whole.file.Name)
	case whole.Ref.IsMain():
		return single.Ref == ofKind(true, builtIn{}.entries(""))[0].Ref
	}
	return single.Ref == whole.Ref
}

// ReadForExport reads one of Singles, with its title and with the identity that it has in the library. It returns
// nil if the set cannot be read, and may block.
func (c *Catalog) ReadForExport(entry Entry, r *Reading) *cards.Set {
	fresh := New(c.folder.Folder, c.library.Library) // It reports even the problems that have been told before.
	var read *cards.Set
	if entry.Ref.Origin == Folder {
		read = entry.source.read(entry, r)
	} else if set := fresh.Read(entry.Ref, r); set != nil {
		read = set.Set
	}
	if read == nil || len(read.Cards) == 0 {
		return nil
	}
	set := *read
	set.Name = entry.Title.In(r.Language)
	if item, found := c.item(entry.Ref); found {
		set.Origin = item.Origin()
	}
	return &set
}

// EntriesIn lists a game folder's sets, without reading anything.
func EntriesIn(folder formats.Folder) []Entry { return folderSource{folder}.entries("") }
