package practice

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"

	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/locale"
	"parlour/engine/records"
	"parlour/scenes/practice/rules"
)

// lesson is a set, with the two sides that are practised.
type lesson struct {
	*catalog.Set
	label      records.SetLabel
	word, hint cards.Side
	// hasHints is false for a list of bare words, which can only be asked by ear.
	hasHints bool
}

// newLesson returns nil if no card has a word. It may block.
func newLesson(from *catalog.Catalog, set *catalog.Set, language locale.Language) *lesson {
	if set == nil {
		return nil
	}
	l := &lesson{Set: set, label: from.Label(set, language)}
	l.word, l.hint = set.Sides(language)
	l.hasHints = slices.ContainsFunc(set.Cards, func(card cards.Card) bool { return card.Has(l.word) && card.Has(l.hintOf(card)) })
	if !slices.ContainsFunc(set.Cards, func(card cards.Card) bool { return card.Has(l.word) }) {
		return nil
	}
	return l
}

// hintOf is the side that stands for a card's word: the picture, if it has no hint.
func (l *lesson) hintOf(card cards.Card) cards.Side {
	if !card.Has(l.hint) && card.Picture != nil {
		return cards.PictureSide
	}
	return l.hint
}

// questions is what there is to ask in one way, of only some cards or of all. A card with no hint is asked by ear.
func (l *lesson) questions(way string, only []cards.ID) iter.Seq[records.Question] {
	return func(yield func(records.Question) bool) {
		for _, card := range l.Cards {
			if !card.Has(l.word) || len(only) > 0 && !slices.Contains(only, card.ID) {
				continue
			}
			hint := l.hintOf(card)
			var goesOn bool
			if way == byEar || !card.Has(hint) {
				goesOn = yield(records.Question{Card: card.ID, Asked: l.word, Shown: records.ByEar})
			} else {
				goesOn = (way == backward || yield(records.Question{Card: card.ID, Asked: l.word, Shown: hint})) &&
					(way == forward || yield(records.Question{Card: card.ID, Asked: hint, Shown: l.word}))
			}
			if !goesOn {
				return
			}
		}
	}
}

// wayFor settles which way a setting means for a player.
func (l *lesson) wayFor(setting string, progress records.SetProgress) string {
	if !l.hasHints {
		return byEar
	}
	if setting != dueWay {
		return setting
	}
	due := map[string]bool{}
	for _, c := range progress.Cards {
		switch {
		case c.Gone || !c.IsDue(today()):
		case c.Shown == records.ByEar:
			due[byEar] = true
		case c.Shown == l.word:
			due[backward] = true
		default:
			due[forward] = true
		}
	}
	switch {
	case due[forward] && due[backward]:
		return bothWays
	case due[backward]:
		return backward
	case due[byEar] && !due[forward]:
		return byEar
	}
	return forward
}

// place is where a question's card is, or -1 if it can no longer be asked.
func (l *lesson) place(q records.Question) int {
	at := l.Index(q.Card)
	if at < 0 || !l.Cards[at].Has(q.Asked) || q.Shown != records.ByEar && !l.Cards[at].Has(q.Shown) {
		return -1
	}
	return at
}

// pairs is the set as a question asks it.
func (l *lesson) pairs(q records.Question) rules.Pairs {
	side := func(card *cards.Card, side cards.Side) string {
		if side != cards.PictureSide || card.Picture == nil {
			return card.Text(side)
		}
		// Two pictures with one name are the same answer.
		return cmp.Or(card.Text(l.word), card.Picture.Key, card.Picture.Name)
	}
	shown := q.Shown
	if shown == records.ByEar {
		shown = q.Asked
	}
	return rules.Pairs{Count: len(l.Cards), Speller: rules.Speller{Alphabet: alphabet.For(l.Language(q.Asked))}, At: func(i int) (prompt, answer string) {
		return side(&l.Cards[i], shown), side(&l.Cards[i], q.Asked)
	}}
}

// withoutAnswer blanks the answer where a sentence holds it as a word. A short
// prompt stays whole, since a word may well be its own translation.
func withoutAnswer(prompt, answer string) string {
	words, length := strings.Split(prompt, " "), len(strings.Fields(answer))
	for i := 0; len(answer) > 2 && len(words) > length+2 && i+length <= len(words); i++ {
		phrase := strings.Join(words[i:i+length], " ")
		if core := strings.TrimFunc(phrase, unicode.IsPunct); strings.EqualFold(core, answer) {
			return strings.Join(append(words[:i:i], strings.Replace(phrase, core, "…", 1)), " ") +
				strings.TrimRight(" "+withoutAnswer(strings.Join(words[i+length:], " "), answer), " ")
		}
	}
	return prompt
}

// withGaps leaves out every other letter. It stands in for a voice or a picture that fails.
func withGaps(answer string) string {
	letters := 0
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			if letters++; letters%2 == 0 {
				return '_'
			}
		}
		return r
	}, answer)
}
