package scenes_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"parlour/engine/input"
	"parlour/engine/sound"
	"parlour/engine/ui"
)

// paintedIn lists the lines of text that the top layer has painted in a node's box.
func (p *player) paintedIn(id string) (shapes []ui.Shape) {
	screen := p.stage.Screen()
	box := screen.Node(id).Box
	for _, shape := range screen.Shapes {
		switch {
		case shape.Text == "" && shape.Box.W > box.W && shape.Box.Contains(box.Middle()):
			shapes = nil // A sheet covers what was painted before it.
		case shape.Text != "" && box.Contains(shape.Box.Middle()):
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

func (p *player) textsIn(id string) (texts []string) {
	for _, shape := range p.paintedIn(id) {
		texts = append(texts, shape.Text)
	}
	return texts
}

func (p *player) numbersIn(id string) []string {
	return slices.DeleteFunc(p.textsIn(id), func(text string) bool { return strings.Trim(text, "+0123456789") != "" })
}

func TestAClosingDialogShowsNumbersAndTellsASentence(t *testing.T) {
	p := board(newRoom(t), 2, 2)
	p.clearBoard()
	p.reads("message", "Player 1", "2 pairs")
	same(t, p.numbersIn("message"), "2", "0")
	same(t, p.numbersIn("tally"), "1", "0")
}

func TestWinsStayWithTheirOwnersInArabic(t *testing.T) {
	p := board(newRoom(t), 2, 2, "-lang", "ar")
	p.clearBoard()
	places := map[string]float64{}
	for _, shape := range p.paintedIn("tally") {
		places[shape.Text] = shape.Box.X
	}
	if math.Min(places["0"], places["1"]) == 0 || places["1"] < places["0"] {
		t.Errorf("the first player's win is not on the right: %v", places)
	}
}

func TestASolvedWordShowsItsPointsAndTheTotal(t *testing.T) {
	p := newRoom(t, "Words/a.txt", "cat\ndog\n").start("-scene", "hangman", "-name", "Ada")
	p.typeText(p.secret())
	p.click("keep-playing")
	p.typeText(p.secret())
	same(t, p.numbersIn("message"), "+3", "6")
}

func TestARunIsStoppedInMidWord(t *testing.T) {
	p := newRoom(t, "Words/a.txt", "cat\ndog\n").start("-scene", "hangman", "-name", "Ada")
	p.lacks("stop-now")
	p.typeText(p.secret())
	p.click("keep-playing")
	word := p.secret()
	p.typeText(word[:1] + "uvwxyz")
	p.click("stop-now")
	p.at("hangman", "run-over")
	p.expect("solution", word, "played-1", "solved")
	p.lacks("played-2", "practise")
	same(t, p.runs(), "1. Ada, 3 points, 1 game")
}

func TestATeamMatchGoesOnPastALostWord(t *testing.T) {
	r := newRoom(t, "Words/a.txt", "cat\ndog\n")
	p := r.start("-scene", "hangman")
	p.click("players-more", "start")
	p.typeText(misses)
	p.at("hangman", "lost")
	p.end()

	p = r.start()
	p.click("resume", "keep-playing")
	p.typeText(p.secret())
	p.at("hangman", "solved")
	if title := p.node("dialog-title").Label; strings.Contains(title, "2") {
		t.Errorf("one word was lost, but the title is %q", title)
	}
	p.click("stop")
	p.expect("played-1", "missed", "played-2", "solved")
	same(t, p.runs())
}

func TestARefusedSecretWordIsComplainedOfUntilItIsChanged(t *testing.T) {
	p := newRoom(t).start()
	p.click("hangman", "secret")
	p.enter("123")
	p.reads("message", "letters")
	p.press(input.SelectAll)
	p.typeText("café")
	p.lacks("message")
	p.click("ok")
	p.expect("word", "____")
}

func TestASecretWordWithForeignLettersHasTheUsualKeys(t *testing.T) {
	keysOf := func(p *player) (ids []string) {
		for _, node := range p.last.Nodes {
			if strings.HasPrefix(node.ID, "key-") {
				ids = append(ids, node.ID)
			}
		}
		return ids
	}
	plain := newRoom(t).start()
	plain.click("hangman", "secret")
	plain.enter("cat")

	r := newRoom(t)
	p := r.start()
	p.click("hangman", "secret")
	p.enter("blåbær")
	p.expect("word", "____æ_")
	p.typeText("a")
	p.end()

	p = r.start()
	p.click("resume")
	same(t, keysOf(p), keysOf(plain)...)
	p.expect("word", "__å_æ_")
	p.typeText("blr")
	p.at("hangman", "solved")
}

func TestGentleHangmanCountsNothingAndIsSilentAtAMiss(t *testing.T) {
	r := newRoom(t, "Words/a.txt", "ox\n", "settings.json", `{"gentle": true}`)
	p := r.start("-scene", "hangman")
	p.click("start")
	p.lacks("points")
	p.typeText("aox")
	same(t, p.window.played, sound.Yes, sound.Yes)
	same(t, p.numbersIn("message"))
	p.click("stop")
	same(t, p.numbersIn("message"))
	same(t, p.numbersIn("played-1"))
}

func TestGentleMemoryEndsWithNoNumbers(t *testing.T) {
	p := board(newRoom(t, "settings.json", `{"gentle": true}`), 2, 2, "-players", "2")
	p.guess(false)
	for range 2 {
		p.guess(true)
		p.click("ok")
	}
	p.at("memory", "finished")
	same(t, p.window.played, sound.Yes, sound.Yes)
	same(t, p.numbersIn("message"))
	p.lacks("tally")
}

func TestCardsThatHaveLainFaceUpEnterNoHighScore(t *testing.T) {
	r := newRoom(t, "settings.json", `{"memory": {"faceUp": true}}`)
	p := board(r, 2, 2, "-players", "1")
	p.turn(0, 1+slices.Index(p.cards()[1:], p.cards()[0]))
	p.awaitOutcome()
	p.end()

	r.write("settings.json", `{}`)
	p = r.start()
	p.click("resume")
	p.clearBoard()
	p.at("memory", "finished")
	if scores := p.program.Records.Scores.All(); len(scores) > 0 {
		t.Error(scores)
	}
}

func TestUsedWordsOutlastARestartUnlessThereIsASeed(t *testing.T) {
	for unseeded, want := range map[bool]int{true: 4, false: 1} {
		r := newRoom(t, "Words/a.txt", "cat\ndog\nowl\nhen\n")
		r.unseeded = unseeded
		words := map[string]bool{}
		for range 4 {
			p := r.start("-scene", "hangman", "-name", "Ada")
			words[p.secret()] = true
			p.typeText(p.secret())
			p.click("stop")
			p.end()
		}
		same(t, []int{len(words)}, want)
	}
}
