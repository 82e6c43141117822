package catalog

import (
	"io/fs"
	"slices"

	"parlour/assets"
	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/locale"
)

const drawingsDir = "CardImages"

// builtIn is the lists in each language, and the drawings.
type builtIn struct{}

func (b builtIn) entries(language locale.Language) (entries []Entry) {
	files, _ := fs.Glob(assets.Content, "Words/"+string(language)+"/*.txt") // The pattern is sound.
	for _, file := range files {
		entries = append(entries, Entry{
			Ref: Ref{Origin: BuiltIn, Name: stem(file)}, Title: locale.NewMessage("list." + stem(file)), Cover: covers[stem(file)],
			HasTranslations: true, source: b, file: formats.Ref{FS: assets.Content, Path: file},
		})
	}
	return append(entries, Entry{Ref: Ref{Origin: BuiltIn, Name: "drawings", Deck: true}, Title: locale.NewMessage("sets.drawings"), Cover: "owl", source: b})
}

// covers is the drawing that stands for each built-in list.
var covers = map[string]string{
	"animals": "lion", "body": "snowman", "fairy-tales": "frog", "food": "pizza", "home": "house",
	"jobs": "tractor", "nature": "tree", "school": "scissors", "sports": "bicycle", "travel": "airplane",
}

// BuiltIns is the sets that come with the program, the decks first.
func BuiltIns(language locale.Language) []Entry {
	entries := builtIn{}.entries(language)
	return slices.Concat(only(true, entries), only(false, entries))
}

// DrawingNames is the names of the built-in pictures.
func DrawingNames() (names []string) {
	files, _ := assets.Content.ReadDir(drawingsDir) // It is built in.
	for _, file := range files {
		names = append(names, stem(file.Name()))
	}
	return names
}

// DrawingPicture is a built-in picture, for a card.
func DrawingPicture(name string) *cards.Picture {
	return &cards.Picture{File: cards.File{Name: name + ".png"}, Label: name, Drawing: name}
}

func (builtIn) read(entry Entry, r *Reading) *cards.Set {
	if entry.Ref.Deck {
		return drawings(entry.Title.In(r.Language))
	}
	set := fileSource{}.read(entry, r)
	for i := range set.Columns {
		set.Columns[i].Language = string(r.Language)
	}
	return set
}

// IsBuiltIn reports whether the set comes with the program.
func (e Entry) IsBuiltIn() bool {
	if parts, isMerged := e.source.(merged); isMerged && len(parts) > 0 {
		return parts[0].IsBuiltIn()
	}
	_, isBuiltIn := e.source.(builtIn)
	return isBuiltIn
}

// drawings has a column for each language.
func drawings(title string) *cards.Set {
	set := &cards.Set{Name: title, Deck: true}
	for _, language := range locale.Languages {
		set.Columns = append(set.Columns, cards.Column{Language: string(language)})
	}
	for _, name := range DrawingNames() {
		card := cards.Card{ID: cards.IDOf(name + ".png"), Picture: DrawingPicture(name)}
		for _, language := range locale.Languages {
			card.Texts = append(card.Texts, language.Translate("picture."+name))
		}
		set.Cards = append(set.Cards, card)
	}
	return set
}
