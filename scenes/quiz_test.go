package scenes_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/engine/input"
	"parlour/engine/tick"
)

// quizList has so many cards, of which "riddle N" asks for "thing N".
func quizList(count int) string {
	var list strings.Builder
	for number := 1; number <= count; number++ {
		fmt.Fprintf(&list, "thing %d\triddle %d\n", number, number)
	}
	return list.String()
}

func (r *room) startQuiz(players int) *player {
	return r.start("-scene", "quiz", "-words", r.dir+"/a.txt", "-players", strconv.Itoa(players))
}

// quizChoice is the number of the right choice for a card of a quizList, or of a wrong one.
func (p *player) quizChoice(right bool) string {
	word := strings.Replace(p.node("prompt").Value, "riddle", "thing", 1)
	return strconv.Itoa(
		1 + slices.IndexFunc(p.choices(), func(choice string) bool { return (choice == word) == right }),
	)
}

func TestQuizTeamsTakeTurnsAndEndOnAPodiumWithTheMissedWords(t *testing.T) {
	t.Parallel()
	p := newRoom(t, "a.txt", quizList(7)).startQuiz(3)
	var asked, missed []string
	for question := range 6 {
		p.at("quiz", "")
		p.expect("turn", strconv.Itoa(question%3+1))
		p.lacks("solution", "next", "timer")
		word := strings.Replace(p.node("prompt").Value, "riddle", "thing", 1)
		if slices.Contains(asked, word) || len(p.choices()) != 4 {
			t.Fatalf("after %q: %s", asked, p)
		}
		asked = append(asked, word)
		right := question%3 == 1 || question == 0
		if !right {
			missed = append(missed, word)
		}
		p.typeText(p.quizChoice(right) + "1234") // Only the first key counts.
		p.wait(30)
		p.expect("solution", word)
		p.press(input.Confirm)
	}
	p.at("quiz", "finished")
	p.reads("dialog-title", "Player 2 wins!")
	p.reads("message", "Player 2: 2 points · Player 1: 1 point · Player 3: 0 points")
	p.expect("missed", strings.Join(missed, ", "))

	p.click("again")
	p.at("quiz", "")
	p.expect("player-1", "0", "player-2", "0", "turn", "1")
	for range 6 {
		p.click("choice-" + p.quizChoice(true))
		asked = append(asked, p.node("solution").Value)
		p.click("next")
	}
	p.reads("dialog-title", "tie")
	slices.Sort(asked)
	if len(slices.Compact(asked)) != 7 {
		t.Errorf("the second quiz left out the card that the first had no room for: %q", asked)
	}
}

func TestADoubleTapInQuizNeitherSkipsAnAnswerNorGivesOne(t *testing.T) {
	t.Parallel()
	p := newRoom(t, "a.txt", quizList(8)).startQuiz(1)
	p.doubleTap("choice-4")
	p.expect("question", "1")
	p.wait(tick.PerSecond)
	p.doubleTap("next")
	p.expect("question", "2")
	p.lacks("solution")
}

func TestQuizRefusesMoreTeamsThanCards(t *testing.T) {
	t.Parallel()
	p := newRoom(t, "a.txt", quizList(2)).startQuiz(3)
	p.click("start")
	p.reads("message", "more players (3) than cards (2)")
	p.click("seats")
	p.lacks("seat-1") // No computer plays.
	p.click("players-less", "ok", "start")
	p.expect("question", "1", "player-2", "0")
}

func TestQuizTimerWaitsUnderAMenuAndThenShowsTheAnswer(t *testing.T) {
	t.Parallel()
	p := newRoom(t, "a.txt", quizList(4), "settings.json", `{"quiz": {"seconds": 2}}`).startQuiz(2)
	p.expect("timer", "2")
	p.click("menu-game")
	p.wait(3 * tick.PerSecond)
	p.press(input.Back)
	p.lacks("solution")
	p.wait(2 * tick.PerSecond)
	p.reads("turn", "Time is up")
	p.expect("player-1", "0")
	p.click("next")
	p.expect("timer", "2", "turn", "2")
}

