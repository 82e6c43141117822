package library

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strings"

	"parlour/engine/formats/words"
	"parlour/engine/storage"
)

// mend sets a damaged record aside, and puts what can be read of it in its place.
func (l *Library) mend(id string) error {
	return l.files.Update(recordPath(id), func(old []byte) ([]byte, error) {
		if _, err := decodeRecord(old); old == nil || !isDamage(err) {
			return old, nil
		}
		if _, err := storage.SetAside(l.files, recordPath(id), old); err != nil {
			return nil, err
		}
		if r := salvage(old); r.Count > 0 {
			return r.encode(), nil
		}
		return nil, nil
	})
}

// salvage keeps the words or the cards that are whole.
func salvage(data []byte) record {
	line, body, _ := bytes.Cut(data, []byte("\n"))
	var head record
	_ = json.Unmarshal(line, &head) // Only the name is wanted, if it is there.
	name := cmp.Or(head.Name, "?")

	var cards []card
	array := json.NewDecoder(bytes.NewReader(body))
	if start, _ := array.Token(); start == json.Delim('[') {
		for c := (card{}); array.Decode(&c) == nil && c.Name != "" && c.Stored != ""; c = (card{}) {
			cards = append(cards, c)
		}
		encoded, _ := json.Marshal(cards) // Strings and numbers always can be.
		return record{Kind: Deck, Name: name, Count: len(cards), body: encoded}
	}

	var entries []words.Entry
	seen := map[string]bool{}
	for line := range strings.Lines(string(body)) {
		line, whole := strings.CutSuffix(line, "\n")
		word, hint, _ := strings.Cut(line, "\t")
		if entry, err := words.NewEntry(word, hint); whole && err == nil && !strings.HasPrefix(line, "#") && !seen[words.Key(entry.Word)] {
			seen[words.Key(entry.Word)] = true
			entries = append(entries, entry)
		}
	}
	return listRecord(name, entries)
}
