package catalog

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"parlour/assets"
	"parlour/engine/cards"
	"parlour/engine/drawings"
	"parlour/engine/filetree"
	"parlour/engine/formats"
	"parlour/engine/locale"
)

// sampleSize is how many cards a built-in set shows of itself.
const sampleSize = 3

// builtIn is a set that comes with the program. Without makeSet it is a list in a file.
type builtIn struct {
	makeSet func(locale.Language) cards.Set
}

// builtInEntries holds each language's entries, which a dialog asks for with every frame.
var builtInEntries sync.Map

func (builtIn) entries(language locale.Language) []Entry {
	entries, known := builtInEntries.Load(language)
	if !known {
		all := slices.Concat(
			themedLists(language),
			drawnDecks(),
			generatedSets(language),
			grownUpEntries(language),
			themedDecks(),
		)
		entries, _ = builtInEntries.LoadOrStore(language, all)
	}
	return slices.Clone(entries.([]Entry))
}

// covers is the drawing that stands for each built-in list.
var covers = map[string]string{
	"animals": "lion", "body": "hand", "fairy-tales": "frog", "food": "pizza", "home": "house",
	"jobs": "tractor", "nature": "tree", "school": "scissors", "sports": "bicycle", "travel": "airplane",
}

func themedLists(language locale.Language) (entries []Entry) {
	files := assets.Language(string(language))
	for _, file := range slices.Sorted(maps.Keys(files)) {
		if !strings.HasPrefix(file, "words/") {
			continue
		}
		entry := Entry{
			Ref:             Ref{Origin: BuiltIn, Name: stem(file)},
			Title:           locale.NewMessage("list." + stem(file)),
			Cover:           covers[stem(file)],
			HasTranslations: true,
			source:          builtIn{},
			file:            formats.Ref{FS: filetree.OneFile(file, []byte(files[file])), Path: file},
		}
		for line := range strings.Lines(files[file]) { // A test checks that each is a word, a tab and a hint.
			entry.Size++
			if entry.Size <= sampleSize {
				texts := strings.Split(strings.TrimSpace(line), "\t")
				entry.Sample = append(entry.Sample, cards.Card{ID: cards.IDOf(texts...), Texts: texts})
			}
		}
		entries = append(entries, entry)
	}
	if len(entries) == 0 && language != locale.English { // The browser could not fetch this language's lists.
		return themedLists(locale.English)
	}
	return entries
}

// deckFolders is where the drawings lie in CardImages. The first is the main deck.
var deckFolders = []struct{ name, folder, title, cover string }{
	{"drawings", "", "sets.drawings", "owl"},
	{"classroom", "classroom", "sets.classroom", "backpack"},
	{"clothes-and-body", "clothes-and-body", "sets.clothes-and-body", "t-shirt"},
}

// FirstPictures is a small deck of our own drawings, which needs nothing fetched.
var FirstPictures = Ref{Origin: BuiltIn, Name: "classroom", Deck: true}

func drawnDecks() (entries []Entry) {
	for _, deck := range deckFolders {
		entry := Entry{Ref: Ref{Name: deck.name, Deck: true}, Title: locale.NewMessage(deck.title), Cover: deck.cover}
		makeSet := func(locale.Language) cards.Set {
			return namedPictures(drawings.InDeck(deck.folder), locale.Language.Picture)
		}
		entries = append(entries, entry.madeBy(makeSet, locale.English))
	}
	return entries
}

// madeBy completes the entry of a built-in set whose cards a function makes.
func (e Entry) madeBy(makeSet func(locale.Language) cards.Set, language locale.Language) Entry {
	set := makeSet(language)
	all := set.Cards
	e.summary = new(set.Summary())
	if e.hasNoWords {
		clear(e.summary.Playable)
	}
	e.Ref.Origin = BuiltIn
	e.source = builtIn{makeSet}
	e.Size = len(all)
	e.Sample = slices.Clone(all[:min(len(all), sampleSize)])
	return e
}

// BuiltIns is the sets that come with the program, the decks first and the themes last.
func BuiltIns(language locale.Language) []Entry {
	entries := builtIn{}.entries(language)
	return themesLast(slices.Concat(ofKind(true, entries), ofKind(false, entries)))
}

// DrawingNames returns the built-in pictures that can be picked, the main deck's first. Dots and clock faces
// are not among them.
func DrawingNames() (names []string) {
	for _, deck := range deckFolders {
		names = append(names, drawings.InDeck(deck.folder)...)
	}
	return names
}

func drawingCard(name string, texts ...string) cards.Card {
	return cards.Card{ID: cards.IDOf(name + ".png"), Texts: texts, Picture: cards.DrawingPicture(name)}
}

func (b builtIn) read(entry Entry, r *Reading) *cards.Set {
	if b.makeSet != nil {
		set := b.makeSet(r.Language)
		set.Name = entry.Title.In(r.Language)
		return &set
	}
	// The list is known to be right, even if its first word looks like a title, as the French "mot" does.
	set := fileSource{}.read(entry, &Reading{Context: r.Context, Language: r.Language, Progress: r.Progress})
	for i := range set.Columns {
		set.Columns[i].Language = string(r.Language)
	}
	illustrate(set, entry.Ref.Name, r.Language)
	return set
}

// IsBuiltIn reports whether the set comes with the program.
func (e Entry) IsBuiltIn() bool {
	if parts, isMerged := e.source.(merged); isMerged && len(parts) > 0 {
		return parts[0].IsBuiltIn()
	}
	_, isBuiltIn := e.source.(builtIn)
	return isBuiltIn || e.IsForGrownUps()
}

// namedPictures is a deck with a column for each language.
func namedPictures(pictures []string, wordFor func(locale.Language, string) string) cards.Set {
	set := cards.Set{Deck: true}
	for _, language := range locale.Languages {
		set.Columns = append(set.Columns, cards.Column{Language: string(language)})
	}
	for _, name := range pictures {
		card := drawingCard(name)
		for _, language := range locale.Languages {
			card.Texts = append(card.Texts, wordFor(language, name))
		}
		set.Cards = append(set.Cards, card)
	}
	return set
}
