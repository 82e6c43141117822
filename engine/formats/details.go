package formats

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"parlour/engine/cards"
)

// details records how a set differs from what is read from its list or its folder of pictures. It is stored in
// the index, and is applied to the set after reading.
type details struct {
	cards.Origin
	Folder  string         `json:"folder,omitempty"`
	Deck    bool           `json:"deck,omitempty"`
	Columns []cards.Column `json:"columns,omitzero"`
	Cards   []cardDetails  `json:"cards,omitempty"`

	files map[string]cards.File // those in filesDir that can be used, by name
}

// cardDetails records only those fields of a card that differ from what is read from the files.
type cardDetails struct {
	// From and Repeat identify the card in the list or folder. From is nil if only the index has the card.
	From   *cards.ID `json:"from,omitempty"`
	Repeat int       `json:"repeat,omitempty"` // how many before it are read with the same ID

	At        int          `json:"at"`
	ID        cards.ID     `json:"id"`
	Texts     []string     `json:"texts,omitzero"`
	Facts     []string     `json:"facts,omitzero"`
	Picture   *fileDetails `json:"picture,omitempty"`
	Recording *fileDetails `json:"recording,omitempty"`
}

type fileDetails struct {
	File     string `json:"file,omitempty"` // in filesDir; with none, it is the one that the card is read with
	Drawing  string `json:"drawing,omitempty"`
	Original string `json:"original,omitempty"`
	Label    string `json:"label,omitempty"`
}

func (d *details) isEmpty() bool {
	return d.Origin == cards.Origin{} && d.Folder == "" && !d.Deck && d.Columns == nil && d.Cards == nil
}

// checkedOrigin returns the origin if a link could carry it, and otherwise none.
func (d *details) checkedOrigin() cards.Origin {
	const identityDigits, lastTime = 16, 1 << 47
	isIdentity := len(d.Identity) == identityDigits && strings.Trim(d.Identity, "0123456789abcdef") == ""
	if !isIdentity || d.Revised < 0 || d.Revised > lastTime {
		return cards.Origin{}
	}
	return d.Origin
}

// namedFiles yields the files in filesDir that the details refer to, and whether each is a picture.
func (d *details) namedFiles() iter.Seq2[*fileDetails, bool] {
	return func(yield func(*fileDetails, bool) bool) {
		for _, card := range d.Cards {
			for _, file := range []*fileDetails{card.Picture, card.Recording} {
				if file != nil && file.File != "" && !yield(file, file == card.Picture) {
					return
				}
			}
		}
	}
}

// cardKey identifies a card that was read from a file, even if several rows are alike and so share an ID.
type cardKey struct {
	id     cards.ID
	repeat int
}

// keyMaker gives cards their keys, in their order.
type keyMaker map[cards.ID]int

func (seen keyMaker) next(id cards.ID) cardKey {
	seen[id]++
	return cardKey{id, seen[id] - 1}
}

// applyTo returns the set that was read, with the details applied. The files may have been edited since they
// were packed: cards that were added to them are kept, and cards that were removed are not restored.
func (d *details) applyTo(read cards.Set) cards.Set {
	if d == nil {
		return read
	}
	set := cards.Set{Name: read.Name, Columns: read.Columns, Deck: read.Deck || d.Deck, Origin: d.checkedOrigin()}
	set.Folder = cmp.Or(indexedName(d.Folder), read.Folder)
	if d.Columns != nil {
		set.Columns = withAddedColumns(d.Columns, read)
	}
	type placed struct {
		at   int
		card cards.Card
	}
	var detailed []placed
	byKey, isNamed := map[cardKey]cardDetails{}, map[cards.ID]bool{}
	for _, c := range d.Cards {
		if c.From == nil {
			detailed = append(detailed, placed{c.At, d.card(c, cards.Card{})})
		} else {
			byKey[cardKey{*c.From, c.Repeat}] = c
			isNamed[*c.From] = true
		}
	}
	plain, keys := make([]cards.Card, 0, len(read.Cards)), keyMaker{}
	for _, card := range read.Cards {
		if isNamed[card.ID] {
			key := keys.next(card.ID)
			if c, found := byKey[key]; found {
				detailed = append(detailed, placed{c.At, d.card(c, card)})
				continue
			}
		}
		plain = append(plain, card)
	}
	slices.SortStableFunc(detailed, func(a, b placed) int { return cmp.Compare(a.at, b.at) })
	for _, next := range detailed {
		before := min(max(next.at, len(set.Cards))-len(set.Cards), len(plain))
		set.Cards = append(set.Cards, plain[:before]...)
		set.Cards = append(set.Cards, next.card)
		plain = plain[before:]
	}
	set.Cards = append(set.Cards, plain...)
	for i, card := range set.Cards {
		set.Cards[i].Texts = card.Texts[:min(len(card.Texts), len(set.Columns))]
	}
	return set
}

