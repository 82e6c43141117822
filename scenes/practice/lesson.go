package practice

import (
	"iter"
	"slices"
	"time"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/choices"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/records/progress"
)

// lesson is the game.Stock of Practice: a set, and the two sides that are practised.
type lesson struct {
	set        *catalog.Set
	language   locale.Language // that the set was read in
	word, hint cards.Side
	// hasHints is false for a list of bare words, which can only be asked by ear.
	hasHints bool
	// These tell whether the set has the cards that Spell and Listen need.
	canSpell, canListen bool
}

func prepare(from game.Source) (game.Stock, error) {
	l := newLesson(from)
	if l == nil {
		return nil, problem.New(from.Set.Title.In(from.Language), "sets.no-names")
	}
	return l, nil
}

// newLesson returns nil if no card has a word.
func newLesson(from game.Source) *lesson {
	if from.Set == nil {
		return nil
	}
	l := &lesson{set: from.Set, language: from.Language}
	l.word, l.hint = from.Set.Sides(from.Language)
	if !slices.ContainsFunc(l.set.Cards, func(card cards.Card) bool { return card.Has(l.word) }) {
		return nil
	}
	l.hasHints = slices.ContainsFunc(l.set.Cards, func(card cards.Card) bool {
		return card.Has(l.word) && card.Has(l.hintOf(card))
	})
	l.canSpell = l.hasCardsFor(spelling, 1)
	l.canListen = l.hasCardsFor(listening, choices.Max)
	return l
}

func (l *lesson) Sides() game.Sides { return game.Sides{Asked: l.word, Shown: l.hint} }

func (l *lesson) Objection(game.Table) string { return "" }

func (l *lesson) Deal(table game.Table) game.State {
	learnt, _ := table.Progress()
	r := &round{
		releasedKeys: releasedKeys{
			Player:   table.Seats()[0].Player,
			Set:      l.set.Ref.String(),
			Language: string(l.language),
		},
		Way:         l.wayFor(wayKey.Get(table.Settings()), learnt),
		Chooses:     secondKey.Get(table.Settings()) == choosing,
		TakesAllDue: wayKey.Get(table.Settings()) == dueWay,
		lesson:      l,
		table:       table,
	}
	if task := table.Task(); task != nil {
		r.Way = l.wayForTask(task)
		r.TakesAllDue = false
	}
	if mode := l.mode(table); mode != learning {
		r.Way = mode
	}
	only := slices.DeleteFunc(slices.Clone(table.OnlyCards()), func(id cards.ID) bool { return l.set.Index(id) < 0 })
	if table.OnlyDue() {
		due := plan{lesson: l, learnt: learnt, today: today()}
		r.Cards = due.deal(slices.Values(due.dueQuestions()), false, table.Random())
	} else {
		r.Cards = r.deal(only, len(only) > 0, table.Random())
	}
	r.Seed = table.Random().Uint64()
	return r
}

func today() progress.Day { return progress.DayOf(time.Now()) }

// hintOf is the side that stands for a card's word. That is its picture, if it has no hint.
func (l *lesson) hintOf(card cards.Card) cards.Side {
	if !card.Has(l.hint) && card.Picture != nil {
		return cards.PictureSide
	}
	return l.hint
}

// questions lists what there is to ask in one way. If any cards are named, it has only those.
func (l *lesson) questions(way string, only []cards.ID) iter.Seq[progress.Question] {
	return func(yield func(progress.Question) bool) {
		for _, card := range l.set.Cards {
			if !card.Has(l.word) || len(only) > 0 && !slices.Contains(only, card.ID) {
				continue
			}
			for _, question := range l.questionsOf(card, way) {
				if !yield(question) {
					return
				}
			}
		}
	}
}

// questionsOf returns the questions for one card. A card that has no hint is always asked by ear.
func (l *lesson) questionsOf(card cards.Card, way string) []progress.Question {
	hint := l.hintOf(card)
	forWord := l.set.Question(card.ID, l.word, hint)
	forHint := l.set.Question(card.ID, hint, l.word)
	switch {
	case !l.suitsMode(card, way):
		return nil
	case way == spelling:
		return []progress.Question{l.set.Question(card.ID, l.word, progress.BySpelling)}
	case way == listening:
		return []progress.Question{l.set.Question(card.ID, l.word, progress.ByListening)}
	case way == byEar || !card.Has(hint):
		return []progress.Question{l.set.Question(card.ID, l.word, progress.ByEar)}
	case way == forward:
		return []progress.Question{forWord}
	case way == backward:
		return []progress.Question{forHint}
	}
	return []progress.Question{forWord, forHint}
}

// wayFor returns the way to ask the set. The setting "auto" goes on in the directions that have been begun.
func (l *lesson) wayFor(setting string, learnt progress.Set) string {
	if !l.hasHints {
		return byEar
	}
	if setting != dueWay {
		return setting
	}
	begun := l.begunDirections(learnt)
	hasForward := slices.Contains(begun, direction{l.word, l.hint})
	hasBackward := slices.Contains(begun, direction{l.hint, l.word})
	isDueByEar := func(card progress.Card) bool { return card.Shown == progress.ByEar && card.IsDue(today()) }
	switch {
	case l.wasLastAskedByEar(learnt):
		return byEar
	case hasForward && hasBackward:
		return bothWays
	case hasBackward:
		return backward
	case !hasForward && slices.ContainsFunc(learnt.Cards, isDueByEar):
		return byEar
	}
	return forward
}

// wasLastAskedByEar is false if the voice has only stood in for a card's missing hint.
func (l *lesson) wasLastAskedByEar(learnt progress.Set) bool {
	latest := learnt.Changed()
	return slices.ContainsFunc(learnt.Cards, func(card progress.Card) bool {
		if card.Changed != latest || card.Shown != progress.ByEar {
			return false
		}
		index := l.set.Index(card.Card)
		return index >= 0 && l.set.Cards[index].Has(l.hintOf(l.set.Cards[index]))
	})
}

// matched returns a saved question with its sides where its columns are now, and whether it can still be asked.
func (l *lesson) matched(saved progress.Question) (progress.Question, bool) {
	question, found := saved.MatchedToColumns(*l.set.Set)
	if !found || l.indexOf(question) < 0 {
		return saved, false
	}
	return l.set.Question(question.Card, question.Asked, question.Shown), true
}

// indexOf is where a question's card is in the set, or -1 if it can no longer be asked.
func (l *lesson) indexOf(question progress.Question) int {
	index := l.set.Index(question.Card)
	if index < 0 {
		return -1
	}
	card := l.set.Cards[index]
	needed := question.Shown
	switch question.Shown {
	case progress.ByEar, progress.BySpelling:
		needed = question.Asked
	case progress.ByListening:
		needed = cards.PictureSide
	}
	if !card.Has(question.Asked) || !card.Has(needed) {
		return -1
	}
	return index
}

// pairs is the whole set as a question asks it.
func (l *lesson) pairs(question progress.Question) choices.Pairs {
	switch question.Shown {
	case progress.ByEar, progress.BySpelling:
		return choices.ForSides(l.set.Set, question.Asked, question.Asked, l.word)
	case progress.ByListening:
		return choices.ForPictures(l.set.Set, question.Asked)
	}
	return choices.ForSides(l.set.Set, question.Shown, question.Asked, l.word)
}
