package catalog

// This file offers several sets of the library as one.

import (
	"bytes"
	"io/fs"
	"slices"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/formats/words"
	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/records/library"
)

const idSeparator = "+"

// Together is some items as one set. Those with no cards are left out.
func Together(items []library.Item) Entry {
	items = withCards(items)
	if len(items) == 1 {
		return itemEntry(items[0])
	}
	return severalEntry(items)
}

func severalEntry(items []library.Item) Entry {
	return togetherEntry(Several, locale.NewMessage("gallery.sets", len(items)), items)
}

// WholeFolder is a folder of the library as one set.
func WholeFolder(folder library.Folder) Entry {
	return togetherEntry(LibraryFolder, verbatim(folder.Name), withCards(folder.Items))
}

func withCards(items []library.Item) []library.Item {
	isEmpty := func(item library.Item) bool { return item.Summary.Cards == 0 }
	return library.InNaturalOrder(slices.DeleteFunc(slices.Clone(items), isEmpty))
}

func togetherEntry(origin Origin, title locale.Message, items []library.Item) Entry {
	var ids []string
	var columns [][]cards.Column
	var summaries []cards.Summary
	areDecks := true
	for _, item := range items {
		ids = append(ids, item.ID)
		columns = append(columns, item.Columns)
		summaries = append(summaries, item.Summary)
		areDecks = areDecks && InLibrary(item).Deck
	}
	summary := cards.LineUp(columns).Summary(summaries)
	entry := Entry{
		Ref:        Ref{Origin: origin, Name: strings.Join(ids, idSeparator), Deck: areDecks},
		Title:      title,
		Size:       summary.Cards,
		summary:    &summary,
		hasNoWords: !summary.HasPlayableWords(),
		items:      items,
	}
	if len(items) > 0 {
		entry.Sample = items[0].First
	}
	return entry
}

// IsTogether reports whether the ref means several sets, which may then have the same word.
func (r Ref) IsTogether() bool { return r.Origin == Several || r.Origin == LibraryFolder }

// ItemIDs returns the IDs of the library's items that the ref names.
func (r Ref) ItemIDs() []string {
	if r.Origin != Library && !r.IsTogether() {
		return nil
	}
	return strings.Split(r.Name, idSeparator)
}

// resolveTogether finds the sets that are left of a ref. A folder is the one that most of its sets lie in now, so
// that the ref outlasts a new name, and takes in the sets that have been added.
func (c *Catalog) resolveTogether(ref Ref) (entry Entry, found bool) {
	ids := ref.ItemIDs()
	items := slices.DeleteFunc(
		c.library.Items(),
		func(item library.Item) bool { return !slices.Contains(ids, item.ID) },
	)
	items = withCards(items)
	entry = severalEntry(items) // Even a single set keeps the IDs that its cards have in a saved game.
	if len(items) == 1 {
		entry.Title = TitleOf(items[0])
	}
	if folders := library.FoldersOf(items); ref.Origin == LibraryFolder && len(folders) > 0 {
		largest := slices.MaxFunc(folders, func(a, b library.Folder) int { return len(a.Items) - len(b.Items) })
		entry = WholeFolder(c.library.Folder(largest.Name))
	}
	entry.Ref.Deck = ref.Deck
	return entry, len(items) > 0
}

// readTogether returns nil if none of the sets can be read.
func (c *Catalog) readTogether(entry Entry, r *Reading) *Set {
	var parts []Part
	var columns [][]cards.Column
	var budget words.Budget
	for i, item := range entry.items {
		r.Progress(float64(i) / float64(len(entry.items)))
		if r.Context.Err() != nil {
			return nil
		}
		own := c.find(InLibrary(item), r)
		if own == nil {
			continue
		}
		if err := budget.Take(len(own.Cards), len(own.Columns), formats.TextBytes(*own.Set)); err != nil {
			r.report(nil, problem.Problem{File: own.Title.In(r.Language), Cause: err})
			continue
		}
		parts = append(parts, Part{Set: own, salt: cards.IDOf(item.ID)})
		columns = append(columns, own.Columns)
	}
	if len(parts) == 0 {
		return nil
	}

	lineup := cards.LineUp(columns)
	all := &cards.Set{Name: entry.Title.In(r.Language), Columns: lineup.Columns, Deck: entry.summary.Deck}
	for i := range parts {
		parts[i].sides = lineup.Sides[i]
		parts[i].addTo(all, lineup.Cards(i, parts[i].Set.Cards))
	}
	shareEqualPhotos(all.Cards)
	return &Set{Entry: entry, Set: all, parts: parts}
}

// addTo adds the part's cards, which have been lined up, to the whole.
func (p Part) addTo(all *cards.Set, lined []cards.Card) {
	hasRecording := func(card cards.Card) bool { return card.Recording != nil }
	recorded, _ := p.sharedSide(p.Set.RecordedSide())
	if slices.ContainsFunc(lined, hasRecording) && !slices.ContainsFunc(all.Cards, hasRecording) && recorded > 0 {
		all.Columns[recorded].Recorded = true
	}
	all.ThemeStarts = append(all.ThemeStarts, len(all.Cards))
	for _, card := range lined {
		card.ID ^= p.salt
		if recorded != all.RecordedSide() { // It would be played for a text that it does not say.
			card.Recording = nil
		}
		all.Cards = append(all.Cards, card)
	}
}

// shareEqualPhotos gives the copies of a photo one key, since each set has a file of its own.
func shareEqualPhotos(all []cards.Card) {
	first := map[string]*cards.Picture{}
	for i, card := range all {
		photo := card.Picture
		if photo == nil || photo.Drawing != "" {
			continue
		}
		if earlier := first[photo.Name]; earlier == nil {
			first[photo.Name] = photo
		} else if haveSameContent(earlier.File, photo.File) {
			all[i].Picture = &cards.Picture{File: earlier.File, Label: photo.Label}
		}
	}
}

func haveSameContent(a, b cards.File) bool {
	one, oneErr := fs.ReadFile(a.FS, a.Path)
	other, otherErr := fs.ReadFile(b.FS, b.Path)
	return oneErr == nil && otherErr == nil && bytes.Equal(one, other)
}
