package catalog

import (
	"io/fs"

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
		entries = append(entries, Entry{Ref: Ref{Origin: BuiltIn, Name: stem(file)}, Title: locale.NewMessage("list." + stem(file)), HasTranslations: true, source: b, file: formats.Ref{FS: assets.Content, Path: file}})
	}
	return append(entries, Entry{Ref: Ref{Origin: BuiltIn, Name: "drawings", Deck: true}, Title: locale.NewMessage("sets.drawings"), source: b})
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
	files, _ := assets.Content.ReadDir(drawingsDir) // It is built in.
	for _, file := range files {
		name := stem(file.Name())
		card := cards.Card{ID: cards.IDOf(file.Name()), Picture: &cards.Picture{File: cards.File{Name: file.Name()}, Label: name, Drawing: name}}
		for _, language := range locale.Languages {
			card.Texts = append(card.Texts, language.Translate("picture."+name))
		}
		set.Cards = append(set.Cards, card)
	}
	return set
}
