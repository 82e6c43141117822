package choices

import (
	"slices"
	"strings"
	"unicode"
)

// WithoutAnswer blanks the answer where a sentence holds it as a word. A short
// prompt stays whole, since a word may well be its own translation.
func WithoutAnswer(prompt, answer string) string {
	if len(strings.Split(prompt, " ")) <= len(strings.Fields(answer))+2 {
		return prompt
	}
	return Blank(prompt, answer)
}

// Blank blanks the answer wherever a prompt holds it as a word, unless it is too short to give much away.
func Blank(prompt, answer string) string {
	words := strings.Split(prompt, " ")
	length := len(strings.Fields(answer))
	if len(answer) <= 2 {
		return prompt
	}
	for i := 0; i+length <= len(words); i++ {
		phrase := strings.Join(words[i:i+length], " ")
		bare := strings.TrimFunc(phrase, unicode.IsPunct)
		if strings.EqualFold(bare, answer) {
			words = slices.Replace(words, i, i+length, strings.Replace(phrase, bare, "…", 1))
		}
	}
	return strings.Join(words, " ")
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
