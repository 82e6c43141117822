package formats

import (
	"encoding/json"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/formats/words"
	"parlour/engine/listing"
	"parlour/engine/locale"
)

// indexFile lies at the top of a packed game, and holds what its other files and
// their names cannot. The files decide what there is, so the folder can be edited: a
// set that the index lacks is named after its file, and an entry with no file is
// passed over. Keys that this version does not know are ignored.
const (
	indexFile     = "parlour.json"
	filesDir      = "parlour-files" // beside it: the pictures and recordings that belong in no deck's folder
	indexVersion  = 1
	maxIndexBytes = 8 << 20
)

type index struct {
	Version int          `json:"version"`
	Sets    []indexedSet `json:"sets"` // in the library's order
}

type indexedSet struct {
	Name string `json:"name"`
	Path string `json:"path,omitempty"` // a list's file or a deck's folder; empty if only the index holds the set
	details
}

func isIndex(entry listing.Entry) bool {
	return !entry.IsDir && entry.Err == nil && strings.EqualFold(entry.Name, indexFile)
}

// indexMatcher returns a test of whether an entry is the index, or the folder that goes with it.
func indexMatcher(entries []listing.Entry) func(listing.Entry) bool {
	hasIndex := slices.ContainsFunc(entries, isIndex)
	return func(entry listing.Entry) bool { return isIndex(entry) || hasIndex && isFilesDir(entry) }
}

func isFilesDir(entry listing.Entry) bool {
	return entry.IsDir && strings.EqualFold(entry.Name, filesDir)
}

func encodeIndex(sets []indexedSet) []byte {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(index{indexVersion, sets}) // Encoding cannot fail, since the index holds only plain values.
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
	case err != nil || len(read.Sets) > maxIndexedSets:
		return index{}, locale.NewMessage("content.index-damaged")
	}
	return read, nil
}

// applyIndex gives a game's lists and decks their exact names, their order and their details.
func (s *survey) applyIndex(fsys fs.FS, entries []listing.Entry, lists, decks []Ref) {
	at := slices.IndexFunc(entries, isIndex)
	if at < 0 {
		return
	}
	name := entries[at].Path
	read, err := readIndex(fsys, name)
	if err != nil {
		s.report(name, err)
	}
	for _, entry := range entries[at+1:] {
		if isIndex(entry) { // This is a second index, whose name differs in letter case.
			s.reportSkipped(entry.Path, "content.other-file")
		}
	}
	byPath := map[string]*Ref{}
	for _, refs := range [][]Ref{lists, decks} {
		for i := range refs {
			byPath[listing.Fold(refs[i].Path)] = &refs[i]
		}
	}
	loose := s.looseFiles(fsys, entries)
	for _, set := range read.Sets {
		ref := byPath[listing.Fold(path.Join(path.Dir(name), set.Path))]
		if set.Path == "" && s.hasRoom(set.Name) {
			s.indexOnly = append(s.indexOnly, Ref{FS: fsys, Path: name})
			ref = &s.indexOnly[len(s.indexOnly)-1]
		} else if set.Path == "" || ref == nil || ref.position > 0 {
			continue
		}
		s.positions++
		ref.Name = indexedName(set.Name)
		ref.position = s.positions
		if !set.isEmpty() {
			ref.details = &set.details
			s.takeFiles(ref.details, loose, path.Join(path.Dir(name), filesDir))
		}
	}
	for _, left := range slices.Sorted(maps.Keys(loose)) {
		s.reportSkipped(loose[left].Path, "content.index-unused")
	}
}

// indexedName makes a name from the index fit to be shown.
func indexedName(name string) string {
	const maxLength = 255
	letters := []rune(listing.DisplayName(name))
	return string(letters[:min(len(letters), maxLength)])
}

// looseFiles returns the files in filesDir, by name.
func (s *survey) looseFiles(fsys fs.FS, entries []listing.Entry) map[string]cards.File {
	files := map[string]cards.File{}
	for _, dir := range entries {
		if !isFilesDir(dir) {
			continue
		}
		for _, entry := range s.readDir(folderRef(fsys, dir.Path)) {
			if entry.Err != nil {
				s.report(entry.Path, entry.Err)
			} else {
				files[entry.Name] = cards.File{FS: fsys, Path: entry.Path, Name: entry.Path}
			}
		}
	}
	return files
}

// takeFiles moves the files that a set refers to from loose to its details. Each file can be used only once,
// so that a small zip cannot fill the library with copies.
func (s *survey) takeFiles(d *details, loose map[string]cards.File, dir string) {
	d.files = map[string]cards.File{}
	for named := range d.namedFiles() {
		if file, found := loose[named.File]; found {
			d.files[named.File] = file
			delete(loose, named.File)
		} else {
			s.report(dir+"/"+named.File, fs.ErrNotExist)
			named.File = ""
		}
	}
}
