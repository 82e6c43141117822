package scenes_test

import (
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"parlour/engine/input"
)

func TestAReturningPlayerIsInTheLastGameInTwoPresses(t *testing.T) {
	r := newRoom(t)
	p := r.start()
	p.drop(dropped("Week 12.txt", "cat\tkatt\ndog\thund\nowl\tuggla\nhen\thöna\n"))
	p.click("keep", "menu", "memory", "new-player")
	p.enter("Ada")
	p.click("pick-bee", "who-computer", "set-1", "board-2x3", "start", "menu-game", "item-main-menu", "hangman")
	p.expect("name", "Ada", "who-1", "on")
	p.click("set-1", "start")
	p.end()

	p = r.start()
	p.click("memory", "start")
	p.reads("player-1", "Ada")
	p.reads("player-2", "Computer")
	same(t, []int{len(p.cards())}, 6)
	p.click("menu-game", "item-main-menu", "hangman", "start")
	p.reads("player", "Ada", "Week 12", "1 of 4")
	if ada := p.program.Records.Players.All(); len(ada) != 1 || ada[0].Picture != "bee" {
		t.Error(ada)
	}
	p.end()

	r.write("settings.json", `{"memory": {"rows": 1, "columns": 2}}`)
	p = r.start()
	p.click("memory")
	p.expect("rows", "1", "columns", "2")
}

func TestAKioskRemembersNobody(t *testing.T) {
	p := kiosk(t, `{}`)
	p.click("hangman", "nickname-owl", "start", "menu-game", "item-main-menu", "memory", "board-2x3")
	p.lacks("new-player")
	p.click("start")
	p.end()
	files, _ := p.data.List("notes")
	if len(p.program.Records.Players.All()) > 0 || slices.ContainsFunc(files, func(name string) bool {
		return strings.Contains(name, "recent")
	}) {
		t.Error(files)
	}
}

func TestHangmanTogether(t *testing.T) {
	r := newRoom(t, "Words/a.txt", "banana\n")
	for round, tally := range []string{"Ada\u00a01 · Bo\u00a00", "Ada\u00a02 · Bo\u00a00"} {
		p := r.start("-scene", "hangman")
		if round == 0 {
			p.typeText("Ada")
			p.click("players-more", "new-player")
			p.enter("Bo")
			p.click("cancel")
		}
		p.click("start")
		p.typeText("aax")
		p.expect("player-1", "3", "turn", "2")
		p.end()
		p = r.start()
		p.click("resume")
		p.typeText("nyb")
		p.expect("player-1", "4", "player-2", "2")
		p.click("stop")
		p.reads("dialog-title", "Ada wins")
		p.reads("message", tally)
		same(t, p.runs())
	}
}

func TestASecretWordIsTypedUnseenAndThenTheyChangePlaces(t *testing.T) {
	r := newRoom(t)
	p := r.start()
	p.click("hangman", "secret")
	p.trace = nil // The menu has a game of that name.
	p.enter("123")
	p.reads("message", "letters")
	p.press(input.SelectAll)
	p.enter("Quiz")
	p.expect("word", "____", "turn", "2")
	for _, d := range p.trace {
		for _, node := range d.Nodes {
			text := strings.ToLower(node.Label + node.Value + d.Say)
			if strings.Contains(text, "qui") && node.ID != "quit" {
				t.Fatalf("%s gives it away", node.ID)
			}
		}
	}
	p.typeText("abcdefghjk")
	p.at("hangman", "lost")
	p.end()
	p = r.start()
	p.click("resume", "keep-playing")
	p.reads("dialog-title", "Player 2")
	p.enter("кот")
	p.typeText("кот")
	p.expect("player-1", "3", "player-2", "0")
	p.click("stop", "menu", "library")
	p.lacks("item-1")
	same(t, p.runs())
}

