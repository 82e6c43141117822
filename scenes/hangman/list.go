package hangman

import (
	"slices"

	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/formats/problem"
	"parlour/engine/formats/words"
	"parlour/engine/locale"
	"parlour/scenes/hangman/rules"
)

// retiredWords were in release 1's lists, so a saved run may be in the middle of one.
var retiredWords = []string{"faucet", "touchdown", "quarterback", "cheerleader"}

// list is the words of a set that can be guessed. It has at least one.
type list struct {
	*catalog.Set
	side, shown cards.Side
	words       []cards.Card
	rule        rules.Rule
	keys        []rune
}

// newList returns nil if no card has a word that can be guessed. A run that is
// resumed brings the rule that it began with, and a new one nil.
func newList(set *catalog.Set, language locale.Language, resumed *rules.Rule) *list {
	if set == nil {
		return nil
	}
	l := &list{Set: set, words: set.Cards}
	l.side, l.shown = set.Sides(language)
	if resumed == nil {
		l.leaveOut(func(word string) bool { return !alphabet.Playable(word) })
		l.rule = rules.RuleFor(alphabet.ForList(set.Language(l.side), l.texts))
	} else {
		l.rule = *resumed
		l.leaveOut(func(word string) bool { return !l.rule.Plays(word) })
	}
	if len(l.words) == 0 {
		return nil
	}
	if set.Ref.Deck { // Several pictures may have one name.
		seen := map[string]bool{}
		l.words = slices.DeleteFunc(slices.Clone(l.words), func(card cards.Card) bool {
			key := words.Key(l.rule.Alphabet().Lower(card.Text(l.side)))
			defer func() { seen[key] = true }()
			return seen[key]
		})
	}
	keyboard := l.rule
	if keyboard.IsOld() && set.IsBuiltIn() { // Release 1 knew the language of no other set.
		keyboard.Language = set.Language(l.side)
	}
	l.keys = keyboard.Keyboard(l.texts)
	return l
}

// leaveOut copies the cards only if it must, since a dictionary has a million.
func (l *list) leaveOut(unfit func(word string) bool) {
	isUnfit := func(card cards.Card) bool { return unfit(card.Text(l.side)) }
	if slices.ContainsFunc(l.words, isUnfit) {
		l.words = slices.DeleteFunc(slices.Clone(l.words), isUnfit)
	}
}

func (l *list) word(index int) string { return l.words[index].Text(l.side) }

func (l *list) texts(yield func(string) bool) {
	for i := range l.words {
		if !yield(l.word(i)) {
			return
		}
	}
}

// load reads a list. In place of one that cannot be played it takes the main
// one, and in place of that the built-in one.
func (h *scene) load(ref catalog.Ref, cancelled func(), then func(*list)) {
	h.Read("work.reading-words", h.Prefs.Language(), cancelled, func(r *catalog.Reading) func() {
		r.Problems = append(r.Problems, h.used.stored.Load())
		set := h.Catalog.ReadOrMain(ref, r)
		loaded := newList(set, r.Language, nil)
		if set != nil && loaded == nil {
			r.Problems = append(r.Problems, whyUnplayable(set, r.Language))
			if loaded = newList(h.Catalog.ReadOrMain(catalog.Ref{}, r), r.Language, nil); loaded == nil {
				loaded = newList(h.Catalog.ReadBuiltIn(catalog.Ref{}, r), r.Language, nil)
			}
		}
		return func() { then(loaded) }
	})
}

func whyUnplayable(set *catalog.Set, language locale.Language) error {
	if set.Summary().FilledColumns() == 0 {
		return problem.New(set.Title.In(language), "sets.no-names")
	}
	return problem.New(set.Title.In(language), "hangman.no-letters")
}
