//go:build e2e

package browser

import (
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
)

func TestAPupilGoesFromAHomeworkLinkToSending(t *testing.T) {
	set := cards.Set{Name: "Sea", Columns: []cards.Column{{Language: "en"}, {Language: "sv"}}}
	set.Cards = []cards.Card{{ID: 1, Texts: []string{"otter", "utter"}}, {ID: 2, Texts: []string{"whale", "val"}}}
	link, err := share.EncodeHomework(share.Homework{
		ID:     "week1",
		Class:  "3a",
		Title:  "Week 1",
		Mode:   share.Learn,
		Shown:  cards.HintSide,
		Pupils: []share.Pupil{{ID: "p1", Name: "Adam"}, {ID: "p2", Name: "Alma"}},
		Sets:   []share.Link{{Identity: share.IdentityOf("Sea"), Revised: 1, Set: set}},
	})
	b := inChromium(t, plainSite, desktop)
	b.must(err)
	b.open("#" + link)
	b.untilValue("pupil-2", "Alma")
	b.press("pupil-2")
	b.untilStored("games/practice.json", "week1")
	b.reload()
	b.press("homework-1")
	b.practise(map[string]string{"utter": "otter", "val": "whale"}, nil)
	b.untilFocus("send")
	b.press("send", "copy-link")
	b.untilStored("assignments.json", `"status":"sent"`)

	_, fragment, _ := strings.Cut(b.value("summary"), "#")
	result, err := share.DecodeResult(fragment)
	b.must(err)
	if result.ClassPupil != "p2" || result.Name != "Alma" || result.Known() != 2 {
		t.Errorf("the result is %+v", result)
	}
}

// practise plays a round to its end, and first misses each word so many times.
func (b *tab) practise(answers map[string]string, misses map[string]int) {
	b.learnWords(len(answers), answers, misses)
}

// learnWords is practise, until so many more words are known.
func (b *tab) learnWords(count int, answers map[string]string, misses map[string]int) {
	const question = `["prompt", "step"].map((id) => document.getElementById(id)?.dataset.value).join(" ")`
	missed, asked := map[string]int{}, ""
	for known := 0; known < count; {
		b.until(
			`document.querySelector("#answer, #choice-1") && !document.getElementById("next") && `+question+` !== §`,
			asked,
		)
		asked = get[string](b, question)
		answer := answers[b.value("prompt")]
		isRight := missed[answer] == misses[answer]
		if b.value("step") == "type" {
			b.untilFocus("answer")
			b.expect(
				`document.querySelector("#answer[autocorrect=off][autocapitalize=off][autocomplete=off]") !== null`,
			)
			b.write(answer)
			b.keys("Enter")
			known++
			continue
		}
		b.press(
			get[string](
				b,
				`[...document.querySelectorAll("[id^=choice-]")].find((e) => (e.dataset.value === §) === §).id`,
				answer,
				isRight,
			),
		)
		if !isRight {
			missed[answer], asked = missed[answer]+1, ""
			b.press("next")
		}
	}
}
