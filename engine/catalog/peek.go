package catalog

import (
	"context"
	"io/fs"
	"slices"

	"parlour/engine/locale"
	"parlour/engine/records/library"
)

// IsUsual reports whether a ref means the built-in main list or deck.
func (c *Catalog) IsUsual(ref Ref) bool {
	if ref.Deck {
		return ref.IsMain() && (!c.folder.HasCards || len(c.folder.Decks) == 0)
	}
	return ref.IsMain() && len(c.folder.Lists) == 0
}

// Revision differs after each change to a set in the library.
func (c *Catalog) Revision(ref Ref) library.Lineage {
	item, _ := c.item(ref)
	return item.Lineage
}

// Peek is a set's first cards, for a miniature, or nil. It may block. It keeps nothing,
// so that whoever plays the set is still told of its problems, and it reads no dictionary.
func (c *Catalog) Peek(ref Ref, language locale.Language) *Set {
	const mostCards, mostBytes = 60, 256 << 10
	aside, r := New(c.folder.Folder, c.library.Library), &Reading{Context: context.Background(), Language: language}
	entry, found := aside.resolve(ref.WithoutSides(), r)
	parts, _ := entry.source.(merged)
	for _, part := range append(slices.Clone(parts), entry) {
		if part.file.FS != nil && !ref.Deck {
			info, err := fs.Stat(part.file.FS, part.file.Path)
			found = found && err == nil && info.Size() <= mostBytes
		}
	}
	if !found {
		return nil
	}
	set := aside.Read(ref, r)
	if set != nil {
		first := *set.Set
		first.Cards = slices.Clone(first.Cards[:min(len(first.Cards), mostCards)])
		set.Set, set.Summary = &first, first.Summary
	}
	return set
}
