package catalog

// This file offers the built-in sets for grown-ups. They are no part of "All words".

import (
	"slices"
	"strings"

	"parlour/assets"
	"parlour/engine/cards"
	"parlour/engine/locale"
	"parlour/engine/problem"
)

// grownUpSet describes a set without its files, which a page does not have at its first screen.
type grownUpSet struct {
	name      string
	title     string // the key of its text
	cover     string
	kind      Kind
	size      int               // the same in each language
	languages []locale.Language // nil if it is in all of them
	files     []string          // one for each theme; nil if it is the one file of its own name
}

// grownUpSets returns the sets in the order of their tiles.
func grownUpSets() []grownUpSet {
	continents := []grownUpSet{
		{name: "capitals-europe", title: "sets.capitals-europe", cover: "hedgehog", kind: Capitals, size: 45},
		{name: "capitals-asia", title: "sets.capitals-asia", cover: "elephant", kind: Capitals, size: 43},
		{name: "capitals-africa", title: "sets.capitals-africa", cover: "giraffe", kind: Capitals, size: 51},
		{name: "capitals-americas", title: "sets.capitals-americas", cover: "cactus", kind: Capitals, size: 34},
		{name: "capitals-oceania", title: "sets.capitals-oceania", cover: "turtle", kind: Capitals, size: 13},
	}
	world := grownUpSet{name: "capitals", title: "sets.capitals", cover: "globe", kind: Capitals}
	for _, continent := range continents {
		world.size += continent.size
		world.files = append(world.files, continent.name)
	}
	// These two tell of a country's own life and sayings, so they are written anew for each language.
	written := []locale.Language{locale.English, "nb", "sv"}
	return append([]grownUpSet{
		{
			name:      "earlier-days",
			title:     "sets.earlier-days",
			cover:     "teapot",
			kind:      Memories,
			size:      64,
			languages: written,
		},
		{name: "go-together", title: "sets.go-together", cover: "key", kind: Pairs, size: 64, languages: written},
		world,
	}, continents...)
}

// grownUpEntries returns the sets that a language has.
func grownUpEntries(language locale.Language) (entries []Entry) {
	for _, set := range grownUpSets() {
		if !set.isIn(language) {
			continue
		}
		entries = append(entries, Entry{
			Ref:             Ref{Origin: BuiltIn, Name: set.name},
			Title:           locale.NewMessage(set.title),
			Cover:           set.cover,
			Size:            set.size,
			HasTranslations: true,
			source:          set,
			kind:            set.kind,
		})
	}
	return entries
}

func (g grownUpSet) isIn(language locale.Language) bool {
	return g.languages == nil || slices.Contains(g.languages, language)
}

// IsForGrownUps reports whether the set is one of the built-in ones for grown-ups.
func (e Entry) IsForGrownUps() bool {
	_, isForGrownUps := e.source.(grownUpSet)
	return isForGrownUps
}

// WithCarersSetsEarly moves the things from earlier days and the pairs up, to stand just after the first set.
func WithCarersSetsEarly(entries []Entry) []Entry {
	var early, others []Entry
	for i, entry := range entries {
		if i == 0 || entry.kind == Memories || entry.kind == Pairs {
			early = append(early, entry)
		} else {
			others = append(others, entry)
		}
	}
	return append(early, others...)
}

// Translations is the languages in which a built-in list can be asked for.
func (e Entry) Translations() []locale.Language {
	if set, isForGrownUps := e.source.(grownUpSet); isForGrownUps && set.languages != nil {
		return set.languages
	}
	return locale.Languages
}

// read takes English in place of a language that lacks the set, so that a setting or a saved game still finds it.
func (g grownUpSet) read(entry Entry, r *Reading) *cards.Set {
	language := r.Language
	if !g.isIn(language) {
		language = locale.English
	}
	files := g.files
	if files == nil {
		files = []string{g.name}
	}
	set := &cards.Set{Name: entry.Title.In(r.Language), Columns: columnsIn(language, 2)}
	for _, file := range files {
		data, err := assets.SetFile("sets/" + string(language) + "/" + file + ".tsv")
		if err != nil {
			r.report(nil, problem.New(set.Name, "sets.no-list"))
			return nil
		}
		set.ThemeStarts = append(set.ThemeStarts, len(set.Cards))
		for line := range strings.Lines(string(data)) {
			set.Cards = append(set.Cards, cardOfLine(line))
		}
	}
	return set
}

// cardOfLine reads a word, its hint, and perhaps a fact and a picture, with tabs between them.
func cardOfLine(line string) cards.Card {
	word, rest, _ := strings.Cut(strings.TrimSpace(line), "\t")
	hint, rest, _ := strings.Cut(rest, "\t")
	fact, picture, _ := strings.Cut(rest, "\t")
	card := textCard(word, hint)
	if fact != "" {
		card.Facts = []string{fact}
	}
	if picture != "" {
		card.Picture = cards.DrawingPicture(picture)
	}
	return card
}
