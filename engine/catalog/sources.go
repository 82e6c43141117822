package catalog

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/drawings"
	"parlour/engine/filetree"
	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/share"
	"parlour/engine/formats/words"
	"parlour/engine/listing"
	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/records/library"
)

// fileSource reads a list or a folder of pictures wherever it lies.
type fileSource struct{}

func (fileSource) read(entry Entry, r *Reading) *cards.Set {
	file, name := entry.file, entry.Title.In(r.Language)
	if entry.needsIndex {
		set, problems := file.ReadWhole(r.Context, r.Progress)
		r.report(problems, nil)
		set.Name, set.Origin = name, cards.Origin{}
		return &set
	}
	if !entry.Ref.Deck {
		return readList(file, name, r)
	}
	deck, err := pictures.ReadDeck(r.Context, file.FS, file.Path, r.Progress)
	if err == nil && len(deck.Pictures) == 0 {
		err = problem.New(file.Path, "sets.no-pictures")
	}
	r.report(deck.Problems, err)
	set := formats.DeckSet(name, deck.Pictures)
	set.Columns[0].Language = cmp.Or(file.IndexedLanguage(), set.Columns[0].Language)
	return &set
}

func (r *Reading) report(problems []problem.Problem, err error) {
	r.Problems = append(r.Problems, problem.Errors(problem.Summarize(problems))...)
	if err != nil {
		r.Problems = append(r.Problems, err)
	}
}

func diskEntry(ref Ref) Entry {
	fsys, name := filetree.Locate(ref.Name)
	return fileEntry(ref, verbatim(stem(name)), formats.Ref{FS: fsys, Path: name})
}

func fileEntry(ref Ref, title locale.Message, file formats.Ref) Entry {
	return Entry{Ref: ref, Title: title, source: fileSource{}, file: file, needsIndex: file.NeedsIndex(ref.Deck)}
}

// folderSource is the game folder.
type folderSource struct{ formats.Folder }

func (f folderSource) entries(locale.Language) (entries []Entry) {
	for _, list := range f.Lists {
		entries = append(entries, fileEntry(Ref{Origin: Folder, Name: nameInFolder(list)}, verbatim(list.Name), list))
	}
	for _, deck := range f.Decks {
		title := verbatim(deck.Name)
		if deck.Name == "" {
			title = locale.NewMessage("sets.pictures")
		}
		ref := Ref{Origin: Folder, Name: listing.DisplayName(nameInFolder(deck)), Deck: true}
		entries = append(entries, fileEntry(ref, title, deck))
	}
	for _, entry := range entries[:len(f.Lists)] {
		if entry.file.IndexedPictures() > 1 { // A list with pictures serves as a deck too.
			entry.Ref.Deck = true
			entries = append(entries, entry)
		}
	}
	return entries
}

// nameInFolder keeps a subfolder's name from being read as one of a Ref's prefixes.
func nameInFolder(file formats.Ref) string {
	name, _ := file.RelativePath()
	if file.IsInIndex() {
		name += "/" + file.Name
	} else if file.IsSheet() {
		name += "/" + file.Sheet.Name
	}
	if Parse(name) != (Ref{Name: name}) {
		return "./" + name
	}
	return name
}

// TitleOf returns an item's name, or a default title if it has none. Release 1 did not name loose pictures,
// and a damaged file can lose its name.
func TitleOf(item library.Item) locale.Message {
	switch {
	case item.Name != "":
		return verbatim(item.Name)
	case item.Summary.IsDeck():
		return locale.NewMessage("library.my-pictures")
	}
	return locale.NewMessage("library.my-words")
}

// ListedTitleOf is TitleOf with what tells the item from others of the same name.
func ListedTitleOf(item library.Item) locale.Message {
	if item.Mark == "" {
		return TitleOf(item)
	}
	return verbatim(item.Name + " · " + item.Mark)
}

type librarySource struct{ *library.Library }

// entries has each folder before its sets. They all have the age of the newest of them, and so stay together.
func (l librarySource) entries(locale.Language) (entries []Entry) {
	items := l.Items()
	add := func(entry Entry, age int) {
		entry.source, entry.age = l, age
		if entry.Size > 0 {
			entries = append(entries, entry)
		}
		if !entry.Ref.Deck && entry.summary.Pictures > 1 { // A list with pictures serves as a deck too.
			entry.Ref.Deck = true
			entry.Size = entry.summary.Pictures
			entries = append(entries, entry)
		}
	}
	folderAges := map[string]int{}
	for i, item := range items {
		folderAges[item.Folder] = len(items) - i
		if item.Folder == "" {
			add(itemEntry(item), len(items)-i)
		}
	}
	for _, folder := range library.FoldersOf(items) {
		if whole := WholeFolder(folder); len(whole.items) > 1 {
			add(whole, folderAges[folder.Name])
		}
		for _, item := range folder.Items {
			add(itemEntry(item), folderAges[folder.Name])
		}
	}
	return entries
}

func itemEntry(item library.Item) Entry {
	return Entry{
		Ref:        InLibrary(item),
		Title:      ListedTitleOf(item),
		Sample:     item.First,
		Size:       item.Summary.Cards,
		hasNoWords: !item.Summary.HasPlayableWords(),
		summary:    &item.Summary,
	}
}

func (l librarySource) read(entry Entry, r *Reading) *cards.Set {
	set, err := l.Read(entry.Ref.Name)
	if !errors.Is(err, fs.ErrNotExist) { // A set that the user has deleted needs no message.
		r.report(nil, err)
	}
	return set
}

type linkSource struct{}

func (linkSource) read(entry Entry, r *Reading) *cards.Set {
	link, err := share.Decode(entry.Ref.WithoutDeckPrefix())
	r.report(nil, err)
	drawings.KeepOffline(link.Set.Cards)
	return &link.Set
}

// merged is several lists as one, in which a word stands only once.
type merged []Entry

func (m merged) read(entry Entry, r *Reading) *cards.Set {
	if len(m) == 1 {
		return m[0].source.read(m[0], r)
	}
	all := &cards.Set{Name: entry.Title.In(r.Language)}
	seen := map[string]bool{}
	var budget words.Budget
	var problems problem.Tally
	for i, part := range m {
		own := &Reading{
			Context:  r.Context,
			Language: r.Language,
			Progress: func(share float64) { r.Progress((float64(i) + share) / float64(len(m))) },
		}
		set := part.source.read(part, own)
		for _, err := range own.Problems {
			problems.Add(problem.From(part.file.Path, err))
		}
		if err := budget.Take(len(set.Cards), len(set.Columns), formats.TextBytes(*set)); err != nil {
			problems.Add(problem.Problem{File: part.file.Path, Cause: err})
			continue
		}
		if len(all.Cards) == 0 {
			all.Columns = slices.Clone(set.Columns)
		}
		for side := range all.Columns { // A column has no language if the lists disagree about it.
			if len(set.Cards) > 0 && side < len(set.Columns) &&
				set.Columns[side].Language != all.Columns[side].Language {
				all.Columns[side].Language = ""
			}
		}
		all.ThemeStarts = append(all.ThemeStarts, len(all.Cards))
		for _, card := range set.Cards {
			if key := words.Key(card.Text(cards.WordSide)); !seen[key] {
				seen[key] = true
				all.Cards = append(all.Cards, card)
			}
		}
	}
	r.report(problems.Problems(), nil)
	return all
}
