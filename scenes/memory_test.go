package scenes_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlour/engine/input"
	"parlour/engine/sound"
	"parlour/engine/ui"
	"parlour/scenes/memory/rules"
)

func board(r *room, rows, columns int, args ...string) *player {
	r.t.Helper()
	return r.start(
		append([]string{"-scene", "memory", "-rows", fmt.Sprint(rows), "-columns", fmt.Sprint(columns)}, args...)...)
}

func deck(count int) (files []string) {
	for i := range count {
		files = append(files, fmt.Sprintf("CardImages/%c%c.png", 'a'+i, 'a'+i), picture(i))
	}
	return files
}

func TestTheSizeDialogRefusesWhatCannotBeDealt(t *testing.T) {
	p := board(newRoom(t, deck(6)...), 3, 3)
	p.click("start")
	p.at("memory", "size")
	p.reads("message", "9 cards", "3 × 4")
	p.click("rows-more", "columns-more", "start")
	p.reads("message", "8 pictures", "only 6", "3 × 4")
	p.click("rows-less", "start")
	p.at("memory", "")
	if len(p.cards()) != 12 {
		t.Errorf("%d cards", len(p.cards()))
	}
}

func TestTheWindowFollowsTheBoard(t *testing.T) {
	wide, high := board(newRoom(t), 2, 8).window.size, board(newRoom(t), 6, 2).window.size
	if wide.X <= high.X || wide.Y >= high.Y {
		t.Errorf("2×8 gets %v, and 6×2 %v", wide, high)
	}
}

func TestTheRevealLasts90TicksAndTakesNoInput(t *testing.T) {
	for _, settings := range []string{`{}`, `{"reducedMotion": true}`} {
		p := board(newRoom(t, "settings.json", settings), 4, 4)
		first, second := p.hidden(false)
		p.turn(first)
		p.tick(slices.Concat(tap(p.node(card(second))), tap(p.node("card-15")))...)
		shown, began := p.cards(), p.last
		for range 89 {
			p.tick(
				slices.Concat(
					tap(p.node("card-14")),
					tap(p.node("new-game")),
					tap(p.node("quit")),
					tap(p.node("menu-game")),
					[]input.Event{
						{Kind: input.East},
						{Kind: input.Back},
						{Kind: input.Fullscreen},
						{Kind: input.Press, ID: "card-13"},
					},
				)...)
			same(t, p.cards(), shown...)
		}
		p.tick(tap(p.node("card-14"))...)
		if p.last.Tick != began.Tick+90 || began.Sound != "no" || !strings.HasSuffix(began.Say, "No pair.") {
			t.Errorf("it lasted %d ticks, with %q and %q", p.last.Tick-began.Tick, began.Sound, began.Say)
		}
		p.wait(30)
		same(t, p.cards(), slices.Repeat([]string{"hidden"}, 16)...)
		p.at("memory", "")
		p.expect("turn", "2")
		if p.program.Shell.HasQuit() || p.window.Fullscreen() || p.last.Focus != began.Focus {
			t.Error("input was queued")
		}
	}
}

func TestAGameToItsEnd(t *testing.T) {
	p := board(newRoom(t), 2, 3)
	p.guess(true)
	p.expect("turn", "1", "player-1", "1")
	p.guess(false)
	p.clearBoard()
	p.at("memory", "finished")
	p.reads("message", "Player 2 wins with 2 pairs")
	same(t, p.window.played, sound.Yes, sound.No, sound.Yes, sound.Yes)
	p.click("again")
	p.expect("card-0", "hidden", "player-2", "0", "turn", "1")
	p.click("quit")
	if !p.program.Shell.HasQuit() {
		t.Error("Quit did nothing")
	}
}

func TestATie(t *testing.T) {
	p := board(newRoom(t), 2, 4)
	for _, pair := range []bool{true, true, false, true, true} {
		p.guess(pair)
	}
	p.reads("message", "tie", "Player 1 and Player 2")
}

func TestASinglePlayersResultsAreKeptPerBoard(t *testing.T) {
	p := board(newRoom(t), 2, 2, "-players", "1")
	p.guess(false)
	p.clearBoard()
	p.expect("guesses", "3")
	p.click("again")
	p.expect("results", "3")
	p.clearBoard()
	p.reads("dialog-title", "record")
	p.click("menu", "scores", "tab-hangman")
	p.reads("empty", "Hangman")
	p.click("menu", "scores")
	p.expect("board", "2 × 2", "score-1", "2", "score-2", "3")
	p.reads("score-1", "best")
}

