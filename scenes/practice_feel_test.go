package scenes_test

import (
	"strconv"
	"strings"
	"testing"

	"parlour/engine/input"
)

func TestTheBarMovesAtEveryRightAnswerAndARunShows(t *testing.T) {
	r := newRoom(t, "a.txt", weekList)
	p := r.start("-scene", "practice", "-name", "Ada", "-words", r.dir+"/a.txt")
	p.expect("progress-bar", "0")
	p.answer(true)
	p.lacks("run")
	p.answer(true)
	p.expect("progress-bar", "33", "run", "2", "known", "0")
	p.end()

	p = r.start()
	p.click("resume")
	p.expect("progress-bar", "33", "run", "2")
	p.answer(false)
	p.lacks("run")
	p.click("next")
	for right := 2; right < 6; right++ {
		p.expect("progress-bar", strconv.Itoa(100*right/6))
		p.answer(true)
	}
	p.at("practice", "all-known")
	p.reads("message", "4 in a row")
	p.reads("sticker", "New sticker")
}

func TestGentlePracticeShowsNoRun(t *testing.T) {
	r := newRoom(t, "a.txt", weekList, "settings.json", `{"gentle": true}`)
	p := r.start("-scene", "practice", "-name", "Ada", "-words", r.dir+"/a.txt")
	p.answer(true)
	p.wait(60)
	p.answer(true)
	p.expect("progress-bar", "33")
	p.lacks("run")
}

func TestTheSpecialLettersOfASetAreAtHand(t *testing.T) {
	r := newRoom(t, "a.txt", "# language: sv, en\nidé\tidea\nräv\tfox\nÖ\tisland\n")
	p := r.start("-scene", "practice", "-name", "Ada", "-words", r.dir+"/a.txt")
	answers := map[string]string{"idea": "idé", "fox": "räv", "island": "Ö"}
	for p.node("step").Value != "type" {
		for number := '1'; number <= '3'; number++ {
			if p.node("choice-"+string(number)).Value == answers[p.node("prompt").Value] {
				p.typeText(string(number))
			}
		}
		p.wait(60)
	}
	p.lacks("answer-letter-å", "answer-letter-d", "answer-key-a")
	p.typeText("rv")
	p.press(input.West)
	p.click("answer-letter-ä", "answer-letter-ö", "answer-letter-é")
	p.press(input.East) // This reaches the caret only if the field has kept the focus.
	p.click("answer-keys", "answer-key-é")
	p.expect("answer", "räöévé")
	same(t, []bool{p.node("answer").IsAnswer, p.node("answer").HasKeys}, true, true)

	p.press(input.Confirm)
	p.click("next")
	for !p.has("answer") {
		p.typeText("1")
		p.wait(60)
		if p.has("next") {
			p.click("next")
		}
	}
	p.click("answer-key-é", "answer-keys")
	p.lacks("answer-key-é")
	p.do(input.Event{Kind: input.South, Gamepad: true})
	same(t, []bool{p.has("answer-key-é")}, true)
}

func (o tour) specialLetters() {
	r := o.room("a.txt", "# language: fr, en\nàâçéèê îïôœùû\tall\n")
	p := r.start("-lang", o.language, "-scene", "practice", "-name", "Ada", "-words", r.dir+"/a.txt")
	if p.has("choice-1") {
		p.click("choice-1")
		p.awaitOutcome()
	}
	o.visit(p, "answer-letter-à", "answer-keys")
}

func TestSpecialLettersThatDoNotFitAreOnePressAway(t *testing.T) {
	const letters = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
	r := newRoom(t, "a.txt", "# language: ru, en\n"+letters[:32]+"\tfirst\n"+letters[32:]+"\tlast\n")
	p := r.start("-scene", "practice", "-name", "Ada", "-words", r.dir+"/a.txt")
	for !p.has("answer") {
		isFirst := strings.HasPrefix(p.node("choice-1").Value, "а") == (p.node("prompt").Value == "first")
		p.typeText(map[bool]string{true: "1", false: "2"}[isFirst])
		p.wait(60)
	}
	for _, letter := range letters {
		if !p.has("answer-letter-" + string(letter)) {
			p.click("answer-letter-more")
		}
		p.click("answer-letter-" + string(letter))
	}
	p.expect("answer", letters)
}
