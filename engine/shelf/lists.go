package shelf

import (
	"context"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"parlour/assets"
	"parlour/engine/formats"
	"parlour/engine/formats/problem"
	"parlour/engine/formats/share"
	"parlour/engine/formats/words"
	"parlour/engine/library"
	"parlour/engine/locale"
	"parlour/engine/rules/hangman"
	"parlour/engine/ui"
)

// List is a word list that has at least one word.
type List struct {
	ID       string
	Title    locale.Message
	Entries  []words.Entry
	Pictures []*Picture // one for each entry, if the words are a deck's names
	Keys     []rune     // the keyboard that plays it
	// Hinted is the entries that can be pairs of word and hint: no two share a text.
	Hinted func() []words.Entry
}

type listKey struct {
	id       string
	language locale.Language
}

// Lists is the word lists on offer.
func (s *Shelf) Lists(language locale.Language) []ui.Option {
	return options(s.listSources(language), language)
}

// ListsAndDecks is Lists, and then each deck as a list of its pictures' names.
func (s *Shelf) ListsAndDecks(language locale.Language) []ui.Option {
	offered := s.Lists(language)
	for _, deck := range s.deckSources() {
		offered = append(offered, ui.Option{ID: OfPictures + deck.id, Label: namesOf(deck.title).In(language)})
	}
	return offered
}

func namesOf(deck locale.Message) locale.Message {
	if deck.Key != "verbatim" {
		return deck
	}
	return locale.NewMessage("shelf.picture-names", deck)
}

func (s *Shelf) listSources(language locale.Language) []source {
	own := s.folderLists()
	if len(own) == 0 {
		own = builtInLists(language)
	}
	all := source{title: locale.NewMessage("shelf.all-words")}
	if len(own) == 1 {
		all.title, own = own[0].title, nil
	}
	s.mu.Lock()
	brought := s.broughtLists
	s.mu.Unlock()
	return slices.Concat([]source{all}, brought, s.inLibrary(library.List), own)
}

func (s *Shelf) folderLists() (sources []source) {
	for _, ref := range s.folder.Lists {
		_, id, _ := strings.Cut(ref.Path, "/")
		sources = append(sources, source{id, verbatim(ref.Name), ref})
	}
	return sources
}

func builtInLists(language locale.Language) (sources []source) {
	files, _ := fs.Glob(assets.Content, "Words/"+string(language)+"/*.txt") // The pattern is sound.
	for _, file := range files {
		sources = append(sources, source{stem(file), locale.NewMessage("list." + stem(file)), formats.Ref{FS: assets.Content, Path: file}})
	}
	return sources
}

