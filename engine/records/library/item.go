package library

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlour/engine/cards"
	"parlour/engine/drawings"
	"parlour/engine/filetree"
	"parlour/engine/formats"
	"parlour/engine/formats/words"
	"parlour/engine/records/stamp"
	"parlour/engine/storage"
)

const (
	libraryDir    = "library"
	itemExtension = ".item"
	itemVersion   = 2
	firstCards    = 3
	timeDigits    = 12 // with which an item's ID begins
)

// Item is a set in the library, as it is listed. It is the first line of the
// set's file, where each card then has a line.
type Item struct {
	ID            string         `json:"-"`
	Version       int            `json:"version"`
	Name          string         `json:"name"`
	Folder        string         `json:"folder,omitempty"`
	Columns       []cards.Column `json:"columns"`
	RetiredColumn cards.ColumnID `json:"retiredColumn,omitempty"`
	Summary       cards.Summary  `json:"summary"`
	// Source is the hash of what was imported, a space, and the name that it had then. It is used to recognize
	// the same set when it is imported again. Editing the cards clears it.
	Source string `json:"source,omitempty"`
	Lineage
	Past *Past `json:"past,omitempty"`
	// Mark tells the item from others of the same name, by its folder or else by the time of its last edit.
	// It is empty if there are none.
	Mark  string       `json:"-"`
	First []cards.Card `json:"-"`     // a few, to show what the set is like
	Bytes int          `json:"bytes"` // of the cards' lines, to notice a file that is cut short
}

// storedSet is the content of an item's file. The zero value is no file.
type storedSet struct {
	*cards.Set
	source  string
	lineage Lineage
	past    *Past
}

type storedCard struct {
	ID        cards.ID    `json:"id"`
	Texts     []string    `json:"texts,omitempty"`
	Facts     []string    `json:"facts,omitempty"`
	Picture   *storedFile `json:"picture,omitempty"`
	Recording *storedFile `json:"recording,omitempty"`
}

// storedFile lies in the folder that has the item's ID.
type storedFile struct {
	File     string `json:"file,omitempty"`
	Drawing  string `json:"drawing,omitempty"`  // a built-in picture, in place of a file
	Original string `json:"original,omitempty"` // the name of the file that it was made from
	Label    string `json:"label,omitempty"`
}

func itemPath(id string) string   { return folderPath(id) + itemExtension }
func folderPath(id string) string { return libraryDir + "/" + id }

// An item's ID is the time in milliseconds and a random number, both in
// hexadecimal. So items sort by age, and two programs never choose the same.
func newItemID() string { return fmt.Sprintf("%012x%08x", stamp.Now(), rand.Uint32()) }

func isItemID(name string) bool {
	return len(name) == 20 && strings.Trim(name, "0123456789abcdef") == ""
}

// itemIDOf returns the ID in the name of an item's file.
func itemIDOf(name string) (id string, isItem bool) {
	id, isItem = strings.CutSuffix(name, itemExtension)
	return id, isItem && isItemID(id)
}

func createdAt(id string) time.Time {
	milliseconds, _ := strconv.ParseInt(id[:timeDigits], 16, 64)
	return time.UnixMilli(milliseconds)
}

