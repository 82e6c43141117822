package share

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/drawings"
	"parlour/engine/formats/words"
	"parlour/engine/listing"
)

// docs/formats.md has the layout. A text ends with a zero byte, which packs
// better than a length before it.

const (
	identityBytes = 8
	timeBytes     = 6
	maxTextLength = 1000 // in runes
	maxCodeLength = 16   // of a language or a game
)

// What a card has beside its texts.
const (
	hasID = 1 << iota
	hasDrawing
	hasFacts
	allParts = hasID | hasDrawing | hasFacts
)

func encodeVersion2(link Link) []byte {
	set := encodeSet(link.Set)
	identity, err := hex.DecodeString(link.Identity)
	if err != nil || len(identity) != identityBytes {
		identity, _ = hex.DecodeString(IdentityOf(string(set)))
	}
	revised := binary.LittleEndian.AppendUint64(nil, uint64(link.Revised))[:timeBytes]
	return slices.Concat(identity, revised, appendText(nil, link.Game), set)
}

func encodeSet(set cards.Set) []byte {
	var isDeck byte
	if set.Deck {
		isDeck = 1
	}
	data := append(appendText(nil, set.Name), isDeck, byte(len(set.Columns)))
	for _, column := range set.Columns {
		data = appendText(appendText(data, column.Title), column.Language)
	}
	for _, card := range set.Cards {
		data = appendCard(data, card, len(set.Columns))
	}
	return data
}

func appendCard(data []byte, card cards.Card, columns int) []byte {
	texts, facts := make([]string, columns), make([]string, columns)
	copy(texts, card.Texts)
	copy(facts, card.Facts)
	parts := len(data)
	data = appendText(append(data, 0), texts...)
	drawingFile := ""
	if card.Picture != nil {
		data[parts] |= hasDrawing
		data = appendText(data, card.Picture.Drawing)
		drawingFile = fileOfDrawing(card.Picture.Drawing)
	}
	if strings.Join(facts, "") != "" {
		data[parts] |= hasFacts
		data = appendText(data, facts...)
	}
	if card.ID != impliedID(texts, drawingFile) {
		data[parts] |= hasID
		data = binary.LittleEndian.AppendUint32(data, uint32(card.ID))
	}
	return data
}

// impliedID returns the ID that a card gets when it comes from a file or from the built-in deck. Such an ID
// can be computed by the receiver, so it is not sent.
func impliedID(texts []string, drawingFile string) cards.ID {
	if drawingFile != "" {
		return cards.IDOf(drawingFile)
	}
	return cards.IDOf(texts...)
}

func appendText(data []byte, texts ...string) []byte {
	for _, text := range texts {
		data = append(append(data, strings.ReplaceAll(text, "\x00", " ")...), 0)
	}
	return data
}

// fileOfDrawing is a built-in drawing's file name, or "" if there is none such.
func fileOfDrawing(name string) string {
	if !drawings.Exists(name) {
		return ""
	}
	return name + ".png"
}

// reader reads the fields of a link in order. After its first error it returns zeros and empty texts.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) fail(err error) {
	r.rest = nil
	if r.err == nil {
		r.err = err
	}
}

func (r *reader) bytes(count int) []byte {
	taken := make([]byte, count)
	if copy(taken, r.rest) < count {
		r.fail(errDamaged)
		return taken
	}
	r.rest = r.rest[count:]
	return taken
}

func (r *reader) text() string {
	text, rest, found := bytes.Cut(r.rest, []byte{0})
	r.rest = rest
	if !found {
		r.fail(errDamaged)
	}
	return string(text)
}

func (r *reader) texts(count int) []string {
	texts := make([]string, count)
	for i := range texts {
		texts[i] = r.text()
	}
	return texts
}

func decodeVersion2(data []byte) (Link, error) {
	r := &reader{rest: data}
	var link Link
	link.Identity = hex.EncodeToString(r.bytes(identityBytes))
	link.Revised = int64(binary.LittleEndian.Uint64(append(r.bytes(timeBytes), 0, 0)))
	link.Game = sanitize(r.text(), maxCodeLength)
	set := &link.Set
	set.Name = sanitize(r.text(), words.MaxLength)
	set.Deck = r.bytes(1)[0] == 1
	set.Columns = make([]cards.Column, r.bytes(1)[0])
	for i := range set.Columns {
		set.Columns[i] = cards.Column{
			Title:    sanitize(r.text(), maxTextLength),
			Language: sanitize(r.text(), maxCodeLength),
		}
	}
	if len(set.Columns) > words.MaxColumns || len(r.rest) == 0 {
		r.fail(errDamaged)
	}
	taken := map[cards.ID]bool{}
	for len(r.rest) > 0 {
		card := r.card(len(set.Columns))
		for taken[card.ID] { // Two cards may be alike, but their IDs may not.
			card.ID = cards.IDOf(strconv.Itoa(len(set.Cards)), strconv.FormatUint(uint64(card.ID), 10))
		}
		taken[card.ID] = true
		set.Cards = append(set.Cards, card)
		if len(set.Cards) > maxCards {
			r.fail(errTooLarge)
		}
	}
	if r.err != nil {
		return Link{}, r.err
	}
	return link, nil
}

func (r *reader) card(columns int) (card cards.Card) {
	parts := r.bytes(1)[0]
	if parts&^allParts != 0 {
		r.fail(errDamaged)
	}
	card.Texts = r.texts(columns)
	drawingFile := ""
	if parts&hasDrawing != 0 {
		name := r.text()
		drawingFile = fileOfDrawing(name)
		if drawingFile == "" {
			r.fail(errNewer)
		}
		card.Picture = &cards.Picture{File: cards.File{Name: drawingFile}, Label: name, Drawing: name}
	}
	if parts&hasFacts != 0 {
		card.Facts = r.texts(columns)
	}
	card.ID = impliedID(card.Texts, drawingFile)
	if parts&hasID != 0 {
		card.ID = cards.ID(binary.LittleEndian.Uint32(r.bytes(4)))
	}
	for _, texts := range [][]string{card.Texts, card.Facts} {
		for i, text := range texts {
			texts[i] = sanitize(text, maxTextLength)
		}
	}
	return card
}

// sanitize turns untrusted text into one line of valid characters, at most longest runes long.
func sanitize(text string, longest int) string {
	runes := []rune(listing.DisplayName(text))
	return strings.TrimSpace(string(runes[:min(len(runes), longest)]))
}
