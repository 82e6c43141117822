package choices

import (
	"math/rand/v2"
	"slices"
	"strings"

	"parlour/engine/answers"
)

// mostRelated bounds the work on a large set whose cards are all much alike.
const mostRelated = 8 * Max

// Choices is a card and some others, shuffled. None of the others is also right, and no two read alike. They come
// from the card's theme, as far as it has enough.
func (p Pairs) Choices(card int, random *rand.Rand) []int {
	right := p.Answers(card)
	shown, _ := p.At(card)
	pick := picker{
		pairs:    p,
		shown:    shown,
		chosen:   []int{card},
		texts:    right,
		taken:    p.Speller.Accept(right...),
		meanings: p.Speller.Accept(shown),
	}
	from, to := 0, p.Count
	if p.Theme != nil {
		from, to = p.Theme(card)
	}
	pick.tryAmong(from, to, random)
	if len(pick.chosen) < Max && to-from < p.Count {
		pick.tryAmong(0, p.Count, random)
	}
	for _, other := range pick.related {
		if pick.hasRoomFor(other) && pick.canBeToldApart(other) {
			pick.add(other)
		}
	}
	choices := pick.chosen
	random.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
	return choices
}

// picker gathers the choices for one prompt.
type picker struct {
	pairs  Pairs
	shown  string
	chosen []int
	// texts is the answers that are right or have been chosen, and taken is all that they stand for.
	texts []string
	taken answers.Accepted
	// meanings is all that the prompt stands for.
	meanings answers.Accepted
	// related is the cards that share a form with those, as "to be (I)" does with "to be (you)". They are the last
	// resort, since a set may have no others.
	related []int
}

func (p *picker) tryAmong(from, to int, random *rand.Rand) {
	count := to - from
	for range 4 * Max {
		p.try(from + random.IntN(count))
	}
	// Random tries may find too few in a small or repetitive set, so the cards are then tried in order.
	first := random.IntN(count)
	for i := 0; i < min(count, 2000) && len(p.chosen) < Max; i++ {
		p.try(from + (first+i)%count)
	}
}

func (p *picker) try(other int) {
	prompt, answer := p.pairs.At(other)
	switch {
	case !p.hasRoomFor(other) || strings.TrimSpace(answer) == "" || slices.Contains(p.texts, answer):
	case !p.taken.TakesAnyFormOf(answer) && !p.meanings.TakesAnyFormOf(prompt):
		p.add(other)
	case len(p.related) < mostRelated && !slices.Contains(p.related, other):
		p.related = append(p.related, other)
	}
}

func (p *picker) hasRoomFor(other int) bool {
	looksAlike := func(chosen int) bool { return chosen == other || p.pairs.haveSamePicture(chosen, other) }
	return len(p.chosen) < Max && !slices.ContainsFunc(p.chosen, looksAlike)
}

func (p *picker) add(other int) {
	_, answer := p.pairs.At(other)
	p.chosen = append(p.chosen, other)
	p.texts = append(p.texts, answer)
	p.taken.Add(answer)
}

var withoutBracketSigns = strings.NewReplacer("(", " ", ")", " ", "[", " ", "]", " ")

// canBeToldApart reports whether a related card is another thing when it is read whole, brackets and all.
func (p *picker) canBeToldApart(other int) bool {
	speller := p.pairs.Speller
	prompt, answer := p.pairs.At(other)
	passesFor := func(one, other string) bool {
		return speller.Judge(one, other) == answers.Right || speller.Judge(other, one) == answers.Right
	}
	isLikeAnswer := func(text string) bool {
		whole := speller.Accept(withoutBracketSigns.Replace(text))
		return passesFor(text, answer) || whole.TakesAnyFormOf(withoutBracketSigns.Replace(answer))
	}
	isRight := p.taken.Judge(answer) == answers.Right
	return !isRight && !passesFor(prompt, p.shown) && !slices.ContainsFunc(p.texts, isLikeAnswer)
}