func TestAGentleQuizHasNoTimerNoPointsAndNoMissedWords(t *testing.T) {
	t.Parallel()
	p := newRoom(t, "a.txt", quizList(2), "settings.json", `{"gentle": true, "quiz": {"seconds": 2}}`).startQuiz(1)
	for range 2 {
		p.lacks("timer")
		p.typeText(p.quizChoice(false))
		p.expect("player-1", "")
		p.wait(tick.PerSecond)
		p.click("next")
	}
	p.at("quiz", "finished")
	p.lacks("missed")
}

func TestQuizResumesAtItsQuestionOrItsAnswerAlsoInAnEditedList(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "a.txt", quizList(8))
	p := r.startQuiz(2)
	resume := func() {
		p.end()
		p = r.start()
		p.click("resume")
	}
	prompt, choices := p.node("prompt").Value, strings.Join(p.choices(), "|")
	p.click("choice-" + p.quizChoice(true))
	resume()
	p.asks(prompt, choices)
	p.expect("player-1", "1")
	p.click("next")
	prompt, choices = p.node("prompt").Value, strings.Join(p.choices(), "|")
	resume()
	p.asks(prompt, choices)

	r.write("a.txt", strings.Replace(quizList(8), prompt+"\n", "riddle 9\n", 1))
	resume()
	p.expect("player-1", "1", "turn", "2")
	p.reads("question", "2 of 8")
}

// quizPhotos is a room whose folder Pets has four photos, each with a name and a fact.
func quizPhotos(r *room) *room {
	captions := "file,name,fact\n"
	for i, name := range []string{"cat", "dog", "fox", "frog"} {
		r.write("Pets/"+name+".png", picture(i))
		captions += name + ".png," + name + ",It has four legs and two eyes. Have you ever seen one near your home?\n"
	}
	r.write("Pets/captions.csv", captions)
	return r
}

func TestQuizAsksByPictureOrForThePictureAndShowsTheFact(t *testing.T) {
	t.Parallel()
	r := quizPhotos(newRoom(t))
	p := r.start("-scene", "quiz", "-cards", r.dir+"/Pets")
	p.click("start")
	p.reads("prompt", "What is this?")
	same(t, slices.Sorted(slices.Values(p.choices())), "cat", "dog", "fox", "frog")
	p.click("choice-1")
	p.reads("fact", "It ")

	p.click("menu-game", "item-new-game", "way-pictures", "start")
	word := p.node("prompt").Value
	p.reads("choice-2", "Picture 2")
	p.click("choice-2")
	p.expect("solution", word)
}

func TestQuizSpeaksAWordThatHasNoHint(t *testing.T) {
	t.Parallel()
	p := newRoom(t, "a.txt", "apple\npear\nplum\ncherry\n", "settings.json", `{"quiz": {"way": "listen"}}`).startQuiz(1)
	word := p.lastWord()
	p.click("choice-" + strconv.Itoa(1+slices.Index(p.choices(), word)))
	p.expect("solution", word, "player-1", "1")
}

func TestQuizByEarHasFourChoicesThoughFewCardsHaveAPictureOrAHint(t *testing.T) {
	t.Parallel()
	const list = "apple\tA fruit\t🍎\npear\tAnother fruit\nplum\ncherry\n"
	p := newRoom(t, "a.txt", list, "settings.json", `{"quiz": {"way": "listen"}}`).startQuiz(1)
	for range 4 {
		same(t, slices.Sorted(slices.Values(p.choices())), "apple", "cherry", "pear", "plum")
		p.typeText("1")
		p.press(input.Confirm)
	}
	p.at("quiz", "finished")
}

func (o tour) quiz() {
	const settings = `{"quiz": {"seconds": 45}}`
	r := quizPhotos(o.room("a.txt", quizList(6), "settings.json", settings))
	p := r.start("-lang", o.language, "-scene", "quiz", "-words", r.dir+"/a.txt", "-players", "6", "-name", "Ada")
	o.visit(p, "choice-"+p.quizChoice(true))
	for range 5 {
		p.click("next")
		p.typeText(p.quizChoice(false))
	}
	o.visit(p, "next", "missed", "ok")

	p = r.start("-lang", o.language, "-scene", "quiz", "-cards", r.dir+"/Pets", "-players", "5")
	o.visit(p, "seconds", "cancel", "seats", "players-less", "ok", "start", "choice-1")
	for _, way := range []string{"way-pictures", "way-listen"} {
		p.click("menu-game", "item-new-game")
		o.visit(p, way, "start", "choice-1")
	}
}
