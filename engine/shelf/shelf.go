// Package shelf offers the word lists and decks, wherever they come from: built
// in, the game folder, the library, a flag or a link. Each is read once, when it
// is first played.
//
// An ID is what settings and saved games call a list or a deck:
//
//	""            all the lists; the main deck
//	animals       a built-in list; a list in Words, or a subfolder of CardImages
//	library/ID    an item in the library
//	pictures/ID   the names of a deck's pictures, as a list
//	file:PATH     a file or folder on the disk
//	list=…        a list in a link
package shelf

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"parlour/assets"
	"parlour/engine/formats"
	"parlour/engine/formats/pictures/listing"
	"parlour/engine/formats/problem"
	"parlour/engine/formats/wav"
	"parlour/engine/library"
	"parlour/engine/locale"
	"parlour/engine/sound"
	"parlour/engine/ui"
)

// The beginnings of IDs.
const (
	InLibrary  = "library/"
	OfPictures = "pictures/"
	OnDisk     = "file:"
)

// Shelf is safe for concurrent use. Methods that take a context may block.
type Shelf struct {
	folder  formats.Folder
	library *library.Library

	mu     sync.Mutex
	items  []library.Item
	listed bool
	lists  map[listKey]*List
	decks  map[string]*Deck
	// What came by a flag, a link or a path in the settings stays on offer.
	broughtLists, broughtDecks []source
}

// source is where a list or a deck is.
type source struct {
	id    string
	title locale.Message
	ref   formats.Ref
}

// New is the shelf for a game folder, which may be empty, and a library.
func New(folder formats.Folder, library *library.Library) *Shelf {
	return &Shelf{folder: folder, library: library, lists: map[listKey]*List{}, decks: map[string]*Deck{}}
}

// verbatim is a user's own title, which is the same in every language.
func verbatim(title string) locale.Message { return locale.NewMessage("verbatim", title) }

// Refresh reads the library's items anew. It may block.
func (s *Shelf) Refresh() ([]library.Item, []error) {
	items, problems := s.library.Items()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.items, s.listed = items, true
	for key := range s.lists {
		if strings.Contains(key.id, InLibrary) {
			delete(s.lists, key)
		}
	}
	for id := range s.decks {
		if strings.HasPrefix(id, InLibrary) {
			delete(s.decks, id)
		}
	}
	return items, Errors(problems)
}

// Prepare makes sure that the library's items are on offer. It may block.
func (s *Shelf) Prepare() (problems []error) {
	s.mu.Lock()
	listed := s.listed
	s.mu.Unlock()
	if !listed {
		_, problems = s.Refresh()
	}
	return problems
}

func (s *Shelf) inLibrary(kind library.Kind) (sources []source) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, item := range s.items {
		if item.Kind == kind && item.Count > 0 {
			sources = append(sources, source{InLibrary + item.ID, verbatim(item.Name), s.library.Ref(item)})
		}
	}
	return sources
}

// find looks an ID up. One that a person has typed may be in any letter case,
// and may be a path, or a file's name with or without its extension.
func (s *Shelf) find(id string, sources []source) (source, bool) {
	if i := slices.IndexFunc(sources, func(s source) bool { return s.id == id }); i >= 0 {
		return sources[i], true
	}
	if file, ok := strings.CutPrefix(id, OnDisk); ok {
		return onDisk(file), true
	}
	typed := path.Clean(strings.ReplaceAll(id, `\`, "/"))
	if s.folder.FS != nil && fs.ValidPath(typed) {
		name := formats.Find(s.folder.FS, typed)
		if i := slices.IndexFunc(sources, func(s source) bool { return s.ref.Path == name }); i >= 0 {
			return sources[i], true
		}
		if _, err := fs.Stat(s.folder.FS, name); err == nil {
			return source{id, verbatim(stem(name)), formats.Ref{FS: s.folder.FS, Path: name}}, true
		}
	}
	if outside := onDisk(id); strings.ContainsAny(id, `/\.`) && exists(outside.ref) {
		return outside, true
	}
	for _, known := range sources {
		for _, name := range []string{known.id, stem(known.id), known.ref.Name} {
			if name != "" && (strings.EqualFold(name, typed) || strings.EqualFold(name, stem(typed))) {
				return known, true
			}
		}
	}
	return source{}, false
}

func onDisk(file string) source {
	fsys, name := formats.Locate(file)
	return source{OnDisk + file, verbatim(stem(name)), formats.Ref{FS: fsys, Path: name}}
}

func exists(ref formats.Ref) bool {
	_, err := fs.Stat(ref.FS, ref.Path)
	return err == nil
}

func stem(name string) string { return listing.Readable(listing.Stem(path.Base(name))) }

func options(sources []source, language locale.Language) []ui.Option {
	offered := make([]ui.Option, len(sources))
	for i, source := range sources {
		offered[i] = ui.Option{ID: source.id, Label: source.title.In(language)}
	}
	return offered
}

// Sounds reads yes and no. Where the game folder's cannot be read, the built-in
// one serves. It may block.
func (s *Shelf) Sounds() (map[sound.Name][]byte, []error) {
	sounds := map[sound.Name][]byte{}
	var problems []error
	for _, name := range []sound.Name{sound.Yes, sound.No} {
		var read wav.Sound
		if file := map[sound.Name]string{sound.Yes: s.folder.Yes, sound.No: s.folder.No}[name]; file != "" {
			var err error
			if read, err = wav.Read(s.folder.FS, file); err != nil {
				problems = append(problems, err)
			}
		}
		if read.PCM == nil {
			read, _ = wav.Read(assets.Content, string(name)+".wav") // A test reads it.
		}
		sounds[name] = read.PCM
	}
	return sounds, problems
}

// Errors is problems as errors.
func Errors(problems []problem.Problem) []error {
	errs := make([]error, len(problems))
	for i := range problems {
		errs[i] = problems[i]
	}
	return errs
}
