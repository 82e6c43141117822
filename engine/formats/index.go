package formats

import (
	"encoding/json"
	"io"
	"io/fs"
	"path"
	"strings"

	"parlour/engine/formats/pictures/listing"
	"parlour/engine/formats/words"
	"parlour/engine/locale"
)

// indexFile lies at the top of a packed game, and holds what the names of its
// files cannot. The files decide what there is, so the folder can be edited: a
// set that the index lacks is named after its file, and an entry with no file is
// passed over. Keys that this version does not know are ignored.
const (
	indexFile     = "parlour.json"
	indexVersion  = 1
	maxIndexBytes = 8 << 20
)

type index struct {
	Version int          `json:"version"`
	Sets    []indexedSet `json:"sets"` // in the library's order
}

type indexedSet struct {
	Name string `json:"name"`
	Path string `json:"path,omitempty"` // a list's file or a deck's folder; none for a list with no words yet
}

func isIndex(entry listing.Entry) bool {
	return !entry.IsDir && entry.Err == nil && strings.EqualFold(entry.Name, indexFile)
}

func encodeIndex(sets []indexedSet) []byte {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(index{indexVersion, sets}) // Strings always can be.
	return []byte(text.String())
}

func readIndex(fsys fs.FS, name string) (read index, err error) {
	file, err := fsys.Open(name)
	if err != nil {
		return index{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxIndexBytes))
	if err != nil {
		return index{}, err
	}
	err = json.Unmarshal([]byte(words.Decode(data)), &read)
	switch {
	case read.Version > indexVersion:
		return index{}, locale.NewMessage("content.index-newer")
	case err != nil || len(read.Sets) > MaxZipEntries:
		return index{}, locale.NewMessage("content.index-damaged")
	}
	return read, nil
}

// applyIndex gives a game's lists and decks their exact names, and their order.
func (s *survey) applyIndex(fsys fs.FS, name string, lists, decks []Ref) {
	const longestName = 255
	read, err := readIndex(fsys, name)
	if err != nil {
		s.report(name, err)
	}
	byPath := map[string]*Ref{}
	for _, refs := range [][]Ref{lists, decks} {
		for i := range refs {
			byPath[listing.Fold(refs[i].Path)] = &refs[i]
		}
	}
	for _, set := range read.Sets {
		title := []rune(listing.Readable(set.Name))
		set.Name = string(title[:min(len(title), longestName)])
		s.positions++
		if set.Path == "" && s.hasRoom(set.Name) {
			s.blank = append(s.blank, Ref{Name: set.Name, position: s.positions})
		} else if ref := byPath[listing.Fold(path.Join(path.Dir(name), set.Path))]; ref != nil {
			ref.Name, ref.position = set.Name, s.positions
		}
	}
}
