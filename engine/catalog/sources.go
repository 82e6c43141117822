package catalog

import (
	"errors"
	"io/fs"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/problem"
	"parlour/engine/formats/share"
	"parlour/engine/formats/words"
	"parlour/engine/locale"
	"parlour/engine/records"
)

// fileSource reads a list or a folder of pictures wherever it lies. It offers none itself.
type fileSource struct{}

func (fileSource) entries(locale.Language) []Entry { return nil }

func (fileSource) read(entry Entry, r *Reading) *cards.Set {
	file, name := entry.file, entry.Title.In(r.Language)
	if !entry.Ref.Deck {
		list, err := words.Read(r.Context, file.FS, file.Path, words.Options{Progress: r.Progress})
		r.report(list.Problems, err)
		return new(formats.ListSet(name, list.Entries))
	}
	deck, err := pictures.ReadDeck(r.Context, file.FS, file.Path, r.Progress)
	if err == nil && len(deck.Pictures) == 0 {
		err = problem.New(file.Path, "sets.no-pictures")
	}
	r.report(deck.Problems, err)
	return new(formats.DeckSet(name, deck.Pictures))
}

func (r *Reading) report(problems []problem.Problem, err error) {
	if r.Problems = append(r.Problems, problem.Errors(problems)...); err != nil {
		r.Problems = append(r.Problems, err)
	}
}

func diskEntry(ref Ref) Entry {
	fsys, name := formats.Locate(ref.Name)
	return Entry{ref, verbatim(stem(name)), fileSource{}, formats.Ref{FS: fsys, Path: name}}
}

// folderSource is the game folder.
type folderSource struct{ formats.Folder }

func (f folderSource) entries(locale.Language) (entries []Entry) {
	for _, list := range f.Lists {
		_, name, _ := strings.Cut(list.Path, "/")
		entries = append(entries, Entry{Ref{Origin: Folder, Name: name}, verbatim(list.Name), fileSource{}, list})
	}
	for _, deck := range f.Decks {
		title := verbatim(deck.Name)
		if deck.Name == "" {
			title = locale.NewMessage("sets.pictures")
		}
		entries = append(entries, Entry{Ref{Origin: Folder, Name: deck.Name, Deck: true}, title, fileSource{}, deck})
	}
	return entries
}

type librarySource struct{ *records.Library }

func (l librarySource) entries(locale.Language) (entries []Entry) {
	for _, item := range l.Items() {
		if item.Summary.Cards > 0 {
			entries = append(entries, Entry{Ref: InLibrary(item), Title: verbatim(item.Name), source: l})
		}
	}
	return entries
}

func (l librarySource) read(entry Entry, r *Reading) *cards.Set {
	set, err := l.Read(entry.Ref.Name)
	if !errors.Is(err, fs.ErrNotExist) { // Whoever deleted it knows.
		r.report(nil, err)
	}
	return set
}

type linkSource struct{ fileSource }

func (linkSource) read(entry Entry, r *Reading) *cards.Set {
	name, entries, err := share.Decode(entry.Ref.Bare())
	r.report(nil, err)
	return new(formats.ListSet(name, entries))
}

// merged is several lists as one, in which a word stands only once.
type merged []Entry

func (m merged) entries(locale.Language) []Entry { return m }

func (m merged) read(entry Entry, r *Reading) *cards.Set {
	if len(m) == 1 {
		return m[0].source.read(m[0], r)
	}
	all, seen, progress := &cards.Set{Name: entry.Title.In(r.Language)}, map[string]bool{}, r.Progress
	defer func() { r.Progress = progress }()
	for i, part := range m {
		r.Progress = func(share float64) { progress((float64(i) + share) / float64(len(m))) }
		set := part.source.read(part, r)
		if len(all.Cards) == 0 {
			all.Columns = set.Columns
		}
		for _, card := range set.Cards {
			if key := words.Key(card.Text(cards.WordSide)); !seen[key] {
				seen[key] = true
				all.Cards = append(all.Cards, card)
			}
		}
	}
	return all
}
