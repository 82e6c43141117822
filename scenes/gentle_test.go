package scenes_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/engine/input"
	"parlour/engine/tick"
)

func TestTheCareHomesExampleIsPlayed(t *testing.T) {
	t.Parallel()
	r := newRoom(
		t,
		"settings.json",
		example(t, "care-home-folder.md", "json"),
		"CardImages/captions.csv",
		example(t, "care-home-folder.md", "csv"),
		"CardImages/anna.jpg",
		photo(1),
		"CardImages/home.jpg",
		photo(2),
		"CardImages/rex.jpg",
		photo(3),
	)
	r.viewport.Width, r.viewport.Height = 3840, 2160
	p := r.start()
	p.click("memory", "start")
	p.lacks("guesses", "player-1", "new-game", "quit")
	if side := p.node("card-0").W; 6*side*side < 3840*2160/2 {
		t.Errorf("cards of %d px leave most of the screen empty", side)
	}
	var facts []string
	for range 3 {
		first, second := p.hidden(true)
		p.turn(first, second)
		p.wait(tick.In(3.5))
		p.at("memory", "")
		p.awaitOutcome()
		p.wait(tick.In(20))
		p.at("memory", "found")
		name, fact := p.node("dialog-title").Label, p.node("fact").Label
		facts = append(facts, fact)
		if !slices.ContainsFunc(p.spoken(), func(text string) bool { return strings.HasPrefix(text, name+". "+fact) }) {
			t.Errorf("only %q is spoken", p.spoken())
		}
		p.click("ok")
		p.expect(card(first), "found "+name)
	}
	p.at("memory", "finished")
	same(
		t,
		slices.Sorted(slices.Values(facts)),
		"You grew up here.",
		"Your daughter. She lives by the sea.",
		"Your dog.",
	)
}

func TestGentleHangmanCannotBeLostAndForgivesATremor(t *testing.T) {
	p := newRoom(
		t,
		"Words/a.txt",
		"zoo\n",
		"settings.json",
		`{"gentle": true}`,
	).start("-scene", "hangman", "-name", "Ada")
	p.clock += time.Second
	p.tapAfter(0, p.node("key-a"))
	p.tapAfter(500*time.Millisecond, p.node("key-b"))
	p.expect("key-a", "wrong", "key-b", "")
	p.typeText("bcdefghijklmzo")
	p.at("hangman", "solved")
	slid := tap(p.node("stop"))
	slid[1].Y -= 120
	p.do(slid...)
	p.at("hangman", "run-over")
}

func TestCardsFaceUpAreMatched(t *testing.T) {
	p := board(newRoom(t, "settings.json", `{"memory": {"faceUp": true}}`), 2, 2)
	cards := p.cards()
	twin := 1 + slices.Index(cards[1:], cards[0])
	if slices.Contains(cards, "hidden") || twin == 0 {
		t.Fatal(cards)
	}
	p.click("card-0", "card-0")
	p.reads("card-0", "Selected")
	p.click(card(twin))
	p.awaitOutcome()
	p.expect("card-0", "missing", "player-1", "1")
}

func TestAGameIsPlayedWithOneSwitchOrTwo(t *testing.T) {
	for mode, keys := range map[string][]input.Kind{"one": {input.Space}, "two": {input.Confirm}} {
		p := newRoom(t, "Words/a.txt", "be\n", "settings.json", `{"scanSeconds": 0.5, "switches": "`+mode+`"}`).start()
		for _, id := range strings.Fields("hangman name-key-a start key-e key-b stop") {
			p.until("the focus on "+id, func() bool {
				if mode == "two" && p.last.Focus != id {
					p.press(input.Space)
				}
				return p.last.Focus == id
			})
			p.press(keys...)
		}
		same(t, p.runs(), "1. A, 2 points, 1 game")
	}
}

func (o tour) access() {
	r := o.room(
		"CardImages/1.png",
		picture(1),
		"CardImages/captions.csv",
		"1.png,otter,"+strings.Repeat("Otters hold hands when they sleep. ", 12),
	)
	p := r.start("-lang", o.language, "-rows", "1", "-columns", "2")
	o.visit(p, "settings", "access", "theme", "cancel", "switches", "cancel", "gentle", "close", "menu", "memory")
	p.guess(true)
	o.visit(p, "ok")
}
