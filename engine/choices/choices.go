// Package choices picks the answers that a player chooses among, and words a prompt so that it gives none away.
package choices

import (
	"math/rand/v2"
	"slices"
	"strings"

	"parlour/engine/answers"
)

// Max is how many answers there are to choose among, if the set has that many.
const Max = 4

// Pairs is a set seen as prompts and answers. A picture is represented by any text that identifies it.
type Pairs struct {
	Count int
	// At gives a card's two sides. A card with no answer is passed over.
	At      func(index int) (prompt, answer string)
	Speller answers.Speller
	// Picture identifies a card's picture, or is "". It is nil unless one of the sides is the picture.
	Picture func(index int) string
	// Theme gives the range of the cards that share a card's theme. It may be nil.
	Theme func(index int) (from, to int)
}

// Answers is a card's answer, and then that of every other card that shows the same prompt.
func (p Pairs) Answers(card int) []string {
	shown, own := p.At(card)
	texts := []string{own}
	for i := range p.Count {
		prompt, answer := p.At(i)
		if i == card || answer == "" {
			continue
		}
		if strings.EqualFold(trimEndPunctuation(prompt), trimEndPunctuation(shown)) || p.haveSamePicture(i, card) {
			texts = append(texts, answer)
		}
	}
	return texts
}

// trimEndPunctuation is all that is done to compare prompts, since one may be compared with a million others.
func trimEndPunctuation(prompt string) string { return strings.TrimRight(prompt, " .!?") }

func (p Pairs) haveSamePicture(one, other int) bool {
	return p.Picture != nil && p.Picture(one) != "" && p.Picture(one) == p.Picture(other)
}

// Choices is a card and some others, shuffled. None of the others is also right, and no two read alike. They come
// from the card's theme, as far as it has enough.
func (p Pairs) Choices(card int, random *rand.Rand) []int {
	taken := p.Speller.Accept(p.Answers(card)...)
	shown, _ := p.At(card)
	meanings := p.Speller.Accept(shown)
	choices := []int{card}
	try := func(other int) {
		prompt, answer := p.At(other)
		looksAlike := func(chosen int) bool { return chosen == other || p.haveSamePicture(chosen, other) }
		if len(choices) >= Max || strings.TrimSpace(answer) == "" || slices.ContainsFunc(choices, looksAlike) {
			return
		}
		if !taken.TakesAnyFormOf(answer) && !meanings.TakesAnyFormOf(prompt) {
			choices = append(choices, other)
			taken.Add(answer)
		}
	}
	tryAmong := func(from, to int) {
		count := to - from
		for range 4 * Max {
			try(from + random.IntN(count))
		}
		// Random tries may find too few in a small or repetitive set, so the cards are then tried in order.
		first := random.IntN(count)
		for i := 0; i < min(count, 2000) && len(choices) < Max; i++ {
			try(from + (first+i)%count)
		}
	}
	from, to := 0, p.Count
	if p.Theme != nil {
		from, to = p.Theme(card)
	}
	tryAmong(from, to)
	if len(choices) < Max && to-from < p.Count {
		tryAmong(0, p.Count)
	}
	random.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
	return choices
}
