package catalog

import (
	"context"
	"fmt"
	"io/fs"
	"slices"

	"parlour/engine/locale"
	"parlour/engine/records/library"
)

// IsDefault reports whether a ref means the built-in main list or deck.
func (c *Catalog) IsDefault(ref Ref) bool {
	if ref.Deck {
		return ref.IsMain() && c.defaultEntries(true, "")[0].IsBuiltIn()
	}
	return ref.IsMain() && len(c.folder.Lists) == 0
}

// Revision differs after each change to the sets of the library that a ref names.
func (c *Catalog) Revision(ref Ref) string {
	var revisions []library.Lineage
	ids := ref.ItemIDs()
	for _, item := range c.library.Items() {
		if slices.Contains(ids, item.ID) {
			revisions = append(revisions, item.Lineage)
		}
	}
	return fmt.Sprint(revisions)
}

// Peek returns a set's first cards for a preview, or nil. It may block. It reads through a temporary
// catalog, so that the set's problems are still reported when it is played. It skips very large lists.
func (c *Catalog) Peek(ref Ref, language locale.Language) *Set {
	const mostCards, mostBytes = 60, 256 << 10
	scratch := New(c.folder.Folder, c.library.Library)
	r := &Reading{Context: context.Background(), Language: language}
	entry, found := scratch.resolve(ref.WithoutSides(), r)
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
	set := scratch.Read(ref, r)
	if set != nil {
		first := *set.Set
		first.Cards = slices.Clone(first.Cards[:min(len(first.Cards), mostCards)])
		set.Set, set.Summary = &first, first.Summary
	}
	return set
}
