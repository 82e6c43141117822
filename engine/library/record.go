package library

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"

	"parlour/engine/formats/problem"
	"parlour/engine/locale"
)

// version is that of the records that this program writes.
const version = 1

// record is an item's file: one line of JSON, and then the body. A list's body
// is its words, and a deck's is a JSON array of its cards. An item exists from
// the moment that this file does, and every change is one write of it.
type record struct {
	Version int    `json:"version"`
	Kind    Kind   `json:"kind"`
	Name    string `json:"name"`
	Count   int    `json:"count"`
	Bytes   int    `json:"bytes"`  // of the body, to notice a file that is cut short
	Source  string `json:"source"` // a hash of the content, to know it when it is dropped again

	body []byte
}

// card is one picture of a deck. It lies in the folder that has the deck's ID.
type card struct {
	Stored   string `json:"stored"`
	Original string `json:"original"` // the name of the file that it was made from
	Name     string `json:"name"`
	Fact     string `json:"fact,omitempty"`
	Width    int    `json:"width"`
	Height   int    `json:"height"`
	Bytes    int    `json:"bytes"`
}

func (r record) item(id string) Item { return Item{ID: id, Name: r.Name, Kind: r.Kind, Count: r.Count} }

func (r record) encode() []byte {
	r.Version, r.Bytes = version, len(r.body)
	line, _ := json.Marshal(r) // Strings and numbers always can be.
	return append(append(line, '\n'), r.body...)
}

func decodeRecord(data []byte) (record, error) {
	line, body, _ := bytes.Cut(data, []byte("\n"))
	r := record{body: body}
	err := json.Unmarshal(line, &r)
	switch {
	case r.Version > version:
		return record{}, locale.NewMessage("content.library-newer")
	case err != nil, r.Version < 1, r.Kind != List && r.Kind != Deck, r.Count < 0, r.Bytes != len(body):
		return record{}, damaged()
	}
	return r, nil
}

func (r record) cards() ([]card, error) {
	var cards []card
	if err := json.Unmarshal(r.body, &cards); err != nil {
		return nil, damaged()
	}
	return cards, nil
}

const damagedKey = "store.damaged"

func damaged() error { return locale.NewMessage(damagedKey) }

func isDamage(err error) bool {
	var message locale.Message
	return errors.As(err, &message) && message.Key == damagedKey
}

func (l *Library) read(id string) (record, error) {
	if !isID(id) {
		return record{}, l.problem(id, fs.ErrNotExist)
	}
	data, err := l.files.Read(recordPath(id))
	if err != nil {
		return record{}, l.problem(id, err)
	}
	r, err := decodeRecord(data)
	return r, l.problem(id, err)
}

// change rewrites a record, or removes it when edit returns nil. One that cannot
// be read is left as it is.
func (l *Library) change(id string, edit func(record) ([]byte, error)) error {
	if !isID(id) {
		return l.problem(id, fs.ErrNotExist)
	}
	return l.problem(id, l.files.Update(recordPath(id), func(old []byte) ([]byte, error) {
		if old == nil {
			return nil, fs.ErrNotExist
		}
		r, err := decodeRecord(old)
		if err != nil {
			return nil, err
		}
		return edit(r)
	}))
}

// problem names an item's file in err, unless that is nil or names one already.
func (l *Library) problem(id string, err error) error {
	if err == nil || errors.As(err, new(problem.Problem)) {
		return err
	}
	return problem.Problem{File: l.files.Path(recordPath(id)), Cause: err}
}
