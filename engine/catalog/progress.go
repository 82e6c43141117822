package catalog

import (
	"context"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/locale"
	"parlour/engine/records/library"
	"parlour/engine/records/progress"
)

// Label returns the label under which a player's progress in a set is stored.
func (c *Catalog) Label(set *Set, language locale.Language) progress.SetLabel {
	ref := set.Ref
	if set.HasTranslations { // Each language has a list of its own.
		ref.Sides = Sides{Asked: set.Language(cards.WordSide)}
	} else {
		ref = ref.WithoutSides()
	}
	label := progress.SetLabel{
		Identity: share.IdentityOf(ref.String()),
		Name:     set.Title.In(language),
		Ref:      set.Ref.String(),
		Size:     len(set.Cards),
	}
	if item, found := c.item(ref); found {
		label.Identity = item.Identity()
		label.HasColumnIDs = set.hasColumnIDs()
		label.Revision = item.Received
	} else if set.HasTranslations {
		label.Ref = ref.String()
	} else {
		label.IsFile = !set.IsBuiltIn()
	}
	return label
}

// Question returns the question that asks for one side of a card and shows another. It names the
// columns by ID if the set has IDs that last.
func (s *Set) Question(card cards.ID, asked, shown cards.Side) progress.Question {
	question := progress.Question{Card: card, Asked: asked, Shown: shown}
	if s.hasColumnIDs() {
		return question.WithColumnIDs(*s.Set)
	}
	return question
}

func (c *Catalog) item(ref Ref) (library.Item, bool) {
	if ref.Origin == Library {
		return c.library.WithID(ref.Name)
	}
	return library.Item{}, false
}

// Find returns the set that some progress belongs to, if it is still there. Progress from another device may know
// a set of the library under another ID. It may block.
func (c *Catalog) Find(label progress.SetLabel) (ref Ref, found bool) {
	ref = Parse(label.Ref)
	if c.Has(ref) {
		return ref, true
	}
	if items := c.library.WithIdentity(label.Identity); ref.Origin == Library && len(items) > 0 {
		ref.Name = items[0].ID
		return ref, true
	}
	return Ref{}, false
}

// maxCardsToLookUp keeps a dictionary from being read only to show a table.
const maxCardsToLookUp = 10_000

// Present is a results.Source for the sets that people edit: those in the library, and lists in files.
func (c *Catalog) Present(label progress.SetLabel) (*cards.Set, progress.SetLabel) {
	if label.Size > maxCardsToLookUp {
		return nil, label
	}
	ref := Parse(label.Ref).WithoutSides()
	canChange := label.IsFile && !ref.Deck && (ref.Origin == Disk || ref.Origin == Folder)
	c.PrepareLibrary()
	if ref.Origin != Library || !c.Has(ref) {
		if items := c.library.WithIdentity(label.Identity); len(items) > 0 {
			ref = Ref{Origin: Library, Name: items[0].ID}
		}
	}
	if !canChange && ref.Origin != Library {
		return nil, label
	}
	// A catalog of its own reads the file afresh, and leaves its problems to be told when the set is played.
	own := New(c.folder.Folder, c.library.Library)
	set := own.Read(ref, &Reading{Context: context.Background(), Language: locale.English})
	if set == nil {
		return nil, label
	}
	now := own.Label(set, locale.English)
	if now.Identity != label.Identity {
		return nil, label
	}
	return set.Set, now
}

// PrepareLibrary keeps the library's problems for the next Read.
func (c *Catalog) PrepareLibrary() {
	problems := c.library.Prepare()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pendingProblems = append(c.pendingProblems, problems...)
}

// Has reports whether a set is still there, without reading it. It may block.
func (c *Catalog) Has(ref Ref) bool {
	if ref.Origin == Library || ref.IsTogether() {
		c.PrepareLibrary()
	}
	if ref.Origin == Library {
		_, found := c.item(ref)
		return found
	}
	entry, found := c.resolve(ref.WithoutSides(), &Reading{Language: locale.English})
	return found && (ref.Origin != Disk || exists(entry.file))
}
