package suggest

import (
	"cmp"
	"slices"
	"strings"

	"parlour/engine/catalog"
	"parlour/engine/drawings"
	"parlour/engine/emoji"
	"parlour/engine/locale"
)

// Index searches all pictures by their words in every language.
type Index struct {
	user      locale.Language
	pictures  []string
	languages []*vocabulary // the user's is first
	entries   map[string]emoji.Entry
}

// NewIndex loads the words. If some cannot be had, it returns the error with an index of the rest.
func NewIndex(user locale.Language) (*Index, error) {
	entries, failure := emoji.Words(string(user))
	index := &Index{user: user, pictures: catalog.DrawingNames(), entries: entries}
	if failure == nil {
		index.pictures = append(index.pictures, emoji.All()...)
		for count := 1; count <= countedInWords; count++ {
			index.pictures = append(index.pictures, drawings.Dots(count))
		}
	}
	others := slices.DeleteFunc(slices.Clone(locale.Languages), func(l locale.Language) bool { return l == user })
	for _, language := range slices.Insert(others, 0, user) {
		words, err := loadVocabulary(string(language))
		failure = cmp.Or(failure, err)
		index.languages = append(index.languages, words)
	}
	return index, failure
}

// countedInWords is the highest number in the table of first words.
const countedInWords = 10

// Label is what a picture is called in the user's language.
func (x *Index) Label(picture string) string {
	label := cmp.Or(x.entries[picture].Name, x.user.Picture(picture))
	if names := x.languages[0].names[picture]; label == "" && len(names) > 0 {
		return names[0]
	}
	return cmp.Or(label, picture)
}

// Browse returns every picture. Those that match any of the texts come first.
func (x *Index) Browse(texts []string) []string {
	ranks := map[string]int{}
	for _, text := range texts {
		x.rank(text, ranks)
	}
	return x.sorted(slices.Clone(x.pictures), ranks)
}

// Search returns the pictures that match a text, the best first.
func (x *Index) Search(text string) []string {
	ranks := map[string]int{}
	x.rank(text, ranks)
	return x.sorted(slices.DeleteFunc(slices.Clone(x.pictures), func(p string) bool { return ranks[p] == 0 }), ranks)
}

func (x *Index) sorted(pictures []string, ranks map[string]int) []string {
	slices.SortStableFunc(pictures, func(a, b string) int { return ranks[b] - ranks[a] })
	return pictures
}

// How well a picture matches. A later one is better.
const (
	startOfKeyword = iota + 1
	startOfName
	wholeKeyword
	wholeName
)

// rank raises the ranks of the pictures that match a text.
func (x *Index) rank(text string, ranks map[string]int) {
	if name, ok := emoji.Name(text); ok {
		ranks[name] = wholeName
		return
	}
	for i, v := range x.languages {
		raise := func(picture string, rank int) {
			rank *= 3
			if i == 0 { // The user's language gains more than one step, and less than two.
				rank += 4
			}
			ranks[picture] = max(ranks[picture], rank)
		}
		for _, each := range v.grammar.terms(text) {
			v.eachMatch(each.text, raise)
		}
	}
}

func (v *vocabulary) eachMatch(word string, found func(picture string, rank int)) {
	laterWord := " " + word
	for picture, names := range v.names {
		for _, name := range names {
			if name == word {
				found(picture, wholeName)
			} else if strings.HasPrefix(name, word) || strings.Contains(name, laterWord) {
				found(picture, startOfName)
			}
		}
	}
	for keyword, pictures := range v.keywords {
		if !strings.HasPrefix(keyword, word) {
			continue
		}
		rank := startOfKeyword
		if keyword == word {
			rank = wholeKeyword
		}
		for _, picture := range pictures {
			found(picture, rank)
		}
	}
}
