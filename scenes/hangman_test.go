package scenes_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"parlour/engine/input"
	"parlour/engine/sound"
	"parlour/engine/ui"
)

const misses = "qzxwjvyfhm"

func TestTheWorkedRun(t *testing.T) {
	p := newRoom(t, "Words/two.txt", "klartskuende\nprognosemakerne\n").start("-lang", "nb")
	p.click("hangman")
	p.at("hangman", "name")
	p.typeText("Yrjan")
	p.press(input.Confirm)
	guesses := map[string]string{"klartskuende": "ersnflaftkjivmpoiuyd", "prognosemakerne": "ertavglpotvbnsmk"}
	p.typeText(guesses[p.secret()])
	p.at("hangman", "solved")
	p.press(input.Confirm)
	p.typeText(guesses[p.secret()])
	p.click("stop")
	p.at("hangman", "run-over")
	p.expect("points", "27", "played-1", "solved", "played-2", "solved")
	p.reads("message", "27 poeng", "nummer 1")
	p.click("scores")
	p.reads("score-1", "1. Yrjan, 27 poeng, 2 spill")
}

func TestGuesses(t *testing.T) {
	p := newRoom(t, "Words/a.txt", "Blå café 2\tA place\n").start("-scene", "hangman", "-name", "Ada")
	p.expect("word", "___ ____ 2", "tries", "10")
	p.typeText("Aéa2øж?")
	p.expect("word", "___ _a_é 2", "tries", "10", "key-e", "right")
	p.click("key-x", "key-x", "key-å")
	p.typeText("x")
	p.expect("word", "__å _a_é 2", "tries", "9", "key-x", "wrong")
	same(t, p.window.played, sound.Yes, sound.Yes, sound.No, sound.Yes)
	p.click("hint")
	p.expect("hint", "A place", "tries", "9")
	p.typeText("blcf")
	p.expect("points", "7")
}

func TestALostGameEndsTheRunAndKeepsThePoints(t *testing.T) {
	p := newRoom(t, "Words/a.txt", "cat\ndog\n").start("-scene", "hangman", "-name", "Ada")
	p.typeText(p.secret())
	p.click("keep-playing")
	word := p.secret()
	p.typeText(misses)
	p.at("hangman", "run-over")
	p.expect("word", word, "tries", "0", "points", "3", "played-2", "missed")
	same(t, p.runs(), "1. Ada, 3 points, 2 games")
}

func TestARunThatIsGivenUpCountsItsFinishedGames(t *testing.T) {
	p := newRoom(t, "Words/a.txt", "cat\ndog\nowl\n").start("-scene", "hangman", "-name", "Ada")
	first := p.secret()
	p.click("menu-game", "item-new-game")
	second := p.secret()
	same(t, p.runs())
	p.typeText(second)
	p.click("keep-playing")
	if third := p.secret(); first == second || third == first || third == second {
		t.Errorf("the words were %s, %s and %s", first, second, third)
	}
	p.click("menu-game", "item-main-menu", "hangman")
	same(t, p.runs(), "1. Ada, 3 points, 1 game")
}

func TestANameNeedsNoKeyboardAndIsOfferedAgain(t *testing.T) {
	r := newRoom(t)
	p := r.start("-scene", "hangman", "-lang", "nb")
	if p.last.Focus != "name" {
		t.Errorf("the focus is on %s", p.last.Focus)
	}
	p.click(
		"name-keys",
		"name-key-å",
		"name-key-s",
		"name-key-x",
		"name-key-erase",
		"name-key-e",
		"list",
		"pick-animals",
		"start",
	)
	p.reads("player", "Åse", "Dyr")
	p.end()
	p = r.start("-scene", "hangman")
	p.expect("name", "Åse")
	p.typeText("Bo")
	p.expect("name", "Bo")
}

func TestTheDescriptionGivesNoWordAway(t *testing.T) {
	p := newRoom(t, "Words/a.txt", "zebra\tA Zebra has stripes\n").start("-scene", "hangman", "-name", "Ada")
	p.click("hint")
	p.typeText("e")
	if trace, _ := json.Marshal(p.trace); strings.Contains(strings.ToLower(string(trace)), "zebra") {
		t.Error("the word is in the trace")
	}
}

func TestADeckIsAListWhosePictureIsUncovered(t *testing.T) {
	p := newRoom(
		t,
		"CardImages/red_fox.png",
		picture(1),
		"CardImages/IMG_0001.png",
		picture(2),
	).start("-scene", "hangman")
	p.click("list", "pick-pictures/", "start")
	p.expect("word", "___ ___")
	covers := func() (count int) {
		p.until("rest", p.stage.Resting)
		for _, shape := range p.stage.Screen().Shapes {
			if shape.Drawing == ui.IconSparkle {
				count++
			}
		}
		return count
	}
	before := covers()
	p.typeText("qz")
	if covers() != before-2 || p.messages.Len() > 0 {
		t.Errorf("%d covers, then %d; %s", before, covers(), &p.messages)
	}
}

