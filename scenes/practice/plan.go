package practice

import (
	"iter"
	"math/rand/v2"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/records/progress"
	"parlour/scenes/practice/rules"
)

// plan decides what one player is asked on one day.
type plan struct {
	lesson *lesson
	learnt progress.Set
	today  progress.Day
	way    string
	// takesAllDue adds the due questions of other directions and languages than the way's.
	takesAllDue bool
}

// direction is a side that is asked for, and one that is shown.
type direction struct{ asked, shown cards.Side }

// nextRound deals the way's cards. When those are all known, it turns to the other directions that have been begun,
// so a round that is over from the start means that the player knows them all.
func (p plan) nextRound(random *rand.Rand) rules.Round[progress.Question] {
	round := p.deal(p.questions, false, random)
	if !round.Over() {
		return round
	}
	if others := p.deal(p.questionsInBegunDirections, false, random); !others.Over() {
		return others
	}
	return round
}

// deal makes a round of some questions, of which any may be listed twice if it has been answered.
func (p plan) deal(from iter.Seq[progress.Question], goOver bool, random *rand.Rand) rules.Round[progress.Question] {
	places := map[progress.Question]int{} // in the progress, from 1; negative once the question has been listed
	for i, card := range p.learnt.Cards {
		if !card.Gone {
			places[card.Key()] = i + 1
		}
	}
	candidates := func(yield func(progress.Question, rules.Standing) bool) {
		for question := range from {
			var standing rules.Standing
			switch place := places[question.Key()]; {
			case place < 0:
				continue
			case place > 0:
				standing = standingOf(p.learnt.Cards[place-1], p.today)
				places[question.Key()] = -1
			}
			if !yield(question, standing) {
				return
			}
		}
	}
	return rules.Deal(candidates, goOver, random)
}

// questions lists the way's questions, and those of its mode that are due, if they are taken. A player who has only
// practised other languages gets just the due ones, since new cards would begin a direction that nobody has asked for.
func (p plan) questions(yield func(progress.Question) bool) {
	if p.takesAllDue {
		mode := learning
		if p.way == spelling || p.way == listening {
			mode = p.way
		}
		due := slices.DeleteFunc(p.dueQuestions(), func(q progress.Question) bool { return modeOf(q) != mode })
		for _, question := range due {
			if !yield(question) {
				return
			}
		}
		if len(due) > 0 && !slices.ContainsFunc(p.learnt.Cards, p.lesson.hasSidesOf) {
			return
		}
	}
	p.lesson.questions(p.way, nil)(yield)
}

func (p plan) dueQuestions() (due []progress.Question) {
	for _, card := range p.learnt.Cards {
		if !card.IsDue(p.today) {
			continue
		}
		if question, canBeAsked := p.lesson.matched(card.Question); canBeAsked {
			due = append(due, question)
		}
	}
	return due
}

// questionsInBegunDirections lists all that is due, and the whole set in each direction that has been begun.
func (p plan) questionsInBegunDirections(yield func(progress.Question) bool) {
	for _, question := range p.dueQuestions() {
		if !yield(question) {
			return
		}
	}
	for _, begun := range p.lesson.begunDirections(p.learnt) {
		turned := *p.lesson
		turned.word = begun.asked
		mode := modeOf(progress.Question{Shown: begun.shown})
		isHeard := begun.shown == progress.ByEar || mode != learning
		for _, card := range p.lesson.set.Cards {
			canBeAsked := turned.suitsMode(card, mode) && (isHeard || card.Has(begun.shown))
			if canBeAsked && !yield(p.lesson.set.Question(card.ID, begun.asked, begun.shown)) {
				return
			}
		}
	}
}

// begunDirections leaves out the picture or the voice that has only stood in for one card's missing hint.
func (l *lesson) begunDirections(learnt progress.Set) (begun []direction) {
	for _, card := range learnt.Cards {
		question, hasColumns := card.MatchedToColumns(*l.set.Set)
		its := direction{question.Asked, question.Shown}
		if card.Gone || !hasColumns || slices.Contains(begun, its) {
			continue
		}
		index := l.indexOf(question)
		if index < 0 {
			continue
		}
		standsIn := l.hasHints && !l.set.Cards[index].Has(l.hint) && min(its.asked, its.shown) < 0
		if !standsIn || modeOf(question) != learning {
			begun = append(begun, its)
		}
	}
	return begun
}

// hasSidesOf reports whether some progress was made in the lesson's languages, whichever way round.
func (l *lesson) hasSidesOf(card progress.Card) bool {
	isOwn := func(side cards.Side) bool { return side == l.word || side == l.hint || side < 0 }
	return !card.Gone && isOwn(card.Asked) && isOwn(card.Shown)
}

func standingOf(card progress.Card, today progress.Day) rules.Standing {
	card = card.Present()
	return rules.Standing{
		Step:   rules.Step(card.Step),
		Level:  card.Level,
		Due:    int(card.Due),
		Misses: card.Wrong,
		Begun:  card.Right+card.Wrong > 0,
		IsDue:  card.IsDue(today),
	}
}

// changeFor returns what an answer does to a card's progress.
func changeFor(step rules.Step, isRight bool, today progress.Day) func(progress.Card) progress.Card {
	return func(card progress.Card) progress.Card {
		card.Gone = false
		next := standingOf(card, today).After(step, isRight, int(today))
		card.Step = int(next.Step)
		card.Level = next.Level
		card.Due = progress.Day(next.Due)
		card.Wrong = next.Misses
		if isRight {
			card.Right++
		}
		return card
	}
}
