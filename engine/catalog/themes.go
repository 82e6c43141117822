package catalog

import (
	"slices"
	"strings"
	"sync"

	"parlour/assets"
	"parlour/engine/cards"
	"parlour/engine/locale"
)

// theme is a built-in deck of ordinary things, with their words in every language.
type theme struct {
	name     string
	pictures []string
}

var themes = sync.OnceValue(func() (all []theme) {
	for line := range strings.Lines(assets.Themes) {
		fields := strings.Fields(line)
		all = append(all, theme{name: fields[0], pictures: fields[1:]})
	}
	return all
})

// themedDecks describes the themes without reading them, so that offering them fetches no emoji and no language.
func themedDecks() (entries []Entry) {
	for _, theme := range themes() {
		size := len(theme.pictures)
		texts := slices.Repeat([]int{size}, len(locale.Languages))
		entries = append(entries, Entry{
			Ref:     Ref{Origin: BuiltIn, Name: theme.name, Deck: true},
			Title:   locale.NewMessage("theme." + theme.name),
			Cover:   theme.pictures[0],
			Sample:  namedPictures(theme.pictures[:sampleSize], locale.Language.Picture).Cards,
			Size:    size,
			source:  builtIn{func(locale.Language) cards.Set { return namedPictures(theme.pictures, pictureWord) }},
			summary: &cards.Summary{Cards: size, Pictures: size, Texts: texts, Deck: true},
			isTheme: true,
		})
	}
	return entries
}

// themesLast keeps the many themes from pushing the other sets off the first page.
func themesLast(entries []Entry) []Entry {
	var others, themed []Entry
	for _, entry := range entries {
		if entry.isTheme {
			themed = append(themed, entry)
		} else {
			others = append(others, entry)
		}
	}
	return append(others, themed...)
}

// pictureWords holds the result of PictureWords for each language.
var pictureWords sync.Map

// PictureWords is a language's everyday word for each picture of the themes, by the picture's name. The map is
// shared, and must not be changed. It may block, since a page fetches the language.
func PictureWords(language locale.Language) map[string]string {
	if known, found := pictureWords.Load(language); found {
		return known.(map[string]string)
	}
	words := map[string]string{}
	for _, drawing := range DrawingNames() {
		words[drawing] = language.Picture(drawing)
	}
	for line := range strings.Lines(assets.Language(string(language))["emoji.txt"]) {
		picture, word, _ := strings.Cut(strings.TrimSpace(line), "\t")
		words[picture] = word
	}
	pictureWords.Store(language, words)
	return words
}

func pictureWord(language locale.Language, picture string) string {
	return PictureWords(language)[picture]
}

// themesOfLists says where each built-in list finds its pictures. Looking further would give a word the picture
// of another meaning, such as an animal for the computer's mouse.
var themesOfLists = map[string][]string{
	"animals":     {"farm-and-forest", "wild-animals", "sea-and-bugs"},
	"body":        {"body-and-feelings", "things-to-wear"},
	"fairy-tales": {"make-believe", "farm-and-forest"},
	"food":        {"fruit-and-vegetables", "food-and-drink"},
	"home":        {"at-home", "tools-and-things"},
	"jobs":        {"people-and-jobs"},
	"nature":      {"nature-and-weather"},
	"school":      {"at-school", "tools-and-things", "people-and-jobs"},
	"sports":      {"play-and-music"},
	"travel":      {"on-the-move", "in-town", "nature-and-weather"},
}

// illustrate gives a picture to each word of a built-in list that has one.
func illustrate(list *cards.Set, name string, language locale.Language) {
	pictures := map[string]string{}
	for _, theme := range themes() {
		if slices.Contains(themesOfLists[name], theme.name) {
			for _, picture := range theme.pictures {
				pictures[pictureWord(language, picture)] = picture
			}
		}
	}
	for i, card := range list.Cards {
		if picture, found := pictures[card.Text(cards.WordSide)]; found {
			list.Cards[i].Picture = cards.DrawingPicture(picture)
		}
	}
}