func TestABadListIsReportedAndPlayGoesOn(t *testing.T) {
	r := newRoom(t, "empty.txt", "", "some.txt", "cat\n1234\n", "yes.wav", "")
	for file, cause := range map[string]string{"empty.txt": "empty", "gone.txt": "no such file", "some.txt": "line 2"} {
		p := r.start("-scene", "hangman", "-name", "Ada", "-words", r.dir+"/"+file)
		p.at("hangman", "error")
		p.reads("message", file, cause)
		p.click("ok")
		p.typeText(p.secret())
		p.at("hangman", "solved")
		if !strings.Contains(p.messages.String(), file) {
			t.Errorf("standard error has %q", &p.messages)
		}
		p.end()
	}
}

func TestRepeatedWordsAreNotToldInPlay(t *testing.T) {
	for _, repeats := range []int{1, 20} {
		r := newRoom(t, "some.txt", "cat\n"+strings.Repeat("Cat\n", repeats))
		p := r.start("-scene", "hangman", "-name", "Ada", "-words", r.dir+"/some.txt")
		p.typeText(p.secret())
		p.at("hangman", "solved")
		if p.messages.String() != "" {
			t.Errorf("standard error has %q", &p.messages)
		}
		p.end()
	}
}

func TestAMistypedPathIsToldAtTheMenu(t *testing.T) {
	r := newRoom(t)
	p := r.start("-words", r.dir+"/wrods.txt", "-cards", r.dir+"/crads")
	p.at("menu", "error")
	p.reads("message", "wrods.txt", "crads")
	p.click("ok", "hangman")
	p.at("hangman", "name")
}

func TestSettingsNameAListAsPeopleWould(t *testing.T) {
	for _, name := range []string{"Week 12", "week 12.TXT", "Words/Week 12.txt", `words\\week 12.txt`, "spare.txt"} {
		r := newRoom(t, "Words/Week 12.txt", "cat\n", "Words/Other.txt", "horse\nsheep\n", "spare.txt", "dog\n",
			"settings.json", `{"hangman": {"words": "`+name+`"}}`)
		p := r.start("-scene", "hangman", "-name", "Ada")
		p.at("hangman", "")
		p.expect("word", "___")
	}
}

func TestALongHintCanBeReadToItsEnd(t *testing.T) {
	r := newRoom(t, "Words/a.txt", "cat\t"+strings.Repeat("It purrs on your lap. ", 90)+"The end.\n")
	r.viewport = ui.Viewport{Width: 375, Height: 667, Density: 1}
	p := r.start("-scene", "hangman", "-name", "Ada")
	for p.click("hint", "hint"); !p.node("message-page-next").Disabled; {
		p.click("message-page-next")
	}
	p.reads("message", "The end.")
	if len(p.stage.Screen().Overflowing) > 0 {
		t.Errorf("no room for %q", p.stage.Screen().Overflowing)
	}
}

func TestHighScoresOpenAtThePlayersRow(t *testing.T) {
	r := newRoom(t, "Words/a.txt", "cat\n")
	var rows []string
	for i := range 40 {
		rows = append(rows, fmt.Sprintf(`{"id":"%d","name":"Bo","points":99,"games":9}`, i))
	}
	_ = r.data.Write("scores.json", []byte(`{"version": 1, "scores": [`+strings.Join(rows, ",")+`]}`))
	p := r.start("-scene", "hangman", "-name", "Ada")
	p.typeText("cat")
	p.click("stop", "scores")
	p.reads("score-41", "Ada")
}

func TestARunsWordsAreListedAlsoInASmallWindow(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int{{320, 568}, {568, 320}, {375, 667}, {667, 375}, {800, 480}} {
		r := newRoom(
			t,
			"Words/a.txt",
			"cat;It purrs, and it sleeps on the sofa all day long\nact;A part of a play, before or after the interval\n",
		)
		r.viewport.Width, r.viewport.Height = size[0], size[1]
		p := r.start("-scene", "hangman", "-name", "Ada")
		for range 7 {
			p.typeText(p.secret())
			p.click("keep-playing")
		}
		p.typeText("bdefghijkl")
		p.awaitDialog("run-over")
		if !p.has("played-8") || len(p.stage.Screen().Overflowing) > 0 {
			t.Errorf("at %v: %s", size, p)
		}
	}
}
