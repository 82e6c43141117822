package shelf

import (
	"context"
	"image"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"

	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/problem"
	"parlour/engine/library"
	"parlour/engine/locale"
	"parlour/engine/ui"
)

// Deck is a deck that has at least one picture.
type Deck struct {
	ID       string
	Title    locale.Message
	Pictures []*Picture
}

// Picture is a picture in a deck. A Gallery has its pixels.
type Picture struct {
	pictures.Picture
	// Broken is set, on the game loop, once it has failed to decode.
	Broken bool

	drawing  string // its name, if it is built in
	namesake int    // how many before it in the deck have its name
}

// Word is what the picture shows.
func (p *Picture) Word(language locale.Language) string {
	if p.drawing != "" {
		return language.Text("picture." + p.drawing)
	}
	return p.Name
}

// Title tells the picture from all others in its deck.
func (p *Picture) Title(language locale.Language) string {
	if p.namesake > 0 {
		return p.Name + " (" + strconv.Itoa(p.namesake+1) + ")"
	}
	return p.Word(language)
}

// IsWord reports whether the picture's name is worth guessing, and is its alone.
func (p *Picture) IsWord() bool { return p.drawing != "" || p.namesake == 0 && p.Picture.IsWord() }

// Decks is the decks on offer.
func (s *Shelf) Decks(language locale.Language) []ui.Option {
	return options(s.deckSources(), language)
}

// deckSources begins with the main deck, whose ID is "".
func (s *Shelf) deckSources() []source {
	sources := s.folderDecks()
	if len(sources) == 0 {
		sources = []source{{title: drawingsTitle}}
	} else if sources[0].id = ""; sources[0].ref.Name == "" {
		sources[0].title = locale.NewMessage("shelf.pictures")
	}
	s.mu.Lock()
	brought := s.broughtDecks
	s.mu.Unlock()
	return slices.Concat(sources, brought, s.inLibrary(library.Deck))
}

func (s *Shelf) folderDecks() (sources []source) {
	for _, ref := range s.folder.Decks {
		sources = append(sources, source{ref.Name, verbatim(ref.Name), ref})
	}
	return sources
}

// Bring offers a folder of pictures on the disk, and each of its subfolders, and
// returns the ID of the first of them.
func (s *Shelf) Bring(dir string) (id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	first, top := len(s.broughtDecks), onDisk(dir).ref
	for _, deck := range formats.DecksIn(top.FS, top.Path) {
		s.broughtDecks = append(s.broughtDecks, onDisk(filepath.Join(filepath.Dir(dir), deck.Path)))
	}
	return s.broughtDecks[first].id
}

// Deck reads a deck's headers, or the main deck's in its place if it cannot.
// Problems are returned only the first time. The deck is nil only if ctx is cancelled.
func (s *Shelf) Deck(ctx context.Context, id string, progress func(float64)) (*Deck, []error) {
	problems := s.Prepare()
	s.mu.Lock()
	deck := s.decks[id]
	s.mu.Unlock()
	if deck != nil {
		return deck, problems
	}

	offered := s.deckSources()
	found, ok := s.find(id, offered)
	var more []error
	if !ok {
		problems = append(problems, problem.New(id, "shelf.no-deck"))
	} else if found.ref.FS != nil {
		deck, more = readDeck(ctx, found, progress)
		problems = append(problems, more...)
	}
	switch {
	case deck == nil && id == "":
		deck = builtInDeck()
	case deck == nil:
		deck, more = s.Deck(ctx, "", progress)
		problems = append(problems, more...)
	}
	if ctx.Err() != nil {
		return nil, nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !slices.ContainsFunc(offered, func(s source) bool { return s.id == deck.ID }) {
		s.broughtDecks = append(s.broughtDecks, found)
	}
	s.decks[id], s.decks[deck.ID] = deck, deck
	return deck, problems
}

// readDeck gives nil if there is no picture.
func readDeck(ctx context.Context, from source, progress func(float64)) (*Deck, []error) {
	read, err := pictures.ReadDeck(ctx, from.ref.FS, from.ref.Path, progress)
	problems := Errors(read.Problems)
	switch {
	case err != nil:
		return nil, append(problems, err)
	case len(read.Pictures) == 0:
		return nil, append(problems, problem.New(from.ref.Path, "shelf.no-pictures"))
	}
	deck, named := &Deck{ID: from.id, Title: from.title}, map[string]int{}
	for _, picture := range read.Pictures {
		deck.Pictures = append(deck.Pictures, &Picture{Picture: picture, namesake: named[picture.Name]})
		named[picture.Name]++
	}
	return deck, problems
}

// Logo decodes a picture in the game folder. It may block.
func (s *Shelf) Logo(name string) (image.Image, error) {
	if s.folder.FS == nil {
		return nil, problem.Problem{File: name, Cause: fs.ErrNotExist}
	}
	picture, err := pictures.Read(s.folder.FS, formats.Find(s.folder.FS, name))
	if err != nil {
		return nil, err
	}
	return picture.Decode()
}
