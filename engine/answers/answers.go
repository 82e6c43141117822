// Package answers judges a typed answer, and lists the forms that a card's text stands for.
package answers

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlour/engine/alphabet"
)

// Verdict is what an answer is found to be.
type Verdict int

// The verdicts, from worst to best.
const (
	Wrong Verdict = iota
	WrongAccents
	Right
)

// MaxTypedLength is the most characters in an answer that is asked to be typed.
const MaxTypedLength = 80

// Speller compares texts in one language.
type Speller struct{ Alphabet *alphabet.Alphabet }

// Judge compares what is typed with the texts that are right. Several of their alternatives may be typed, in any
// order.
func (s Speller) Judge(typed string, texts ...string) Verdict { return s.Accept(texts...).Judge(typed) }

// Accepted is all that may be typed for some texts.
type Accepted struct {
	speller Speller
	// byBase has the forms by their base letters, so that only the few that can match are compared.
	byBase map[string][]string
}

// Accept works out what may be typed for any of the texts.
func (s Speller) Accept(texts ...string) Accepted {
	accepted := Accepted{speller: s, byBase: map[string][]string{}}
	for _, text := range texts {
		accepted.Add(text)
	}
	return accepted
}

// Add makes one more text right, whole and in each of its forms.
func (a Accepted) Add(text string) {
	for _, form := range slices.Concat([]string{text}, partlyWrittenOut(text), a.speller.Forms(text)) {
		base := baseLetters(a.speller.spell(form))
		if base != "" && !slices.Contains(a.byBase[base], form) {
			a.byBase[base] = append(a.byBase[base], form)
		}
	}
}

// Judge gives the verdict on a typed text.
func (a Accepted) Judge(typed string) Verdict {
	ofParts := Right
	for _, part := range cut(typed, isAnySeparator) {
		ofParts = min(ofParts, a.judgeWhole(part))
	}
	return max(a.judgeWhole(typed), ofParts)
}

func (a Accepted) judgeWhole(typed string) Verdict {
	letters := a.speller.spell(typed)
	best := Wrong
	for _, form := range a.byBase[baseLetters(letters)] {
		best = max(best, compare(letters, a.speller.spell(form)))
	}
	return best
}

// TakesAnyFormOf reports whether a text, or anything that it stands for, is right.
func (a Accepted) TakesAnyFormOf(text string) bool {
	isRight := func(form string) bool { return a.judgeWhole(form) == Right }
	return a.Judge(text) == Right || slices.ContainsFunc(a.speller.Forms(text), isRight)
}

// CanBeTyped reports whether an answer is short enough, and needs no more than the letters, digits and punctuation
// of a keyboard.
func CanBeTyped(answer string) bool {
	isUntypable := func(r rune) bool { return alphabet.HasNoAlphabet(r) || unicode.In(r, unicode.S, unicode.No) }
	isLetterOrDigit := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	hasKey := false
	for part, inBrackets := range alphabet.Parts(keyboardMarks.Replace(answer)) {
		if inBrackets {
			continue
		}
		if strings.ContainsFunc(part, isUntypable) {
			return false
		}
		hasKey = hasKey || strings.ContainsFunc(part, isLetterOrDigit)
	}
	return hasKey && utf8.RuneCountInString(answer) <= MaxTypedLength
}

// Differences tells, for each rune of two texts, whether it is outside the longest sequence that they share.
func (s Speller) Differences(one, other string) (inOne, inOther []bool) {
	a, b := []rune(one), []rune(other)
	same := func(i, j int) bool { return s.Alphabet.Lower(string(a[i])) == s.Alphabet.Lower(string(b[j])) }
	// shared[i][j] is the length of the longest common subsequence of a[i:] and b[j:].
	shared := make([][]int, len(a)+1)
	for i := len(a); i >= 0; i-- {
		shared[i] = make([]int, len(b)+1)
		for j := len(b) - 1; j >= 0 && i < len(a); j-- {
			shared[i][j] = max(shared[i+1][j], shared[i][j+1])
			if same(i, j) {
				shared[i][j] = shared[i+1][j+1] + 1
			}
		}
	}
	inOne = slices.Repeat([]bool{true}, len(a))
	inOther = slices.Repeat([]bool{true}, len(b))
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch {
		case same(i, j):
			inOne[i], inOther[j] = false, false
			i, j = i+1, j+1
		case shared[i+1][j] >= shared[i][j+1]:
			i++
		default:
			j++
		}
	}
	return inOne, inOther
}
