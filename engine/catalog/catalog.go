// Package catalog is every set on offer, wherever it comes from: built in, the
// game folder, the library, a path or a link.
package catalog

import (
	"context"
	"path/filepath"
	"slices"
	"sync"

	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/records/library"
)

// Entry is a set that is on offer, and has not been read.
type Entry struct {
	Ref   Ref
	Title locale.Message
	Cover string // the drawing that stands for a built-in set
	// Sample is a few cards, to show what a built-in set or one in the library is like.
	Sample []cards.Card
	Size   int // how many cards it has; 0 if that is not known
	// Matches says that its pairs are a picture and its text.
	Matches bool
	// HasTranslations is set for the built-in lists, of which each language has its own.
	HasTranslations bool

	source     source
	kind       Kind           // if it is not plain from the cards
	summary    *cards.Summary // if it is known before the set is read
	age        int            // 1 for the newest set in the library, and 0 for any outside it
	file       formats.Ref    // for the sources that read files
	items      []library.Item // of several sets that are played together
	hasNoWords bool           // it is known to have none that can be found letter by letter
	needsIndex bool           // its file is part of an export, whose index adds to it
	isTheme    bool           // it is one of the themed picture sets
}

// Set is a set that has been read. It has at least one card.
type Set struct {
	Entry
	*cards.Set
	// Summary is computed at most once, and only when called, since that is slow for a very large list.
	Summary func() cards.Summary

	parts []Part // nil unless it is several sets
}

func (s *Set) count() cards.Summary {
	summary := s.Set.Summary()
	if s.hasNoWords { // A single letter would count as a word.
		clear(summary.Playable)
	}
	return summary
}

// source is one origin of sets.
type source interface {
	// read may block. It returns nil, or an empty set, if nothing is usable.
	read(entry Entry, r *Reading) *cards.Set
}

// Reading is one request for a set, and what went wrong on the way.
type Reading struct {
	Context  context.Context
	Language locale.Language // for the built-in sets
	Progress func(share float64)
	Problems []error
}

// Catalog is safe for concurrent use.
type Catalog struct {
	folder  folderSource
	library librarySource

	mu              sync.Mutex
	brought         []Entry // sets opened by a flag, a link or a path, which stay on offer
	read            map[readKey]*cards.Set
	large           readKey // the one large set among those read
	pendingProblems []error // problems found outside Read, which the next Read reports
	reported        map[string]bool
}

type readKey struct {
	ref      Ref
	language locale.Language
}

// New is the catalog for a game folder, which may be empty, and a library.
func New(folder formats.Folder, library *library.Library) *Catalog {
	return &Catalog{
		folder:   folderSource{folder},
		library:  librarySource{library},
		read:     map[readKey]*cards.Set{},
		reported: map[string]bool{},
	}
}

// verbatim is a user's own title, which is the same in every language.
func verbatim(title string) locale.Message { return locale.NewMessage("verbatim", title) }

// ofKind returns only the decks among the entries if deck is set, and otherwise only the lists.
func ofKind(deck bool, entries []Entry) []Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.Ref.Deck != deck })
}

// defaultEntries is the game folder's lists or decks, or else the built-in ones that they would replace.
// Pictures replace them only from CardImages, since a logo alone would leave nothing to play with.
func (c *Catalog) defaultEntries(deck bool, language locale.Language) []Entry {
	entries := ofKind(deck, c.folder.entries(language))
	isExported := slices.ContainsFunc(entries, func(e Entry) bool { return e.needsIndex })
	if len(entries) > 0 && (!deck || c.folder.HasCards || isExported) {
		return entries
	}
	return append(ofKind(deck, builtIn{}.entries(language)), entries...)
}

// userEntries returns the lists or decks that the user has added, including those in the library.
func (c *Catalog) userEntries(deck bool) []Entry {
	c.mu.Lock()
	defer c.mu.Unlock()
	return ofKind(deck, slices.Concat(c.brought, c.library.entries("")))
}

// Lists is the word lists on offer. The first is the main one.
func (c *Catalog) Lists(language locale.Language) []Entry {
	own := c.defaultEntries(false, language)
	parts := slices.DeleteFunc(slices.Clone(own), func(e Entry) bool { return e.hasNoWords || e.IsForGrownUps() })
	all := Entry{
		Title:           locale.NewMessage("sets.all-words"),
		Sample:          own[0].Sample,
		source:          merged(withWholeWorkbooks(parts)),
		HasTranslations: own[0].HasTranslations,
	}
	added := c.userEntries(false)
	if len(added) > 0 { // Those are not part of it.
		all.Title = locale.NewMessage("sets.mixed-words")
	}
	if all.IsBuiltIn() {
		all.Cover = "book"
	}
	for _, part := range parts { // No word is in two built-in lists, and the size of any other is not known.
		all.Size += part.Size
	}
	if len(own) == 1 {
		all.Title = own[0].Title
		own = nil
	}
	return slices.Concat([]Entry{all}, added, own)
}