func TestTheEndOfAListIsCelebratedBesideTheWord(t *testing.T) {
	p := newRoom(
		t,
		"Words/a.txt",
		"cat\tkatt\ndog\thund\n",
		"settings.json",
		`{"hangman": {"showHint": true}}`,
	).start("-scene", "hangman", "-name", "Ada")
	hint := p.node("hint").Value
	p.typeText(p.secret())
	p.reads("meaning", p.secret()+" · "+hint)
	p.reads("dialog-title", "You got it")
	p.click("keep-playing")
	p.typeText(p.secret())
	p.reads("dialog-title", "All 2 words")
}

func TestNumberedCardsAreTurnedByTyping(t *testing.T) {
	p := board(newRoom(t, "settings.json", `{"memory": {"numbers": true}}`), 4, 4)
	p.typeText("12")
	p.typeText("01")
	p.expect("card-0", "hidden")
	p.wait(60)
	if cards := p.cards(); !strings.HasPrefix(cards[11], "visible") || !strings.HasPrefix(cards[0], "visible") {
		t.Error(cards)
	}
	p.awaitOutcome()
	p.typeText("1")
	p.press(input.Confirm)
	p.reads("card-0", "1. Row 1")
	if p.node("card-0").Value == "hidden" {
		t.Error("Enter did not end the number")
	}
}

func TestMemoryKeepsATallyOfWins(t *testing.T) {
	p := board(newRoom(t), 1, 2)
	p.clearBoard()
	p.click("again")
	p.clearBoard()
	p.reads("tally", "Player 1: 2 · Player 2: 0")
}

func (o tour) together() {
	r := o.room(
		"CardImages/1.png",
		picture(1),
		"CardImages/captions.csv",
		"1.png,otter,"+strings.Repeat("Otters hold hands when they sleep. ", 9),
	)
	p := r.start("-lang", o.language)
	for _, name := range strings.Fields("Anne-Margrethe Bo Cy Di Ed Flo Gus Hal") {
		p.program.Records.Players.Enter(name)
	}
	o.visit(p, "hangman", "all-players", "cancel", "new-player", "text-keys", "cancel", "list")
	for !p.has("pick-pictures/") {
		p.click("page-next")
	}
	o.visit(p, "pick-pictures/", "start")
	p.typeText("abcdfghijk")
	o.visit(p, "again", "players-more", "players-more", "players-more", "players-more", "players-more", "start")
	p.typeText("oter")
	o.visit(p, "stop", "again", "secret")
	p.enter("a")
	p.typeText("bcdefghijk")
	o.visit(p, "stop", "menu", "memory", "options", "numbers", "ok")
}

func TestAPickedSetBringsItsPairsAndABoardThatItFills(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("Two.txt", "cat\tkatt\ndog\thund\n"))
	p.click("keep", "menu", "memory", "set-1")
	p.expect("rows", "2", "columns", "2")
	p.click("set-2", "deck", "pick-clock-faces")
	p.expect("rows", "4", "columns", "4")
	p.reads("pairs", "Picture and word")
}

func TestVersion1PlayersAndTalliesOpen(t *testing.T) {
	r := newRoom(t)
	for _, name := range []string{"players.json", "tallies.json", "notes/memory-recent.json"} {
		data, err := os.ReadFile("testdata/players/v1/" + path.Base(name))
		if err != nil {
			t.Fatal(err)
		}
		r.putReleased(name, string(data))
	}
	p := r.start()
	p.click("memory", "start")
	p.clearBoard()
	p.reads("tally", "Åse\u00a04 · Bo\u00a01")
}

func TestAMissedWordIsPractisedByGamepadAndSent(t *testing.T) {
	p := newRoom(t, "Words/a.txt", "zz\tsleep\n").start("-scene", "hangman", "-name", "Ada")
	p.typeText("abcdefghij")
	p.click("practise")
	p.at("practice", "")
	p.expect("prompt", "sleep", "step", "choose")
	p.do(input.Event{Kind: input.Focus, ID: "choice-1"}, input.Event{Kind: input.Confirm, Gamepad: true})
	p.until("the second step", func() bool { return p.has("answer") })
	p.click("answer-key-z", "answer-key-z", "check")
	p.awaitDialog("all-known")
	p.click("send")
	p.at("practice", "send")
}