// List reads a list, or the default in its place if it cannot. Problems are
// returned only the first time. The list is nil only if ctx is cancelled.
func (s *Shelf) List(ctx context.Context, id string, language locale.Language, progress func(float64)) (*List, []error) {
	problems := s.Prepare()
	s.mu.Lock()
	list := s.lists[listKey{id, language}]
	if list == nil {
		list = s.lists[listKey{id, ""}]
	}
	s.mu.Unlock()
	if list != nil {
		return list, problems
	}

	r := listReader{ctx: ctx, language: language, progress: progress, list: &List{ID: id}, problems: problems}
	s.readList(&r)
	if ctx.Err() != nil {
		return nil, nil
	}
	if len(r.list.Entries) == 0 {
		fallback, more := s.List(ctx, "", language, progress)
		if fallback == nil {
			return nil, nil
		}
		r.list, r.problems, r.translated = fallback, append(r.problems, more...), true
	} else {
		r.finish()
	}
	if !r.translated {
		language = ""
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lists[listKey{id, language}], s.lists[listKey{r.list.ID, language}] = r.list, r.list
	return r.list, r.problems
}

func (s *Shelf) readList(r *listReader) {
	id, offered := r.list.ID, s.listSources(r.language)
	switch deckID, isDeck := strings.CutPrefix(id, OfPictures); {
	case id == "":
		r.list.Title = offered[0].title
		if r.read(s.folderLists()...); len(r.list.Entries) == 0 {
			r.list.Title = locale.NewMessage("shelf.all-words")
			r.read(builtInLists(r.language)...)
		}
		return
	case isDeck:
		if deck, problems := s.Deck(r.ctx, deckID, r.progress); deck != nil {
			r.problems = append(r.problems, problems...)
			r.name(deck)
		}
		return
	case strings.HasPrefix(id, share.Prefix):
		name, entries, err := share.Decode(id)
		if r.list.Title, r.list.Entries = verbatim(name), entries; err != nil {
			r.problems = append(r.problems, err)
		}
	default:
		found, ok := s.find(id, slices.Concat(offered[1:], s.folderLists(), builtInLists(r.language)))
		if !ok {
			r.problems = append(r.problems, problem.New(id, "shelf.no-list"))
			return
		}
		r.list.ID, r.list.Title = found.id, found.title
		r.read(found)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(r.list.Entries) > 0 && !slices.ContainsFunc(slices.Concat(offered, s.broughtLists), func(s source) bool { return s.id == r.list.ID }) {
		s.broughtLists = append(s.broughtLists, source{id: r.list.ID, title: r.list.Title})
	}
}

// listReader gathers one List.
type listReader struct {
	ctx        context.Context
	language   locale.Language
	progress   func(float64)
	list       *List
	translated bool // the words are built in, and so depend on the language
	problems   []error
}

func (r *listReader) read(sources ...source) {
	seen := map[string]bool{}
	for i, source := range sources {
		list, err := words.Read(r.ctx, source.ref.FS, source.ref.Path, words.Options{Progress: func(share float64) {
			r.progress((float64(i) + share) / float64(len(sources)))
		}})
		if r.problems = append(r.problems, Errors(list.Problems)...); err != nil {
			r.problems = append(r.problems, err)
		}
		r.translated = r.translated || source.title.Key != "verbatim"
		if len(sources) == 1 {
			r.list.Entries = list.Entries
			return
		}
		for _, entry := range list.Entries {
			if key := words.Key(entry.Word); !seen[key] {
				seen[key] = true
				r.list.Entries = append(r.list.Entries, entry)
			}
		}
	}
}

// name makes a list of the names of a deck's pictures.
func (r *listReader) name(deck *Deck) {
	r.list.ID, r.list.Title = OfPictures+deck.ID, namesOf(deck.Title)
	seen := map[string]bool{}
	for _, picture := range deck.Pictures {
		r.translated = r.translated || picture.drawing != ""
		entry, err := words.NewEntry(picture.Word(r.language), "")
		if key := words.Key(entry.Word); err == nil && picture.IsWord() && !seen[key] {
			seen[key] = true
			r.list.Entries, r.list.Pictures = append(r.list.Entries, entry), append(r.list.Pictures, picture)
		}
	}
	if len(r.list.Entries) == 0 {
		r.problems = append(r.problems, problem.New(deck.Title.In(r.language), "shelf.no-names"))
	}
}

func (r *listReader) finish() {
	own, entries := "", r.list.Entries
	if r.translated {
		own = r.language.Text("language.own-letters")
	}
	r.list.Keys = hangman.Keyboard(func(yield func(string) bool) {
		for _, entry := range entries {
			if !yield(entry.Word) {
				return
			}
		}
	}, own)
	r.list.Hinted = sync.OnceValue(func() []words.Entry { return Hinted(entries) })
}

// Hinted is the entries that can be pairs of word and hint. Two cards that read
// the same, and yet are no pair, would be unfair.
func Hinted(entries []words.Entry) (hinted []words.Entry) {
	seen := map[string]bool{}
	for _, entry := range entries {
		if entry.Hint == "" {
			continue
		}
		if word, hint := words.Key(entry.Word), words.Key(entry.Hint); !seen[word] && !seen[hint] {
			seen[word], seen[hint] = true, true
			hinted = append(hinted, entry)
		}
	}
	return hinted
}