func TestTheSettingsMenu(t *testing.T) {
	r := newRoom(t, "settings.json", `{"ours": 1}`)
	p := board(r, 2, 2, "-lang", "sv")
	p.click("menu-settings", "item-players", "players-more", "ok", "menu-settings", "item-size", "columns-more", "ok")
	p.lacks("player-3", "card-4")
	p.click("menu-settings", "item-time", "time-less", "ok", "menu-settings", "item-sound")
	p.turn(p.hidden(false))
	began := p.last
	p.awaitOutcome()
	if p.last.Tick-began.Tick != 60 || began.Sound != "" || len(p.window.played) > 0 ||
		r.settingsFile() != `{"ours": 1}` {
		t.Errorf("%d ticks, the sound %q, the file %s", p.last.Tick-began.Tick, began.Sound, r.settingsFile())
	}
	p.click("new-game", "menu-settings", "item-save")
	p.expect("player-3", "0", "card-5", "hidden")

	p = r.start("-scene", "memory")
	p.expect("rows", "2", "columns", "3")
	p.reads("seats", "3 players")
	p.click("start", "menu-settings")
	p.expect("item-sound", "off")
	p.click("item-time")
	if p.node("time").Value != "1" || p.last.Language != "en" {
		t.Errorf("%s s, in %s", p.node("time").Value, p.last.Language)
	}
}

func TestTheSameSeedDealsTheSameBoard(t *testing.T) {
	faces := func(seed string) []string {
		p := board(newRoom(t), 4, 4, "-seed", seed)
		p.turn(0, 9)
		return p.cards()
	}
	same(t, faces("7"), faces("7")...)
	if slices.Equal(faces("7"), faces("8")) {
		t.Error("another seed deals the same")
	}
}

func TestArrowsAndOneButtonPlayEverything(t *testing.T) {
	p := newRoom(t).start("-rows", "1", "-columns", "2")
	p.press(input.East, input.Confirm)
	p.at("memory", "")
	p.press(input.Confirm, input.East, input.Confirm)
	p.awaitOutcome()
	p.at("memory", "finished")
	p.press(input.Confirm, input.Menu, input.South, input.Confirm)
	p.at("menu", "")
}

func TestADialogGivesTheFocusBack(t *testing.T) {
	p := board(newRoom(t), 4, 4)
	p.press(input.East, input.South, input.Back)
	if !p.node("card-5").Disabled || p.last.Focus != "item-new-game" {
		t.Errorf("the focus is on %s", p.last.Focus)
	}
	p.press(input.Back)
	if p.last.Focus != "card-5" {
		t.Errorf("the focus came back to %s", p.last.Focus)
	}
}

func TestComputersPlayAndWaitForTheMenus(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start("-scene", "memory")
	p.click("seats", "seat-1", "pick-hard", "seat-2", "pick-easy", "seat-2-name")
	p.typeText("Deep Fox")
	p.click("ok", "ok", "start", "card-3", "menu-game")
	p.wait(300)
	same(t, p.cards(), slices.Repeat([]string{"hidden"}, 16)...)
	p.press(input.Back)
	p.until("the end", func() bool { return p.last.Dialog == "finished" })
	p.reads("player-2", "Deep Fox")
}

func TestPairsOfPictureAndWordWithAFact(t *testing.T) {
	r := newRoom(
		t,
		"CardImages/IMG_1.png",
		picture(1),
		"CardImages/IMG_2.png",
		picture(2),
		"CardImages/captions.csv",
		"IMG_1.png,otter,Otters hold hands.\n",
		"settings.json",
		`{"memory": {"pairs": "picture-word"}}`,
	)
	p := board(r, 2, 2)
	p.reads("message", "only 1")
	p.click("rows-less", "start")
	p.turn(0, 1)
	p.expect("card-0", "visible otter", "card-1", "visible otter")
	p.reads("caption", "Otters hold hands.")
}

func TestALongHintIsShownInFullBesideTheBoard(t *testing.T) {
	hint := strings.TrimSpace(strings.Repeat("a small animal that purrs and ", 7))
	r := newRoom(t, "Words/a.txt", "cat\t"+hint+"\nbare\n", "settings.json", `{"memory": {"pairs": "word-hint"}}`)
	r.viewport = ui.Viewport{Width: 300, Height: 300, Density: 1}
	p := board(r, 1, 2)
	p.turn(0, 1)
	same(t, slices.Sorted(slices.Values(p.cards())), "visible "+hint, "visible cat")

	r.write("Words/a.txt", "cat\t"+hint+"\nbb\t"+hint+"1\ncc\t"+hint+"2\ndd\t"+hint+"3\n")
	p = board(r, 1, 8)
	p.turn(p.hidden(true))
	p.reads("caption", hint)
	if len(p.stage.Screen().Overflowing) > 0 {
		t.Errorf("no room for %q", p.stage.Screen().Overflowing)
	}
}

func TestOnlyAnOpenCardHasItsLanguage(t *testing.T) {
	p := board(
		newRoom(
			t,
			"Words/a.txt",
			"# language: sv, de\nhäst\tPferd\n",
			"settings.json",
			`{"memory": {"pairs": "word-hint"}}`,
		),
		1,
		2,
	)
	same(t, []string{p.node("card-0").Language, p.node("card-1").Language}, "", "")
	p.turn(0, 1)
	for _, card := range []ui.NodeDescription{p.node("card-0"), p.node("card-1")} {
		same(t, []string{card.Language}, map[string]string{"visible häst": "sv", "visible Pferd": "de"}[card.Value])
	}
}