// Decks is the decks on offer. The first is the main one.
func (c *Catalog) Decks() []Entry {
	own := c.defaultEntries(true, "")
	own[0].Ref = Ref{Deck: true}
	return slices.Concat(own, c.userEntries(true))
}

// All returns every set that may have words: the lists, and then the decks. The decks get titles that
// distinguish them from lists.
func (c *Catalog) All(language locale.Language) []Entry {
	all := c.Lists(language)
	for _, deck := range c.Decks() {
		deck.Title = deck.TitleAmongLists()
		if !deck.file.IsNameless() && !deck.hasNoWords {
			all = append(all, deck)
		}
	}
	return all
}

// EntriesForSpelling returns the entries of All whose words can be guessed letter by letter.
func (c *Catalog) EntriesForSpelling(language locale.Language) []Entry {
	return slices.DeleteFunc(c.All(language), func(e Entry) bool { return e.hasNoWords })
}

// TitleAmongLists is the title where both lists and decks are offered.
func (e Entry) TitleAmongLists() locale.Message {
	if e.Ref.Deck && e.Title.Key == "verbatim" {
		return locale.NewMessage("sets.picture-names", e.Title)
	}
	return e.Title
}

// AddPictureFolder offers a folder of pictures on the disk, and each of its subfolders, and returns the first of them.
func (c *Catalog) AddPictureFolder(dir string) Ref {
	top := diskEntry(OnDisk(dir, true))
	var refs []Ref
	folder := formats.IndexDecks(top.file.FS, top.file.Path)
	for _, deck := range folder.Decks {
		ref := OnDisk(filepath.Join(filepath.Dir(top.Ref.Name), deck.Path), true)
		refs = append(refs, ref)
		c.offer(fileEntry(ref, verbatim(stem(deck.Path)), deck))
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pendingProblems = problem.Errors(folder.Problems())
	return refs[0]
}

func (c *Catalog) offer(entry Entry) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !slices.ContainsFunc(c.brought, func(e Entry) bool { return e.Ref == entry.Ref }) {
		c.brought = append(c.brought, entry)
	}
}

// Read reads a set, and may block. It returns nil if there is none that can be
// used, or the reading is cancelled. A problem is reported only the first time.
func (c *Catalog) Read(ref Ref, r *Reading) *Set {
	fresh := &Reading{Context: r.Context, Language: r.Language, Progress: r.Progress, Problems: c.library.Prepare()}
	if fresh.Progress == nil {
		fresh.Progress = func(float64) {}
	}
	if asked := locale.Language(ref.Sides.Asked); slices.Contains(locale.Languages, asked) {
		fresh.Language = asked
	}
	set := c.find(ref.WithoutSides(), fresh)
	if set != nil {
		set.Ref.Sides = ref.Sides
		set.Summary = sync.OnceValue(set.count)
	}
	if r.Context.Err() != nil {
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, each := range slices.Concat(fresh.Problems, c.pendingProblems) {
		if !c.reported[each.Error()] {
			c.reported[each.Error()] = true
			r.Problems = append(r.Problems, each)
		}
	}
	return set
}

// ReadOrMain is Read, with the main set in place of one that cannot be used, and
// the built-in one in place of that. It returns nil only if the reading is cancelled.
func (c *Catalog) ReadOrMain(ref Ref, r *Reading) *Set {
	if set := c.Read(ref, r); set != nil {
		return set
	}
	if !ref.IsMain() {
		return c.ReadOrMain(Ref{Deck: ref.Deck}, r)
	}
	return c.ReadBuiltIn(ref, r)
}

// ReadBuiltIn is Read as if there were no game folder.
func (c *Catalog) ReadBuiltIn(ref Ref, r *Reading) *Set {
	return New(formats.Folder{}, c.library.Library).Read(ref, r)
}

func (c *Catalog) find(ref Ref, r *Reading) *Set {
	entry, found := c.resolve(ref, r)
	if !found {
		return nil
	}
	if entry.Ref.IsTogether() {
		return c.readTogether(entry, r)
	}
	key := readKey{ref: entry.Ref}
	if entry.Ref.Origin == BuiltIn || entry.Ref.IsMain() {
		key.language = r.Language
	}
	c.mu.Lock()
	set := c.read[key]
	c.mu.Unlock()
	if set == nil {
		set = entry.source.read(entry, r)
	}
	if set == nil || len(set.Cards) == 0 || r.Context.Err() != nil {
		return nil
	}
	if entry.Ref.Origin == Library { // It may be changed at any time.
		entry.Title = TitleOf(library.Item{Name: set.Name, Summary: set.Summary()})
		return &Set{Entry: entry, Set: set}
	}
	if entry.Ref.Origin == Link {
		entry.Title = verbatim(set.Name)
	}
	if entry.Ref.Origin != BuiltIn && entry.Ref.Origin != Folder && !entry.Ref.IsMain() {
		c.offer(entry)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if formats.IsLarge(*set) {
		delete(c.read, c.large)
		c.large = key
	}
	c.read[key] = set
	return &Set{Entry: entry, Set: set}
}
