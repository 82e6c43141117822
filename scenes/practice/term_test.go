package practice

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/records/progress"
	"parlour/engine/storage"
	"parlour/scenes/practice/rules"
)

// pupil practises one list, and keeps an account of their own of when each question should come back.
type pupil struct {
	*testing.T
	set    *catalog.Set
	file   *progress.File
	random *rand.Rand
	today  progress.Day
	notes  map[progress.Question]*note
}

type note struct {
	isKnown, isMissed bool
	rest, misses      int
	since             progress.Day
}

func (n *note) isDue(today progress.Day) bool {
	back := n.since + progress.Day(n.rest)
	return n.isMissed || n.isKnown && (back <= today || back > today+21)
}

var termLabel = progress.SetLabel{Identity: "term"}

func newPupil(t *testing.T, seed uint64, words, columns int) *pupil {
	t.Helper()
	var list cards.Set
	for i := range words {
		card := cards.Card{ID: cards.ID(i)}
		for column := range columns {
			card.Texts = append(card.Texts, fmt.Sprintf("%c%d", 'a'+column, i))
		}
		list.Cards = append(list.Cards, card)
	}
	list = list.WithColumns(columns)
	queue := storage.NewQueue(func(...error) {})
	// Writing is held back until the end, since a write for each answer would take most of the test's time.
	done := make(chan struct{})
	queue.Add(func() { <-done })
	t.Cleanup(func() {
		close(done)
		queue.Wait(time.Minute)
	})
	return &pupil{
		T:      t,
		set:    &catalog.Set{Set: &list},
		file:   progress.NewFile(new(storage.Volatile), queue, ""),
		random: rand.New(rand.NewPCG(seed, 0)),
		today:  20000,
		notes:  map[progress.Question]*note{},
	}
}

// plan starts from nothing but the stored progress, as after a restart.
func (p *pupil) plan(setting string) plan {
	p.file.MatchToSet(termLabel, *p.set.Set)
	l := newLesson(game.Source{Set: p.set, Language: "en"})
	learnt := p.file.Value().Set(termLabel.Identity)
	return plan{
		lesson:      l,
		learnt:      learnt,
		today:       p.today,
		way:         l.wayFor(setting, learnt),
		takesAllDue: setting == dueWay,
	}
}

func (p *pupil) answer(turn rules.Turn[progress.Question], isRight bool) {
	p.file.Answer(termLabel, p.set.Cards[turn.Card.Card], turn.Card, changeFor(turn.Step, isRight, p.today))
	if p.notes[turn.Card] == nil {
		p.notes[turn.Card] = &note{}
	}
	n := p.notes[turn.Card]
	switch {
	case !isRight:
		*n = note{isMissed: true, misses: n.misses + 1}
	case turn.Step == rules.First:
	case n.isDue(p.today):
		rest := map[int]int{0: 1, 1: 3, 3: 7, 7: 21, 21: 21}[n.rest]
		*n = note{isKnown: true, rest: rest, since: p.today, misses: n.misses}
	case !n.isKnown:
		*n = note{isKnown: true, rest: 3, since: p.today, misses: n.misses}
	}
}

// play gives up to some answers in the next round.
func (p *pupil) play(setting string, answers int, isRight func(progress.Question) bool) {
	round := p.plan(setting).nextRound(p.random)
	for ; answers > 0 && !round.Over(); answers-- {
		turn := round.Current()
		right := isRight(turn.Card)
		p.answer(turn, right)
		round.Answer(right, p.random)
	}
	p.check()
}

func always(progress.Question) bool { return true }

// correct changes the word of a card.
func (p *pupil) correct(index int) {
	p.set.Cards[index].Texts[0] += "x"
	if n := p.notes[progress.Question{Card: cards.ID(index), Shown: 1}]; n != nil {
		n.isKnown = false
	}
}

