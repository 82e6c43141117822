package catalog

import (
	"path/filepath"
	"strings"

	"parlour/engine/formats/share"
	"parlour/engine/records/library"
)

// Origin is where a set comes from.
type Origin int

// The origins.
const (
	// Named is a name as a person would type it, which Read looks for everywhere.
	// With no name it is the main set: all the lists, or the first deck.
	Named Origin = iota
	BuiltIn
	Folder
	Library
	Disk
	Link
	Several // sets of the library, played together
	LibraryFolder
)

// Ref says which set is meant.
type Ref struct {
	Origin Origin
	Name   string
	Deck   bool // a folder of pictures, where a list could have the same name
	Sides  Sides
}

// Settings, saved games and node IDs hold a Ref as text:
//
//	animals       a built-in list; a list in Words, or a subfolder of CardImages
//	library/ID    a set in the library
//	library-sets/ID+ID     several of those
//	library-folder/ID+ID   the folder that they lie in
//	file:PATH     a file or folder on the disk
//	list=…        a list in a link
//	pictures/…    any of these as a deck, where that does not go without saying
//	…|sv|en       any of these with its Sides
const deckPrefix = "pictures/"

var prefixes = map[Origin]string{
	Library:       "library/",
	Several:       "library-sets/",
	LibraryFolder: "library-folder/",
	Disk:          "file:",
	Link:          share.Prefix,
}

// Parse reads what String wrote.
func Parse(text string) Ref {
	text, isDeck := strings.CutPrefix(text, deckPrefix)
	ref := ParseDeck(text)
	ref.Deck = isDeck
	return ref
}

// ParseDeck reads what WithoutDeckPrefix wrote of a deck.
func ParseDeck(text string) Ref {
	text, sides := cutSides(text)
	for origin, prefix := range prefixes {
		if name, ok := strings.CutPrefix(text, prefix); ok {
			return Ref{Origin: origin, Name: name, Deck: true, Sides: sides}
		}
	}
	return Ref{Name: text, Deck: true, Sides: sides}
}

func (r Ref) String() string {
	if r.Deck {
		return deckPrefix + r.WithoutDeckPrefix()
	}
	return r.WithoutDeckPrefix()
}

// WithoutDeckPrefix is the text without what marks a deck.
func (r Ref) WithoutDeckPrefix() string { return prefixes[r.Origin] + r.Name + r.Sides.suffix() }

// IsMain reports whether the ref means all the lists, or the first deck.
func (r Ref) IsMain() bool { return r.Origin == Named && r.Name == "" }

// OnDisk is the ref of a file or folder, which a saved game finds from any working directory.
func OnDisk(path string, deck bool) Ref {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	return Ref{Origin: Disk, Name: path, Deck: deck}
}

// InLibrary is the ref of an item.
func InLibrary(item library.Item) Ref {
	return Ref{
		Origin: Library,
		Name:   item.ID,
		Deck:   item.Summary.IsDeck() || item.Summary.Pictures > 0 && item.Summary.FilledColumns() < 2,
	}
}