// withAddedColumns returns columns, followed by any that were added to the files after packing. A list is
// always read with at least two columns and a deck with one, so extra columns count only if they are in use.
func withAddedColumns(columns []cards.Column, read cards.Set) []cards.Column {
	used := 0
	for _, card := range read.Cards {
		used = max(used, len(trimTrailingEmpty(card.Texts)), len(card.Facts))
	}
	if used <= max(1, len(columns)) {
		return columns
	}
	return slices.Concat(columns, read.Columns[len(columns):used])
}

func (d *details) card(c cardDetails, card cards.Card) cards.Card {
	card.ID = c.ID
	if c.Texts != nil {
		card.Texts = c.Texts
	}
	if c.Facts != nil {
		card.Facts = c.Facts
	}
	if p := c.Picture; p != nil && p.Drawing != "" {
		card.Picture = &cards.Picture{File: cards.File{Name: p.Original}, Label: p.Label, Drawing: p.Drawing}
	} else if p != nil {
		var read *cards.File
		if card.Picture != nil {
			read = &card.Picture.File
		}
		if file := d.file(*p, read); file != nil {
			card.Picture = &cards.Picture{File: *file, Label: p.Label}
		}
	}
	if r := c.Recording; r != nil {
		card.Recording = d.file(*r, card.Recording)
	}
	return card
}

// file returns the file that f refers to, or else the one that the card was read with. It returns nil if
// neither exists.
func (d *details) file(f fileDetails, read *cards.File) *cards.File {
	file, found := d.files[f.File]
	if !found && read == nil {
		return nil
	}
	if !found {
		file = *read
	}
	file.Name = cmp.Or(f.Original, file.Name)
	return &file
}

// packedCard is a card on its way into a zip.
type packedCard struct {
	cards.Card
	read               int    // its place among the cards that the files read as, or -1
	picture, recording string // their names in filesDir, if they lie there
}

// detailsOf returns the details that turn the set that is read back into the set that was packed.
func detailsOf(set cards.Set, packed []packedCard, read cards.Set) details {
	d := details{Origin: set.Origin, Folder: set.Folder, Deck: set.Deck && !read.Deck}
	if !slices.Equal(set.Columns, read.Columns) {
		d.Columns = append([]cards.Column{}, set.Columns...)
	}
	repeats, keys := make([]int, len(read.Cards)), keyMaker{}
	for i, card := range read.Cards {
		repeats[i] = keys.next(card.ID).repeat
	}
	lastPlain := -1
	for at, card := range packed {
		var from cards.Card
		c := cardDetails{At: at, ID: card.ID}
		if card.read >= 0 {
			from = read.Cards[card.read]
			c.From, c.Repeat = new(from.ID), repeats[card.read]
		}
		c.Texts, c.Facts = ifChanged(card.Texts, from.Texts), ifChanged(card.Facts, from.Facts)
		if p, was := card.Picture, from.Picture; p != nil &&
			(was == nil || p.Drawing != "" || p.Name != was.Name || p.Label != was.Label) {
			c.Picture = &fileDetails{card.picture, p.Drawing, p.Name, p.Label}
		}
		if r, was := card.Recording, from.Recording; r != nil && (was == nil || r.Name != was.Name) {
			c.Recording = &fileDetails{File: card.recording, Original: r.Name}
		}
		// The cards with no details keep their order, and fill the places that the others leave.
		isUnchanged := c.ID == from.ID && c.Texts == nil && c.Facts == nil && c.Picture == nil && c.Recording == nil
		if card.read > lastPlain && isUnchanged {
			lastPlain = card.read
		} else {
			d.Cards = append(d.Cards, c)
		}
	}
	return d
}

// ifChanged returns nil if texts equals read. Otherwise it returns a copy of texts that is never nil, so that
// the index can record an empty value.
func ifChanged(texts, read []string) []string {
	if slices.Equal(trimTrailingEmpty(texts), trimTrailingEmpty(read)) {
		return nil
	}
	return append([]string{}, trimTrailingEmpty(texts)...)
}
