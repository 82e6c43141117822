// Package cards is the one kind of content. A word list and a deck of pictures
// are both a Set of Cards, and a game asks for two of their Sides. All are plain
// values: a change makes a new set, and leaves the old one as it was.
package cards

import (
	"cmp"
	"io/fs"
	"math/rand/v2"
	"slices"

	"parlour/engine/alphabet"
)

// Set is cards that are played together.
type Set struct {
	Name string
	// Folder is the name of the library's folder that the set lies in, or "".
	Folder  string
	Columns []Column
	Cards   []Card
	// Deck says that the columns are the names of the pictures. A list stays a list when it is given pictures.
	Deck bool
	// RetiredColumn is the highest ID of a column that has been removed. A new column gets a higher one, so that it
	// does not inherit the old one's progress.
	RetiredColumn ColumnID
	// Origin is known only for a set on its way into or out of an export.
	Origin Origin
	// ThemeStarts has the index of each part's first card, in a set that is put together from several.
	ThemeStarts []int
}

// Theme returns the range of the cards that come from the same part as one card. Most sets are all one theme.
func (s Set) Theme(index int) (from, to int) {
	for _, start := range s.ThemeStarts {
		if start > index {
			return from, min(start, len(s.Cards))
		}
		from = start
	}
	return from, len(s.Cards)
}

// Origin tells which set of a library this is, on any device, and which revision of it.
type Origin struct {
	Identity string `json:"identity,omitempty"`
	Revised  int64  `json:"revised,omitempty"` // in Unix milliseconds
}

// Column is one text of every card, such as the word or its hint.
type Column struct {
	ID       ColumnID `json:"id,omitempty"` // 0 while it is the column's number; see Set.ColumnID
	Title    string   `json:"title,omitempty"`
	Language string   `json:"language,omitempty"` // a code such as "sv"; "" if it is not known
	Recorded bool     `json:"recorded,omitempty"` // the cards' recordings say this column, and not the first
}

// Card is one thing to find or to learn.
type Card struct {
	ID        ID
	Texts     []string // by column; the last ones may be left out
	Facts     []string // likewise: a sentence to show when the card is found
	Picture   *Picture
	Recording *File // of the set's RecordedSide
}

// ID tells a card from the others in its set, and lasts when the card is corrected.
type ID uint32

// File is where a picture or a recording lies.
type File struct {
	FS   fs.FS
	Path string
	Name string // of the user's original, for messages and saved games
	Key  string // the same only for the same content
}

// Picture is a card's picture, not yet decoded.
type Picture struct {
	File
	Label   string // what it is called where its card has no text, such as "IMG 0001"
	Drawing string // its name, if it is built in
}

// DrawingPicture is the built-in drawing or emoji of this name.
func DrawingPicture(name string) *Picture {
	return &Picture{File: File{Name: name + ".png"}, Label: name, Drawing: name}
}

// Side is a column's index, or the picture.
type Side int

// The sides that a game takes if the player chooses none.
const (
	PictureSide Side = -1
	WordSide    Side = 0
	HintSide    Side = 1
)

// Text is the card's text on a side, or "".
func (c Card) Text(side Side) string { return at(c.Texts, side) }

// Fact is the card's fact in a side's language, or else in any.
func (c Card) Fact(side Side) string { return cmp.Or(c.OwnFact(side), cmp.Or(c.Facts...)) }

// OwnFact is the card's fact in a side's language, or "".
func (c Card) OwnFact(side Side) string { return at(c.Facts, side) }

// Has reports whether the card has anything on a side.
func (c Card) Has(side Side) bool {
	return side == PictureSide && c.Picture != nil || c.Text(side) != ""
}

// Label is the card's text on a side, or else whatever it can be called.
func (c Card) Label(side Side) string {
	label := cmp.Or(c.Text(side), cmp.Or(c.Texts...))
	if label == "" && c.Picture != nil {
		return c.Picture.Label
	}
	return label
}

func at(texts []string, side Side) string {
	if side < 0 || int(side) >= len(texts) {
		return ""
	}
	return texts[side]
}

// IDOf is the ID of a card that has none stored. It is the same each time that
// the card's file is read.
func IDOf(texts ...string) ID {
	const offset, prime = 2166136261, 16777619 // FNV-1a, written out since a dictionary has a million cards.
	id := ID(offset)
	for _, text := range texts {
		for i := range len(text) {
			id = (id ^ ID(text[i])) * prime
		}
		if text != "" {
			id *= prime
		}
	}
	return id
}

// NewID is the ID of a card that is being written.
func NewID() ID { return ID(rand.Uint32()) }

// Language is a side's language, or "".
func (s Set) Language(side Side) string {
	if side < 0 || int(side) >= len(s.Columns) {
		return ""
	}
	return s.Columns[side].Language
}

// SideIn returns the first column in a language, or else column 0. In a deck the other columns are
// preferred, since the language of column 0 is only a guess.
func (s Set) SideIn(language string) Side {
	isIn := func(c Column) bool { return c.Language == language }
	if s.Deck && len(s.Columns) > 0 {
		return Side(1 + slices.IndexFunc(s.Columns[1:], isIn))
	}
	return Side(max(0, slices.IndexFunc(s.Columns, isIn)))
}

// Index is where the card with an ID is, or -1.
func (s Set) Index(id ID) int {
	return slices.IndexFunc(s.Cards, func(c Card) bool { return c.ID == id })
}

// RecordedSide is the column that the cards' recordings say.
func (s Set) RecordedSide() Side {
	return Side(max(0, slices.IndexFunc(s.Columns, func(c Column) bool { return c.Recorded })))
}

// Summary holds the counts that describe a set, so that it can be listed without reading its cards.
type Summary struct {
	Cards      int   `json:"cards"`
	Pictures   int   `json:"pictures,omitempty"`
	Recordings int   `json:"recordings,omitempty"`
	Texts      []int `json:"texts,omitempty"` // how many cards have one, by column
	Deck       bool  `json:"deck,omitempty"`
	// Playable is how many of those can be found letter by letter. Older library items do not say.
	Playable []int `json:"playable,omitempty"`
}

// Summary counts what the set has.
func (s Set) Summary() Summary {
	summary := Summary{
		Cards:    len(s.Cards),
		Texts:    make([]int, len(s.Columns)),
		Playable: make([]int, len(s.Columns)),
		Deck:     s.Deck,
	}
	for _, card := range s.Cards {
		if card.Picture != nil {
			summary.Pictures++
		}
		if card.Recording != nil {
			summary.Recordings++
		}
		for column := range s.Columns {
			if card.Has(Side(column)) {
				summary.Texts[column]++
			}
			if alphabet.Playable(card.Text(Side(column))) {
				summary.Playable[column]++
			}
		}
	}
	return summary
}

// FilledColumns is how many columns have any text.
func (s Summary) FilledColumns() (count int) {
	for _, texts := range s.Texts {
		if texts > 0 {
			count++
		}
	}
	return count
}

// HasPlayableWords reports whether there may be a word to find letter by letter:
// among a list's words, or a deck's names in any language.
func (s Summary) HasPlayableWords() bool {
	counts := s.Playable
	if counts == nil {
		counts = s.Texts
	}
	if !s.IsDeck() && len(counts) > 0 {
		return counts[WordSide] > 0
	}
	return slices.ContainsFunc(counts, func(count int) bool { return count > 0 })
}

// IsDeck reports whether the set is a deck of pictures, and not a list.
func (s Summary) IsDeck() bool { return s.Deck }
