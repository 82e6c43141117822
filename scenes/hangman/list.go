package hangman

import (
	"slices"
	"unicode/utf8"

	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/formats/words"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/ui"
	"parlour/scenes/hangman/rules"
)

// list is the game.Stock of Hangman: the cards of a set whose words can be guessed. It has at least one.
type list struct {
	set          *catalog.Set
	asked, shown cards.Side
	cards        []cards.Card
	rule         rules.Rule
	keys         []rune
	// isSecret marks a list of one word that a player has typed.
	isSecret bool
	// used keeps a word from coming again, also in a later start or another window.
	used *game.Notes[rules.WordBag]
}

func prepare(from game.Source) (game.Stock, error) {
	l := newList(from.Set, from.Language, nil)
	if l != nil {
		l.used = openUsedWords(from)
		return l, nil
	}
	title := from.Set.Title.In(from.Language)
	if from.Set.Summary().FilledColumns() == 0 {
		return nil, problem.New(title, "sets.no-names")
	}
	return nil, problem.New(title, "hangman.no-letters")
}

func openUsedWords(from game.Source) *game.Notes[rules.WordBag] {
	return game.OpenNotes[rules.WordBag](from.Notebook, 1)
}

// newList returns nil if no card has a word that can be guessed. A run that is
// resumed gives the rule that it began with, and a new one gives nil.
func newList(set *catalog.Set, language locale.Language, resumed *rules.Rule) *list {
	if set == nil {
		return nil
	}
	l := &list{set: set, cards: set.Cards}
	l.asked, l.shown = set.Sides(language)
	// A set of nothing but long texts is still played.
	isShortWord := func(card cards.Card) bool {
		return isShortEnough(card.Text(l.asked)) && alphabet.Playable(card.Text(l.asked))
	}
	dropsLongTexts := (resumed == nil || !resumed.IsOld()) && slices.ContainsFunc(l.cards, isShortWord)
	plays := alphabet.Playable
	if resumed != nil {
		plays = resumed.Plays
	}
	l.keepOnly(func(word string) bool { return (!dropsLongTexts || isShortEnough(word)) && plays(word) })
	if resumed == nil {
		l.rule = rules.RuleFor(alphabet.ForList(set.Language(l.asked), l.words))
	} else {
		l.rule = *resumed
	}
	if len(l.cards) == 0 {
		return nil
	}
	if set.Ref.Deck || set.Ref.IsTogether() {
		l.dropDuplicateNames()
	}
	keyboard := l.rule
	if keyboard.IsOld() && set.IsBuiltIn() { // Release 1 knew only the languages of built-in sets.
		keyboard.Language = set.Language(l.asked)
	}
	l.keys = keyboard.Keyboard(l.words)
	return l
}

// keepOnly drops the cards whose word does not fit. It copies the cards only if some are dropped, since a
// dictionary has a million.
func (l *list) keepOnly(fits func(word string) bool) {
	isUnfit := func(card cards.Card) bool { return !fits(card.Text(l.asked)) }
	if slices.ContainsFunc(l.cards, isUnfit) {
		l.cards = slices.DeleteFunc(slices.Clone(l.cards), isUnfit)
	}
}

// isShortEnough is false for a card's text that is too long to guess, such as a whole question.
func isShortEnough(text string) bool {
	return len(text) <= words.MaxLength || utf8.RuneCountInString(text) <= words.MaxLength
}

// dropDuplicateNames keeps the first of several cards that have one name, as pictures or two sets may.
func (l *list) dropDuplicateNames() {
	var kept []cards.Card
	seen := map[string]bool{}
	for _, card := range l.cards {
		key := words.Key(l.rule.Alphabet().Lower(card.Text(l.asked)))
		if !seen[key] {
			seen[key] = true
			kept = append(kept, card)
		}
	}
	l.cards = kept
}

func (l *list) word(index int) string { return l.cards[index].Text(l.asked) }

// words yields each word. It is an iter.Seq.
func (l *list) words(yield func(string) bool) {
	for i := range l.cards {
		if !yield(l.word(i)) {
			return
		}
	}
}

// indexOf is the index of the card that has a word, or -1.
func (l *list) indexOf(word string) int {
	return slices.IndexFunc(l.cards, func(card cards.Card) bool { return card.Text(l.asked) == word })
}

// draw picks a word that has not been used. When all have been used, the list's words go back in the bag.
func (l *list) draw(table game.Table) cards.Card {
	if l.isSecret {
		return l.cards[0]
	}
	all := rules.Words{Count: len(l.cards), At: l.word, Rule: l.rule}
	index, needsRefill := l.used.Value().Draw(all, table.Random())
	if needsRefill {
		l.used.Update(func(bag rules.WordBag) rules.WordBag { return bag.Refilled(all) })
	}
	l.used.Update(func(bag rules.WordBag) rules.WordBag { return bag.Without(all.At(index), all.Rule) })
	return l.cards[index]
}

func (l *list) Sides() game.Sides { return game.Sides{Asked: l.asked, Shown: l.shown} }

func (l *list) Objection(game.Table) string { return "" }

func (l *list) Deal(table game.Table) game.State {
	seats := table.Seats()
	r := &run{releasedKeys: newReleasedKeys(l, seats, table.Language()), list: l, table: table}
	if len(seats) > 1 {
		r.Party = rules.NewParty(len(seats), l.isSecret)
	}
	r.drawWord()
	return r
}

func (l *list) Controls(s *ui.Screen, form game.Form) game.Controls {
	showsHints := hintKey.Get(form.Settings())
	hints := ui.QuietButton{
		ID:    "show-hint",
		Label: s.Translate("hangman.show-hint"),
		Value: ui.OnOff(showsHints),
		Press: func() { hintKey.Set(form.Settings(), !showsHints) },
	}
	secret := ui.QuietButton{
		ID:    "secret",
		Label: s.Translate("hangman.secret"),
		Icon:  ui.IconPencil,
		Press: func() { askFirstSecret(form) },
	}
	return game.Controls{More: []ui.QuietButton{hints}, Typed: []ui.QuietButton{secret}}
}
