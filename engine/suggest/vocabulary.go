package suggest

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"parlour/engine/catalog"
	"parlour/engine/emoji"
	"parlour/engine/locale"
)

// firstWords is a model-written table of common words that CLDR names otherwise. A row whose English begins with
// "to" has verbs.
//
//go:embed first-words.txt
var firstWords string

// source is where a word was found. An earlier one is better.
type source int

const (
	fromDrawing source = iota
	fromName
	fromKeyword
	// fromAssociation is a keyword of one picture that is no part of its name. It is as often "stubborn" for the
	// donkey as "steak" for the meat, so it counts only if another column agrees.
	fromAssociation
)

type match struct {
	picture string
	source  source
}

// vocabulary is the pictures' words in one language, folded.
type vocabulary struct {
	grammar  grammar
	matches  map[string]match // an abstract word has one with no picture
	verbs    map[string]string
	names    map[string][]string // by picture
	keywords map[string][]string // the pictures that have each
}

var vocabularies sync.Map

// loadVocabulary may block. If the emoji's words cannot be had, it returns the rest with the error.
func loadVocabulary(language string) (*vocabulary, error) {
	if known, ok := vocabularies.Load(language); ok {
		return known.(*vocabulary), nil
	}
	v := &vocabulary{
		grammar:  grammars[language],
		matches:  map[string]match{},
		verbs:    map[string]string{},
		names:    map[string][]string{},
		keywords: map[string][]string{},
	}
	for _, drawing := range catalog.DrawingNames() {
		v.addName(locale.Language(language).Picture(drawing), match{drawing, fromDrawing})
	}
	v.addFirstWords(language)
	for word := range strings.FieldsSeq(v.grammar.abstract) {
		v.add(v.grammar.term(word).text, match{})
	}
	entries, err := emoji.Words(language)
	if err != nil {
		return v, err
	}
	v.addEmoji(entries, catalog.PictureWords(locale.Language(language)))
	vocabularies.Store(language, v)
	return v, nil
}

// add gives a word a picture, unless it has one.
func (v *vocabulary) add(word string, m match) {
	if _, isTaken := v.matches[word]; !isTaken && word != "" {
		v.matches[word] = m
	}
}

func (v *vocabulary) addName(name string, m match) {
	word := v.grammar.term(brackets.ReplaceAllString(name, "")).text
	v.add(word, m)
	v.names[m.picture] = append(v.names[m.picture], word)
}

func (v *vocabulary) addFirstWords(language string) {
	rows := strings.Split(strings.TrimSpace(firstWords), "\n")
	column := slices.Index(strings.Split(rows[0], "|"), language)
	if column < 0 {
		return
	}
	for _, row := range rows[1:] {
		cells := strings.Split(row, "|")
		picture, hasVerbs := cells[0], strings.Contains("/"+cells[1], "/to ")
		for word := range strings.SplitSeq(cells[column], "/") {
			each := v.grammar.term(word)
			if hasVerbs {
				v.verbs[each.text] = picture
			}
			if each.isVerb { // The bare "watch" is left to the thing.
				v.names[picture] = append(v.names[picture], each.text)
			} else {
				v.addName(word, match{picture, fromName})
			}
		}
	}
}

// addEmoji adds the themes' everyday words, then CLDR's names, and then its keywords.
func (v *vocabulary) addEmoji(entries map[string]emoji.Entry, everyday map[string]string) {
	for _, picture := range emoji.All() {
		if word := everyday[picture]; word != "" {
			v.addName(word, match{picture, fromName})
		}
	}
	for _, picture := range emoji.All() {
		v.addName(entries[picture].Name, match{picture, fromName})
		for _, keyword := range entries[picture].Keywords {
			word := v.grammar.term(keyword).text
			if !slices.Contains(v.keywords[word], picture) {
				v.keywords[word] = append(v.keywords[word], picture)
			}
		}
	}
	for word, picture := range v.verbs {
		v.add(word, match{picture, fromName})
	}
	for word, pictures := range v.keywords {
		if m := v.keywordMatch(word, pictures, entries); m.picture != "" {
			v.add(word, m)
		}
	}
}

// keywordMatch chooses among the pictures that share a keyword, or chooses none.
func (v *vocabulary) keywordMatch(word string, pictures []string, entries map[string]emoji.Entry) match {
	const mostSharing = 4
	if len(pictures) > mostSharing {
		return match{}
	}
	for _, picture := range pictures {
		if isThing(picture) && v.grammar.isHead(word, v.grammar.term(entries[picture].Name).text) {
			return match{picture, fromKeyword}
		}
	}
	if len(pictures) == 1 && isThing(pictures[0]) {
		return match{pictures[0], fromAssociation}
	}
	return match{}
}

// isThing tells animals, food, places and objects from faces, people and signs, whose keywords are moods and slang.
func isThing(picture string) bool { return things()[picture] }

var things = sync.OnceValue(func() map[string]bool {
	const first, last = "🐵", "🪪" // in Unicode's order
	all, things := emoji.All(), map[string]bool{}
	for _, picture := range all[slices.Index(all, first) : slices.Index(all, last)+1] {
		things[picture] = true
	}
	return things
})

// find returns the picture for the first of a text's alternatives that has one.
func (v *vocabulary) find(text string) (best match) {
	for _, each := range v.grammar.terms(text) {
		m := v.findTerm(each)
		if m.picture != "" && (best.picture == "" || best.source > fromName && m.source < best.source) {
			best = m
		}
	}
	return best
}

func (v *vocabulary) findTerm(t term) match {
	if t.isVerb {
		return match{v.verbs[t.text], fromName}
	}
	exact, isKnown := v.matches[t.text]
	if isKnown && exact.source != fromAssociation {
		return exact
	}
	for _, stem := range v.grammar.stems(t.text) {
		if m := v.matches[stem]; m.picture != "" && m.source <= fromName {
			return match{m.picture, fromKeyword}
		}
	}
	return exact
}

// knows reports whether a text looks like the language, even if it has no picture.
func (v *vocabulary) knows(text string) bool {
	return slices.ContainsFunc(v.grammar.terms(text), func(t term) bool {
		_, isKnown := v.matches[t.text]
		return isKnown || t.isVerb || v.keywords[t.text] != nil || v.findTerm(t).picture != ""
	})
}
