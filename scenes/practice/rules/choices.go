package rules

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// MostChoices is how many answers there are to choose among, if the set has that many.
const MostChoices = 4

// Pairs is a set as it is asked. A picture is any text that is the same only for the same picture.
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
		if prompt, answer := p.At(i); i != card && answer != "" && strings.EqualFold(bare(prompt), bare(shown)) {
			answers = append(answers, answer)
		}
	}
	return answers
}

// bare is quicker than Plain, for a text that is compared with a million others.
func bare(prompt string) string { return strings.TrimRight(prompt, " .!?") }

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
		if len(choices) < MostChoices && len(forms) > 0 && !overlap(forms, taken) &&
			!overlap(p.Speller.Forms(prompt), meanings) {
			choices, taken = append(choices, other), append(taken, forms...)
		}
	}
	for range 4 * MostChoices {
		try(random.IntN(p.Count))
	}
	// Luck may fail in a small set, or one with few different answers.
	for i, from := 0, random.IntN(p.Count); i < min(p.Count, 2000) && len(choices) < MostChoices; i++ {
		try((from + i) % p.Count)
	}
	random.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
	return choices
}

func overlap(some, others []string) bool {
	return slices.ContainsFunc(some, func(text string) bool { return slices.Contains(others, text) })
}
