package hangman

import (
	"slices"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/formats/problem"
	"parlour/engine/formats/words"
	"parlour/engine/locale"
	"parlour/scenes/hangman/rules"
)

// list is the words of a set that can be guessed. It has at least one.
type list struct {
	*catalog.Set
	side  cards.Side
	words []cards.Card
	keys  []rune
}

// newList returns nil if no card has a word.
func newList(set *catalog.Set, language locale.Language) *list {
	if set == nil {
		return nil
	}
	l := &list{Set: set, side: set.SideIn(string(language)), words: set.Cards}
	if set.Ref.Deck { // Several pictures may have one name, or none.
		seen := map[string]bool{"": true}
		l.words = slices.DeleteFunc(slices.Clone(set.Cards), func(card cards.Card) bool {
			key := words.Key(card.Text(l.side))
			defer func() { seen[key] = true }()
			return seen[key]
		})
	}
	if len(l.words) == 0 {
		return nil
	}
	own := ""
	if known := set.Language(l.side); known != "" {
		own = locale.Language(known).Translate("language.own-letters")
	}
	l.keys = rules.Keyboard(func(yield func(string) bool) {
		for i := range l.words {
			if !yield(l.word(i)) {
				return
			}
		}
	}, own)
	return l
}

func (l *list) word(index int) string { return l.words[index].Text(l.side) }

// load reads a list, or the main one in its place.
func (h *scene) load(ref catalog.Ref, cancelled func(), then func(*list)) {
	h.Read("work.reading-words", h.Prefs.Language(), cancelled, func(r *catalog.Reading) func() {
		r.Problems = append(r.Problems, h.used.stored.Load())
		set := h.Catalog.ReadOrMain(ref, r)
		loaded := newList(set, r.Language)
		if set != nil && loaded == nil {
			r.Problems = append(r.Problems, problem.New(set.Title.In(r.Language), "sets.no-names"))
			loaded = newList(h.Catalog.ReadOrMain(catalog.Ref{}, r), r.Language)
		}
		return func() { then(loaded) }
	})
}
