// Package suggest finds built-in pictures for words: one for each card of a set, or all that match a search.
// Its functions may block, since a page fetches the pictures' words.
package suggest

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"parlour/engine/cards"
	"parlour/engine/emoji"
	"parlour/engine/locale"
)

// column is a side of a set whose language is known.
type column struct {
	side  cards.Side
	words *vocabulary
}

// Pictures returns the name of a drawing or an emoji for each card, or "" where none is sure to fit. The user's
// language decides where a list could be in either of two.
func Pictures(ctx context.Context, set cards.Set, user locale.Language) ([]string, error) {
	var columns []column
	for side := range cards.Side(max(1, len(set.Columns))) {
		words, err := vocabularyOf(set, side, user)
		if err != nil {
			return nil, err
		}
		// A second column in the same language has clues, and "milk" is no picture for a cow.
		isRepeat := slices.ContainsFunc(columns, func(c column) bool { return c.words == words })
		if words != nil && !isRepeat {
			columns = append(columns, column{side, words})
		}
	}
	pictures := make([]string, len(set.Cards))
	for i, card := range set.Cards {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		pictures[i] = pictureFor(card, columns)
	}
	return pictures, nil
}

// pictureFor takes the picture from the best source. Among equals, it takes the one that most columns agree on.
func pictureFor(card cards.Card, columns []column) string {
	for _, text := range card.Texts {
		if name, ok := emoji.Name(text); ok {
			return name
		}
	}
	var matches []match
	votes := map[string]int{}
	for _, c := range columns {
		if m := c.words.find(card.Text(c.side)); m.picture != "" {
			matches = append(matches, m)
			votes[m.picture]++
		}
	}
	var best match
	for _, m := range matches {
		isSure := m.source != fromAssociation || votes[m.picture] > 1
		isBetter := m.source < best.source || m.source == best.source && votes[m.picture] > votes[best.picture]
		if isSure && (best.picture == "" || isBetter) {
			best = m
		}
	}
	return best.picture
}

// vocabularyOf returns nil for a column in none of our languages.
func vocabularyOf(set cards.Set, side cards.Side, user locale.Language) (*vocabulary, error) {
	code := set.Language(side)
	if code == "" {
		return guessVocabulary(sample(set, side), user)
	}
	language := locale.Match(code)
	if language == locale.English && !strings.HasPrefix(code, "en") {
		return nil, nil
	}
	return loadVocabulary(string(language))
}

// sample returns some of a column's texts, from all along it.
func sample(set cards.Set, side cards.Side) (texts []string) {
	const size = 300
	for i := 0; i < len(set.Cards); i += 1 + len(set.Cards)/size {
		if text := set.Cards[i].Text(side); strings.ContainsFunc(text, unicode.IsLetter) {
			texts = append(texts, text)
		}
	}
	return texts
}

// guessVocabulary returns the language that knows most of the texts, or nil if none knows enough of them. One
// language is chosen for them all, so that "gift" among English words is never the German poison.
func guessVocabulary(texts []string, user locale.Language) (best *vocabulary, err error) {
	if len(texts) == 0 {
		return nil, nil
	}
	most := 0
	for _, language := range slices.Concat([]locale.Language{locale.English, user}, locale.Languages) {
		words, err := loadVocabulary(string(language))
		if err != nil {
			return nil, err
		}
		known := 0
		for _, text := range texts {
			if words.knows(text) {
				known++
			}
		}
		if known > most && isEnough(known, len(texts), language) {
			best, most = words, known
		}
	}
	return best, nil
}

// isEnough reports whether so many known words are more than chance.
func isEnough(known, all int, language locale.Language) bool {
	const longList = 200
	switch {
	case all > longList:
		return known*10 >= all
	case language == locale.English:
		return known*5 > all
	}
	return known*4 >= all && known >= min(2, all)
}
