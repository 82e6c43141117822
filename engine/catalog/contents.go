package catalog

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/locale"
)

// Kind is what a set's cards are. Its value is the key of the text that counts them.
type Kind string

// The kinds of cards.
const (
	Words    Kind = "unit.words"
	Pictures Kind = "unit.pictures"
	Photos   Kind = "unit.photos"
	Sums     Kind = "unit.sums"
	Clocks   Kind = "unit.clocks"
	Letters  Kind = "unit.letters"
	Pairs    Kind = "unit.pairs"
	Memories Kind = "unit.memories"
	Capitals Kind = "unit.capitals"
)

// Kind tells what the set's cards are.
func (e Entry) Kind() Kind {
	switch {
	case e.kind != "":
		return e.kind
	case !e.Ref.Deck:
		return Words
	case slices.ContainsFunc(e.Sample, isPhoto):
		return Photos
	}
	return Pictures
}

// isPhoto goes by the formats that cameras write.
func isPhoto(card cards.Card) bool {
	if card.Picture == nil {
		return false
	}
	extension := strings.ToLower(path.Ext(card.Picture.Name))
	return slices.Contains([]string{".jpg", ".jpeg", ".heic", ".heif"}, extension)
}

// Contents says what the set holds, such as "6 photos". A set in a file is not counted until it is read.
func (e Entry) Contents() locale.Message {
	switch {
	case e.Ref.Origin == LibraryFolder:
		sets := locale.NewMessage("gallery.sets", len(e.items))
		return locale.NewMessage("gallery.about", sets, locale.NewMessage(string(e.Kind()), e.Size))
	case e.Size > 0:
		return locale.NewMessage(string(e.Kind()), e.Size)
	case e.Ref.Deck:
		return locale.NewMessage("choice.deck")
	}
	return locale.NewMessage("choice.words")
}

// KnownSummary is what can be told about the set without reading it, or nil.
func (e Entry) KnownSummary() *cards.Summary {
	if e.file.IsNameless() {
		return &cards.Summary{Deck: true}
	}
	return e.summary
}

// OwnFirst orders sets: those that the user has added, the newest first, then the game folder's, and
// then the built-in ones.
func OwnFirst(entries []Entry) []Entry {
	var added, inFolder, builtIn []Entry
	for _, entry := range entries {
		switch {
		case entry.IsBuiltIn():
			builtIn = append(builtIn, entry)
		case entry.Ref.Origin == Folder || entry.Ref.IsMain():
			inFolder = append(inFolder, entry)
		default:
			added = append(added, entry)
		}
	}
	slices.SortStableFunc(added, func(a, b Entry) int { return cmp.Compare(a.age, b.age) })
	return slices.Concat(added, inFolder, themesLast(builtIn))
}
