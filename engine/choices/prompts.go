package choices

import (
	"slices"
	"strings"
	"unicode"

	"parlour/engine/alphabet"
	"parlour/engine/answers"
)

// WithoutAnswer blanks the answer where a sentence holds it as a word. A short
// prompt stays whole, since a word may well be its own translation.
func WithoutAnswer(prompt, answer string) string {
	if len(strings.Split(prompt, " ")) <= len(strings.Fields(answer))+2 {
		return prompt
	}
	return Blank(prompt, answer)
}

// Blank blanks the answer, and each form that it stands for, wherever a prompt holds it as whole words. A prompt
// that has nothing else stays whole.
func Blank(prompt, answer string) string {
	forms := []string{answer}
	if strings.ContainsFunc(answer, unicode.IsPunct) {
		forms = append(forms, answers.Speller{Alphabet: alphabet.For("")}.Forms(answer)...)
		slices.SortStableFunc(forms, func(a, b string) int { return len(b) - len(a) })
	}
	// A short word is in many translations by chance, but not in many sentences.
	shortest := 3
	if trimEndPunctuation(prompt) != prompt {
		shortest = 2
	}
	blanked := prompt
	for _, form := range forms {
		if len(form) >= shortest {
			blanked = blankWords(blanked, wordsOf(form))
		}
	}
	if !strings.ContainsFunc(blanked, isInWord) {
		return prompt
	}
	return blanked
}

// word is a word of a text, and the bytes that it takes there.
type word struct {
	plain    string
	from, to int
}

func isInWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

func wordsOf(text string) (words []word) {
	to := 0
	for written := range strings.FieldsFuncSeq(text, func(r rune) bool { return !isInWord(r) }) {
		from := to + strings.Index(text[to:], written)
		to = from + len(written)
		words = append(words, word{strings.Map(plainLetter, written), from, to})
	}
	return words
}

// plainLetter drops stress and the vowels of Arabic and Hebrew. Going by capitals makes ı, i and İ alike.
func plainLetter(r rune) rune {
	if r == '\u0301' || r >= '\u0591' && r <= '\u06ff' && unicode.IsMark(r) {
		return -1
	}
	return unicode.ToLower(unicode.ToUpper(r))
}

// blankWords works from the end, so that the places of the earlier words stay right.
func blankWords(text string, wanted []word) string {
	words := wordsOf(text)
	for end := len(words); end >= len(wanted) && len(wanted) > 0; end-- {
		first := end - len(wanted)
		if slices.EqualFunc(words[first:end], wanted, func(a, b word) bool { return a.plain == b.plain }) {
			text = text[:words[first].from] + "…" + text[words[end-1].to:]
			end = first + 1
		}
	}
	return text
}

// WithGaps leaves out every other letter. It stands in for a voice or a picture that fails.
func WithGaps(answer string) string {
	runes := []rune(answer)
	letters := 0
	for i, character := range runes {
		if !unicode.IsLetter(character) {
			continue
		}
		letters++
		if letters%2 == 0 {
			runes[i] = '_'
		}
	}
	return string(runes)
}
