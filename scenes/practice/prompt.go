package practice

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"parlour/engine/answers"
	"parlour/engine/cards"
	"parlour/engine/choices"
	"parlour/engine/locale"
	"parlour/engine/records/progress"
	"parlour/engine/voice"
)

// This file puts a question into words, without giving its answer away.

// promptText is "" where a picture or a voice does the asking.
func (r *round) promptText() string {
	q := r.question
	switch {
	case q.mode == spelling:
		return blanked(q.card.Text(r.lesson.hint), q.solution(), q.pairs.Speller)
	case q.mode == listening && !r.canHear(): // Someone who can read may then say it.
		return q.card.Text(q.direction.Asked)
	}
	voiceFails := q.shown == progress.ByEar && !r.canHear()
	pictureFails := q.shown == cards.PictureSide && r.table.Pictures().Failure(q.card.Picture) != nil
	if voiceFails || pictureFails {
		return choices.WithGaps(q.solution())
	}
	return choices.WithoutAnswer(q.card.Text(q.shown), q.solution())
}

func (r *round) promptLabel(language locale.Language) string {
	if text := r.promptText(); text != "" {
		return text
	}
	if r.question.shown == progress.ByEar {
		return language.Translate("practice.what-heard")
	}
	return language.Translate("practice.what-seen")
}

// choiceLabel does not name a picture, since its name is the prompt.
func (r *round) choiceLabel(language locale.Language, index int) string {
	q := r.question
	if q.asked == cards.PictureSide {
		return language.Translate("practice.picture", index+1)
	}
	return strconv.Itoa(index+1) + ": " + r.lesson.set.Cards[q.choices[index]].Text(q.asked)
}

// task is the key of the text that says what to do.
func (q *question) task() string {
	if q.mode == spelling {
		return "practice.spell"
	}
	if q.isTyped() {
		return "practice.type"
	}
	return "practice.choose"
}

// spokenQuestion is the whole question, for a screen reader.
func (r *round) spokenQuestion() string {
	language := r.table.Language()
	sentences := []string{r.promptLabel(language), language.Translate(r.question.task())}
	for index := range r.question.choices {
		sentences = append(sentences, r.choiceLabel(language, index))
	}
	return strings.Join(sentences, ". ")
}

// utterance is what Listen says. That is the prompt, unless the word is asked by ear or has been answered.
func (r *round) utterance() voice.Utterance {
	q := r.question
	side := q.shown
	if side == progress.ByEar || q.isAnswered && q.asked != cards.PictureSide {
		side = q.direction.Asked
	}
	whole := voice.ForCard(*r.lesson.set.Set, q.card, side)
	if side == q.shown && !q.isAnswered && r.promptText() != whole.Text { // The answer is blanked out of it.
		return voice.Utterance{Text: r.promptText(), Language: whole.Language, Column: whole.Column}
	}
	return whole
}

func (r *round) canHear() bool {
	return r.table.CanHear(voice.ForCard(*r.lesson.set.Set, r.question.card, r.question.direction.Asked))
}

// blanked takes every word of the answer out of a hint, also where it is part of a longer word, or is written
// with other capitals, vowels or stress.
func blanked(hint, answer string, speller answers.Speller) string {
	isBetweenWords := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) }
	letters := splitLetters(hint)
	plain := plainLetters(letters, speller)
	isEdge := func(i int) bool { return i < 0 || i == len(letters) || isBetweenWords([]rune(letters[i])[0]) }
	for _, word := range strings.FieldsFunc(answer, isBetweenWords) {
		wanted := plainLetters(splitLetters(word), speller)
		// A very short word is in many others by chance, unless its script has no spaces.
		runes := []rune(word)
		isTelling := len(runes) >= 3 || unicode.In(runes[0], unicode.Han, unicode.Hiragana, unicode.Katakana)
		for from := 0; from+len(wanted) <= len(letters); from++ {
			to := from + len(wanted)
			if slices.Equal(plain[from:to], wanted) && (isTelling || isEdge(from-1) && isEdge(to)) {
				letters = slices.Replace(letters, from, to, "…")
				plain = slices.Replace(plain, from, to, "…")
			}
		}
	}
	return strings.Join(letters, "")
}

func plainLetters(letters []string, speller answers.Speller) []string {
	plain := make([]string, len(letters))
	for i, letter := range letters {
		plain[i] = speller.Plain(letter)
	}
	return plain
}
