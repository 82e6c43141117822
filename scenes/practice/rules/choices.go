package rules

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// MaxChoices is how many answers there are to choose among, if the set has that many.
const MaxChoices = 4

// Pairs is a set seen as prompts and answers. A picture is represented by any text that identifies it.
type Pairs struct {
	Count int
	// At gives a card's two sides. A card with no answer is passed over.
	At      func(index int) (prompt, answer string)
	Speller Speller
}

// Answers is a card's answer, and then that of every other card that shows the same prompt.
func (p Pairs) Answers(card int) []string {
	shown, own := p.At(card)
	answers := []string{own}
	for i := range p.Count {
		prompt, answer := p.At(i)
		if i == card || answer == "" {
			continue
		}
		if strings.EqualFold(trimEndPunctuation(prompt), trimEndPunctuation(shown)) {
			answers = append(answers, answer)
		}
	}
	return answers
}

// trimEndPunctuation is a quicker stand-in for Speller.Plain, since a prompt may be compared with a million
// others.
func trimEndPunctuation(prompt string) string { return strings.TrimRight(prompt, " .!?") }

// Choices is a card and some others, shuffled. None of the others is also right, and no two read alike.
func (p Pairs) Choices(card int, random *rand.Rand) []int {
	var taken []string
	for _, answer := range p.Answers(card) {
		taken = append(taken, p.Speller.Forms(answer)...)
	}
	shown, _ := p.At(card)
	meanings := p.Speller.Forms(shown)
	choices := []int{card}
	try := func(other int) {
		prompt, answer := p.At(other)
		forms := p.Speller.Forms(answer)
		if len(choices) >= MaxChoices || len(forms) == 0 {
			return
		}
		if !overlap(forms, taken) && !overlap(p.Speller.Forms(prompt), meanings) {
			choices = append(choices, other)
			taken = append(taken, forms...)
		}
	}
	for range 4 * MaxChoices {
		try(random.IntN(p.Count))
	}
	// Random tries may find too few in a small or repetitive set, so the cards are then tried in order.
	from := random.IntN(p.Count)
	for i := 0; i < min(p.Count, 2000) && len(choices) < MaxChoices; i++ {
		try((from + i) % p.Count)
	}
	random.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
	return choices
}

func overlap(some, others []string) bool {
	return slices.ContainsFunc(some, func(text string) bool { return slices.Contains(others, text) })
}
