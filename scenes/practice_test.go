package scenes_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"parlour/engine/input"
	"parlour/engine/tick"
)

const weekList = "snail\tsnigel\nfrog\tgroda\nfox\träv\n"

var weekAnswers = map[string]string{"snigel": "snail", "groda": "frog", "räv": "fox"}

// answer answers one card of the week's list, rightly or not.
func (p *player) answer(right bool) {
	want := weekAnswers[p.node("prompt").Value]
	if p.node("step").Value == "type" {
		p.typeText(map[bool]string{true: want, false: want + "e"}[right])
		p.press(input.Confirm)
	} else {
		number := 1
		for (p.node("choice-"+strconv.Itoa(number)).Value == want) != right {
			number++
		}
		p.typeText(strconv.Itoa(number))
	}
	p.wait(tick.In(1))
}

func TestPracticeIsResumedAndOutlastsARenamedFile(t *testing.T) {
	r := newRoom(t, "a.txt", weekList, "b.txt", weekList)
	p := r.start("-scene", "practice", "-name", "Ada", "-words", r.dir+"/a.txt")
	p.answer(false)
	p.expect("solution", weekAnswers[p.node("prompt").Value], "known", "0")
	p.click("next")
	prompt := p.node("prompt").Value
	p.end()

	p = r.start()
	p.click("resume")
	p.expect("prompt", prompt, "step", "choose")
	for range 6 {
		p.answer(true)
	}
	p.at("practice", "all-known")
	p.end()

	p = r.start("-scene", "practice", "-name", "Ada", "-words", r.dir+"/b.txt")
	p.at("practice", "all-known")
	p.click("again")
	p.expect("step", "type", "known", "0")
	r.start("-kiosk").lacks("practice")
}

func TestARoundAndItsProgressFollowColumnsThatAreSwappedAndEdited(t *testing.T) {
	r := newRoom(t)
	p := r.start()
	p.drop(dropped("a.txt", "fox\träv\nfrog\tgroda\n"))
	p.click("keep")
	words := "library/" + p.program.Records.Library.Items()[0].ID
	settings := `{"practice": {"words": "` + words + `"}}`
	if err := os.WriteFile(r.dir+"/settings.json", []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	p.end()
	p = r.start("-scene", "practice", "-name", "Ada")
	p.answer(true)
	p.answer(true)
	prompt := p.node("prompt").Value
	p.end()

	p = r.start()
	p.click("library", "item-1", "edit", "swap-columns")
	for _, cell := range []string{"text-1-1", "text-1-2", "text-2-1", "text-2-2"} {
		p.click(cell)
		p.typeText("s")
	}
	p.end()

	p = r.start()
	p.click("resume")
	p.expect("prompt", prompt+"s", "step", "type")
	stored := p.program.Records
	learnt := stored.Progress.ForPlayer(stored.Players.Named("Ada").ID).Value()[0].Cards
	same(t, []int{len(learnt)}, 2)
	for _, card := range learnt {
		same(t, []string{card.Answer}, weekAnswers[strings.TrimSuffix(card.Prompt, "s")]+"s")
	}
}

func TestPracticeSaysWhatToDoAndHowItWent(t *testing.T) {
	r := newRoom(t, "a.txt", weekList)
	p := r.start("-scene", "practice", "-name", "Ada", "-words", r.dir+"/a.txt")
	prompt := p.node("prompt").Value
	p.answer(false)
	same(
		t,
		[]bool{p.hasSaid(prompt + ". Choose the answer. 1: "), p.hasSaid("The answer is: " + weekAnswers[prompt])},
		true,
		true,
	)
	p.click("next")
	for p.node("known").Value == "0" {
		p.answer(true)
	}
	same(t, []bool{p.hasSaid("You know 0"), p.hasSaid("Right. You know 1 of 3.")}, false, true)
}

func (o tour) practice() {
	o.practiceModes()
	p := o.room("Words/week.txt", weekList).start("-lang", o.language)
	o.visit(p, "practice", "way", "cancel", "start")
	for _, right := range []bool{false, true, true, true, false, true, true, true} {
		p.answer(right)
		if !right {
			o.visit(p, "next")
		}
		o.visit(p)
	}
	o.visit(p, "again", "menu-game", "item-main-menu")
	o.specialLetters()
}

func TestPracticeWithPicturesAndByEar(t *testing.T) {
	for _, way := range []string{"forward", "backward", "ear"} {
		p := newRoom(
			t,
			"settings.json",
			`{"practice": {"words": "pictures/", "way": "`+way+`", "second": "choose"}}`,
		).start("-scene", "practice", "-name", "Ada")
		for range 12 {
			prompt := p.node("prompt")
			for number := 1; number <= 4; number++ {
				choice := p.node("choice-" + strconv.Itoa(number)).Value
				if choice != "" && (choice == prompt.Value || choice == prompt.Label) {
					t.Fatalf("%s: the prompt gives %q away", way, choice)
				}
			}
			p.typeText("1")
			p.wait(tick.In(1))
			if p.has("next") {
				p.click("next")
			}
		}
	}
}