func isFileName(name string) bool { return fs.ValidPath(name) && !strings.ContainsAny(name, `/\`) }

func (s storedSet) item(id string) Item {
	return Item{
		ID:            id,
		Version:       itemVersion,
		Name:          s.Name,
		Folder:        s.Folder,
		Columns:       s.Columns,
		RetiredColumn: s.RetiredColumn,
		Summary:       s.Summary(),
		Source:        s.source,
		Lineage:       s.lineage,
		Past:          s.past,
		First:         slices.Clone(s.Cards[:min(len(s.Cards), firstCards)]),
	}
}

func (l *Library) newDocument(id string) (document *storage.Document[storedSet]) {
	var name string // as the file last had it; the document reads and writes it one at a time
	format := storage.Format[storedSet]{
		Version: itemVersion, RepairOnRead: true, KeepIfFileDeleted: true, Encode: encodeSet,
		Decode: func(data []byte) (storedSet, error) {
			name = nameIn(data)
			return l.decodeSet(id, data)
		},
		Problem: func(cause error) error {
			if set := document.Value().Set; set != nil {
				return itemProblem{id, set.Name, cause}
			}
			return itemProblem{id, name, cause}
		},
	}
	document = storage.NewDocument(l.queue, l.files, itemPath(id), storage.Remembering(format))
	return document
}

func encodeSet(s storedSet) []byte {
	if s.Set == nil {
		return nil
	}
	drawings.KeepOffline(s.Cards)
	const lineOverhead = 40 // roughly the bytes of JSON around the texts of one card
	body := bytes.NewBuffer(make([]byte, 0, formats.TextBytes(*s.Set)+lineOverhead*len(s.Cards)))
	lines := json.NewEncoder(body)
	lines.SetEscapeHTML(false)
	for _, card := range s.Cards {
		stored := storedCard{ID: card.ID, Texts: card.Texts, Facts: card.Facts}
		if p := card.Picture; p != nil {
			stored.Picture = &storedFile{p.Path, p.Drawing, p.Name, p.Label}
		}
		if r := card.Recording; r != nil {
			stored.Recording = &storedFile{File: r.Path, Original: r.Name}
		}
		_ = lines.Encode(stored) // Encoding plain values cannot fail.
	}
	item := s.item("")
	item.Bytes = body.Len()
	head, _ := json.Marshal(item)
	return slices.Concat(head, []byte("\n"), body.Bytes())
}

// decodeItem reads the first line of an item's file.
func decodeItem(data []byte) (item Item, body []byte, err error) {
	head, body, _ := bytes.Cut(data, []byte("\n"))
	item.Version, err = storage.DecodeJSON(head, itemVersion, &item)
	if err == nil && item.Bytes != len(body) {
		err = storage.ErrDamaged
	}
	return item, body, err
}

// decodeSet reads an item's file. If it is damaged, the cards that are intact are returned with the error.
func (l *Library) decodeSet(id string, data []byte) (storedSet, error) {
	item, body, err := decodeItem(data)
	if errors.Is(err, storage.ErrNewer) {
		return storedSet{}, err
	}
	set := cards.Set{Name: item.Name, Columns: item.Columns, Deck: item.Summary.Deck, RetiredColumn: item.RetiredColumn}
	if item.Version == 1 || item.Version == 0 && !bytes.Contains(data, []byte(`{"id":`)) {
		set = decodeSetV1(item.Name, body, nil)
		for _, card := range set.Cards {
			if p := card.Picture; p != nil {
				p.File = l.file(id, p.Path, p.Name)
			}
		}
	} else {
		set.Cards = make([]cards.Card, 0, min(max(item.Summary.Cards, 0), words.MaxWords))
		if err != nil {
			set.Cards = append(set.Cards, l.salvageCards(id, data[:len(data)-len(body)])...)
		}
		for line := range bytes.Lines(body) {
			var stored storedCard
			if json.Unmarshal(line, &stored) == nil {
				set.Cards = append(set.Cards, l.card(id, stored))
			} else {
				set.Cards = append(set.Cards, l.salvageCards(id, line)...)
				err = storage.ErrDamaged
			}
		}
	}
	set.Folder = item.Folder
	drawings.KeepOffline(set.Cards) // The set may come from a backup, or have been stored while offline.
	stored := storedSet{&set, item.Source, item.Lineage, item.Past}
	if err == nil {
		return stored, nil
	}
	if len(set.Cards) == 0 {
		return storedSet{}, err
	}
	set.Name = nameIn(data)
	h := stored.history(id)
	delete(h, intactKey)
	if item.Version == 0 { // The first line is lost.
		h = history{fmt.Sprintf("damaged-%08x", crc32.ChecksumIEEE(data)): 1}
		set.Deck = set.Summary().Pictures == len(set.Cards)
	}
	for len(set.Columns) < len(set.Cards[0].Texts) {
		set.Columns = append(set.Columns, cards.Column{})
	}
	// The source is kept, so that importing the original again can repair the set.
	return stored.withHistories(h), err
}

// salvageCards finds the whole cards in a damaged line. It has some if the damage has joined it to the next.
func (l *Library) salvageCards(id string, line []byte) (found []cards.Card) {
	isCard := func(c storedCard) bool { return len(c.Texts) > 0 || c.Picture != nil }
	for _, stored := range storage.Salvage(line, isCard) {
		found = append(found, l.card(id, stored))
	}
	return found
}

func (l *Library) card(id string, stored storedCard) cards.Card {
	card := cards.Card{ID: stored.ID, Texts: stored.Texts, Facts: stored.Facts}
	if p := stored.Picture; p != nil && p.Drawing != "" {
		card.Picture = &cards.Picture{File: cards.File{Name: p.Original}, Label: p.Label, Drawing: p.Drawing}
	} else if p != nil {
		card.Picture = &cards.Picture{File: l.file(id, p.File, p.Original), Label: p.Label}
	}
	if r := stored.Recording; r != nil {
		file := l.file(id, r.File, r.Original)
		card.Recording = &file
	}
	return card
}

// file is a picture or a recording of an item. Such a file never changes.
func (l *Library) file(id, name, original string) cards.File {
	return cards.File{FS: itemFolder{l.files, id}, Path: name, Name: original, Key: id + "/" + name}
}

// itemFolder is the fs.FS of an item's pictures and recordings.
type itemFolder struct {
	files storage.Files
	id    string
}

func (f itemFolder) Open(name string) (fs.File, error) {
	if !isFileName(name) {
		return nil, fs.ErrNotExist
	}
	data, err := f.files.Read(folderPath(f.id) + "/" + name)
	if err != nil {
		return nil, err
	}
	return filetree.OneFile(name, data).Open(name)
}