func TestAPictureThatFailsLateIsReplaced(t *testing.T) {
	t.Parallel()
	cutShort := picture(9)[:len(picture(9))-30]
	for _, good := range []int{1, 2} { // With no spare, and with one.
		failures := 0
		for seed := range 4 {
			p := board(
				newRoom(t, append(deck(good), "CardImages/cut.png", cutShort)...),
				2,
				2,
				"-seed",
				fmt.Sprint(seed),
			)
			p.wait(30)
			if p.last.Dialog == "error" {
				failures++
				p.reads("message", "cut.png")
				p.click("ok")
			}
			p.clearBoard()
			p.at("memory", "finished")
		}
		if failures == 0 {
			t.Error("the picture was never dealt")
		}
	}
}

func TestAnEmptyCardFolderIsReported(t *testing.T) {
	p := board(newRoom(t, "cardimages/Thumbs.db", "x"), 2, 2)
	p.reads("message", "cardimages", "no usable pictures")
	p.click("ok")
	p.clearBoard()
}

func TestTheCardsFlagOffersAFolderAndItsSubfoldersToBothGames(t *testing.T) {
	r := newRoom(t, "photos/Birds/owl.png", picture(1), "photos/Fish/cod.png", picture(2))
	p := r.start("-cards", r.dir+"/photos")
	p.click("hangman", "list")
	p.reads("pick-pictures/file:"+r.dir+"/photos/Fish", "Fish")
	p.click("cancel", "cancel", "memory")
	p.reads("deck", "Birds")

	board(r, 2, 2, "-cards", r.dir+"/gone").reads("message", "gone", "no such file or folder")
}

func TestInputInTheTickThatStartsAComputersRevealIsDropped(t *testing.T) {
	p := board(newRoom(t, "settings.json", `{"memory": {"seats": [{"computer": "hard"}]}}`), 2, 2, "-players", "1")
	for !p.stage.Screen().Locked {
		p.tick(input.Event{Kind: input.Erase})
	}
	p.awaitOutcome()
	p.expect("guesses", "1")
}

func TestADotInADecksNameIsNoExtension(t *testing.T) {
	r := newRoom(t, "CardImages/St. Bernard/dog.png", picture(1), "CardImages/St. Olav/ship.png", picture(2),
		"settings.json", `{"memory": {"deck": "St. Lucia"}}`)
	r.start("-scene", "memory").reads("message", "St. Lucia", "no such folder")
	r.start("-scene", "memory", "-cards", r.dir+"/CardImages/St. Olav").reads("deck", "St. Olav")
}

func TestWordsThatShareAHintAreAllDealtAndMatchEitherCard(t *testing.T) {
	t.Parallel()
	for seed := range 6 {
		r := newRoom(
			t,
			"Words/a.txt",
			"cat\tpet\ndog\tpet\nowl\tbird\nhen\tbird\n",
			"settings.json",
			`{"memory": {"pairs": "word-hint"}}`,
		)
		p := board(r, 2, 4, "-players", "1", "-seed", fmt.Sprint(seed))
		var saved struct {
			Game  rules.Game
			Pairs []struct{ Word, Hint string }
		}
		p.saved("memory", &saved)
		hints := map[string][]int{}
		for place, card := range saved.Game.Cards {
			if hint := saved.Pairs[card.Picture].Hint; card.Second {
				hints[hint] = append(hints[hint], place)
			}
		}
		for place, card := range saved.Game.Cards {
			if hint := saved.Pairs[card.Picture].Hint; !card.Second {
				p.turn([][]int{{place, hints[hint][0]}, {hints[hint][0], place}}[seed%2]...)
				p.awaitOutcome()
				hints[hint] = hints[hint][1:]
			}
		}
		p.at("memory", "finished")
	}
}

func TestAWordOnACardShrinksBeforeItBreaks(t *testing.T) {
	r := newRoom(
		t,
		"Words/a.txt",
		"watermelon\tred\nb\tc\nd\te\nf\tg\nh\ti\nj\tk\n",
		"settings.json",
		`{"memory": {"pairs": "word-hint"}}`,
	)
	r.viewport = ui.Viewport{Width: 375, Height: 667, Density: 1}
	p := board(r, 2, 6)
	for !slices.Contains(p.cards(), "visible watermelon") {
		p.awaitOutcome()
		p.turn(p.hidden(true))
	}
	p.wait(20)
	if !slices.ContainsFunc(p.stage.Screen().Shapes, func(s ui.Shape) bool {
		return s.Text == "watermelon" && s.Size < 12
	}) {
		t.Error("the word is not on its card in one piece")
	}
}

func TestSizeInMidGameCanBeLeftByTouch(t *testing.T) {
	p := board(newRoom(t), 2, 3)
	p.click("menu-settings", "item-size", "rows-more", "cancel")
	p.at("memory", "")
}