// check compares the count of due words, and the round that follows it, with the pupil's notes.
func (p *pupil) check() {
	p.Helper()
	plan := p.plan(dueWay)
	dueWords, known := map[cards.ID]bool{}, 0
	var waiting []*note
	for question, n := range p.notes {
		if n.isDue(p.today) {
			dueWords[question.Card] = true
			waiting = append(waiting, n)
		} else if n.isKnown {
			known++
		}
	}
	due := plan.dueQuestions()
	isEarly := func(question progress.Question) bool { return !p.notes[question].isDue(p.today) }
	count := plan.learnt.Counts(p.today).Due
	if count != len(dueWords) || len(due) != len(waiting) || slices.ContainsFunc(due, isEarly) {
		p.Fatalf("day %d: %d words are counted, and lead to %v; due are %v", p.today, count, due, dueWords)
	}
	urgency := func(n *note) int {
		if n.isMissed {
			return 1000 + n.misses
		}
		return n.misses
	}
	slices.SortFunc(waiting, func(a, b *note) int { return urgency(b) - urgency(a) })
	round := plan.nextRound(p.random)
	for i, want := range waiting[:min(len(waiting), rules.RoundSize)] {
		got := p.notes[round.Unseen[i].Card]
		if got == nil || !got.isDue(p.today) || urgency(got) != urgency(want) {
			p.Fatalf("day %d: card %d is %+v, while %+v waits", p.today, i, got, want)
		}
	}
	directions := map[direction]bool{}
	for question := range p.notes {
		directions[direction{question.Asked, question.Shown}] = true
	}
	if round.Over() && known != len(directions)*len(p.set.Cards) {
		p.Fatalf("day %d: all are said to be known, but only %d are", p.today, known)
	}
}

func TestATerm(t *testing.T) {
	for seed := range uint64(5) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			p := newPupil(t, seed, 16, 2)
			remembers := func(question progress.Question) bool {
				if isHard := question.Card%5 == 0; isHard {
					return p.random.IntN(5) < 3
				}
				return p.random.IntN(25) > 0
			}
			p.play(bothWays, 100, remembers)
			for end := p.today + 100; p.today < end; p.today += progress.Day(1 + p.random.IntN(3)*p.random.IntN(3)) {
				if p.random.IntN(8) == 0 {
					p.correct(p.random.IntN(len(p.set.Cards)))
				}
				p.check()
				for range p.random.IntN(3) {
					setting := []string{dueWay, dueWay, forward, backward}[p.random.IntN(4)]
					p.play(setting, p.random.IntN(40), remembers)
				}
			}
		})
	}
}

func TestOnlyTheMissedWordsAreDueTheNextDay(t *testing.T) {
	p := newPupil(t, 1, 15, 2)
	isMissed := func(question progress.Question) bool { return question.Card%5 == 4 && question.Shown == 0 }
	knows := func(question progress.Question) bool { return !isMissed(question) || p.notes[question] != nil }
	p.play(bothWays, 100, knows)
	p.play(dueWay, 100, knows)
	p.today++
	p.check()
	round := p.plan(dueWay).nextRound(p.random)
	if len(p.notes) != 30 || len(round.Unseen) != 3 || !isMissed(round.Current().Card) {
		t.Errorf("after %d questions: %+v", len(p.notes), round)
	}
}

func TestDueWordsAreAskedInTheirOwnLanguages(t *testing.T) {
	p := newPupil(t, 1, 8, 5)
	for card := range cards.ID(6) {
		p.answer(rules.Turn[progress.Question]{Card: progress.Question{Card: card, Asked: 4, Shown: 2}}, false)
	}
	p.check()
	if round := p.plan(dueWay).nextRound(p.random); round.Size() != 6 {
		t.Errorf("%+v", round)
	}
	for range 3 {
		p.play(dueWay, 100, always)
	}
	if round := p.plan(dueWay).nextRound(p.random); !round.Over() || len(p.notes) != 16 {
		t.Errorf("after %d questions: %+v", len(p.notes), round)
	}
}

func TestWhatWasLearntWithTheClockYearsAheadIsDue(t *testing.T) {
	p := newPupil(t, 1, 4, 2)
	p.play(dueWay, 100, always)
	p.today -= 1063
	if round := p.plan(dueWay).nextRound(p.random); len(round.Unseen) != 4 {
		t.Errorf("%+v", round)
	}
	p.play(dueWay, 100, always)
}
