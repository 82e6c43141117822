package practice

import (
	"slices"
	"unicode"

	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/ui"
)

// mostLetters limits the keys that a set can ask for.
const mostLetters = 400

// equipField gives a new question's field the letters of its column, and the keys that the last one had open.
func (r *round) equipField(q *question) {
	if r.letters == nil {
		r.letters = map[cards.Side][]rune{}
	}
	if _, isFound := r.letters[q.asked]; !isFound {
		r.letters[q.asked] = r.lesson.lettersOf(q.asked)
	}
	q.field.IsAnswer = true
	q.field.Letters = r.letters[q.asked]
	if r.question != nil {
		q.field.KeepKeysOf(&r.question.field)
	}
}

// lettersOf lists the letters of a whole column in lower case, so that they give no single answer away.
func (l *lesson) lettersOf(side cards.Side) []rune {
	isUsed := make([]bool, unicode.MaxRune+1) // A map would be slow for a dictionary.
	var used []rune
	for i := range l.set.Cards {
		for _, character := range l.set.Cards[i].Text(side) {
			if !isUsed[character] {
				isUsed[character] = true
				used = append(used, character)
			}
		}
	}
	language := alphabet.For(l.set.Language(side))
	var letters []rune
	for _, character := range used {
		if unicode.In(character, unicode.L, unicode.M) && !alphabet.HasNoAlphabet(character) {
			letters = append(letters, []rune(language.Lower(string(character)))...)
		}
	}
	slices.Sort(letters)
	letters = slices.Compact(letters)
	return letters[:min(len(letters), mostLetters)]
}

// letterRowHeight is the room that the special letters take above the field, with their gap.
func (q *question) letterRowHeight(s *ui.Screen) float64 {
	if len(q.field.SpecialLetters()) == 0 {
		return 0
	}
	return s.Spacing(ui.MinTouchSize+6, ui.MinTouchSize+14)
}
