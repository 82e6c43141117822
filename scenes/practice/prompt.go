package practice

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"parlour/engine/cards"
	"parlour/engine/locale"
	"parlour/engine/records/progress"
	"parlour/engine/voice"
)

// This file puts a question into words, without giving its answer away.

// promptText is "" where a picture or a voice does the asking.
func (r *round) promptText() string {
	q := r.question
	voiceFails := q.shown == progress.ByEar && !r.canHear()
	pictureFails := q.shown == cards.PictureSide && r.table.Pictures().Failure(q.card.Picture) != nil
	if voiceFails || pictureFails {
		return withGaps(q.solution())
	}
	return withoutAnswer(q.card.Text(q.shown), q.solution())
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
		side = q.asked
	}
	whole := voice.ForCard(*r.lesson.set.Set, q.card, side)
	if side == q.shown && !q.isAnswered && r.promptText() != whole.Text { // The answer is blanked out of it.
		return voice.Utterance{Text: r.promptText(), Language: whole.Language, Column: whole.Column}
	}
	return whole
}

func (r *round) canHear() bool {
	return r.table.CanHear(voice.ForCard(*r.lesson.set.Set, r.question.card, r.question.asked))
}

// withoutAnswer blanks the answer where a sentence holds it as a word. A short
// prompt stays whole, since a word may well be its own translation.
func withoutAnswer(prompt, answer string) string {
	words := strings.Split(prompt, " ")
	length := len(strings.Fields(answer))
	if len(answer) <= 2 || len(words) <= length+2 {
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

// withGaps leaves out every other letter. It stands in for a voice or a picture that fails.
func withGaps(answer string) string {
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
