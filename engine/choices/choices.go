// Package choices picks the answers that a player chooses among, and words a prompt so that it gives none away.
package choices

import (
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
	blanked := WithoutAnswer(shown, own)
	for i := range p.Count {
		prompt, answer := p.At(i)
		if i == card || answer == "" {
			continue
		}
		isSame := strings.EqualFold(trimEndPunctuation(prompt), trimEndPunctuation(shown))
		looksSame := blanked != shown && isBlankedTo(prompt, answer, blanked)
		if isSame || looksSame || p.haveSamePicture(i, card) {
			texts = append(texts, answer)
		}
	}
	return texts
}

// isBlankedTo reports whether a sentence looks like another once its answer is blanked. Comparing the ends first
// spares a dictionary the work.
func isBlankedTo(prompt, answer, blanked string) bool {
	start, _, _ := strings.Cut(blanked, "…")
	end := blanked[strings.LastIndex(blanked, "…")+len("…"):]
	return strings.HasPrefix(prompt, start) && strings.HasSuffix(prompt, end) &&
		WithoutAnswer(prompt, answer) == blanked
}

// trimEndPunctuation is all that is done to compare prompts, since one may be compared with a million others.
func trimEndPunctuation(prompt string) string { return strings.TrimRight(prompt, " .!?") }

func (p Pairs) haveSamePicture(one, other int) bool {
	return p.Picture != nil && p.Picture(one) != "" && p.Picture(one) == p.Picture(other)
}
