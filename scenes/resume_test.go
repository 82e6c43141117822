package scenes_test

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"parlour/engine/storage"
)

func TestEachGameResumesWhereItWas(t *testing.T) {
	r := newRoom(t)
	p := r.start("-name", "Ada", "-lang", "nb")
	p.lacks("resume")
	p.click("memory", "start")
	p.guess(true)
	p.turn(p.hidden(false))
	cards := p.cards()
	p.end()

	p = r.start("-name", "Ada", "-lang", "nb", "-seed", "2")
	p.click("resume")
	same(t, p.cards(), cards...)
	p.awaitOutcome()
	p.expect("player-1", "1", "turn", "2")
	p.click("menu-game", "item-main-menu", "hangman")
	p.typeText("eq")
	word, tries := p.node("word").Value, p.node("tries").Value
	p.end()

	p = r.start("-lang", "en", "-seed", "3")
	p.click("resume")
	p.expect("word", word, "tries", tries, "key-ø", "")
	p.typeText(p.secret())
	p.click("stop", "menu", "resume")
	p.expect("player-1", "1", "turn", "2")
}

func TestASolvedWordResumesAtItsQuestion(t *testing.T) {
	r := newRoom(t, "Words/a.txt", "cat\n")
	p := r.start("-scene", "hangman", "-name", "Ada")
	p.typeText("cat")
	same(t, p.runs())
	p = r.start()
	p.click("resume", "stop", "menu")
	p.lacks("resume")
	same(t, p.runs(), "1. Ada, 3 points, 1 game")
}

func TestASaveWhoseContentCannotBeReachedStays(t *testing.T) {
	r := newRoom(t, append(deck(2), "Words/list.txt", "qq\nzz\n")...)
	board(r, 2, 2).end()
	p := r.start("-scene", "hangman", "-name", "Ada")
	p.typeText(p.secret())
	p.click("keep-playing")
	p.end()

	elsewhere := newRoom(t)
	elsewhere.data = r.data
	p = elsewhere.start()
	for _, resume := range []string{"resume", "resume-memory"} {
		p.click(resume)
		p.reads("message", "stays saved")
		p.click("ok")
	}
	same(t, p.runs())
	p = r.start()
	p.click("resume")
	p.expect("points", "2")
}

func TestASaveThatMakesNoSenseIsSetAside(t *testing.T) {
	for game, state := range map[string]string{"hangman": `{"run": {"games": []}}`, "memory": `{"game": {"size": {"rows": 1, "columns": 2}}}`} {
		r := newRoom(t)
		_ = r.data.Write("games/"+game+".json", []byte(`{"version": 1, "id": "x", "state": `+state+`}`))
		p := r.start()
		p.click("resume")
		p.reads("message", "damaged")
		p.end()
		if names, _ := r.data.List("games"); len(names) != 1 || names[0] == game+".json" {
			t.Errorf("the files are %v", names)
		}
	}
}

func TestScoresAndSavesOfEveryVersionOpen(t *testing.T) {
	t.Parallel()
	for _, sample := range []string{"testdata/v1", "testdata/v2"} {
		t.Run(sample, func(t *testing.T) { openSample(t, sample) })
	}
}

func openSample(t *testing.T, sample string) {
	r, dir := newRoom(t), t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(sample)); err != nil {
		t.Fatal(err)
	}
	r.data = storage.Dir(dir)
	p := r.start()
	p.click("scores")
	p.reads("score-1", "1. Yrjan, 27 points, 2 games")
	p.click("tab-memory")
	p.reads("score-1", "1. Åse, 11 guesses")
	p.click("menu", "resume")
	p.expect("word", "_a_", "tries", "9", "points", "3")
	p.typeText("ct")
	p.click("stop", "menu", "resume")
	same(t, p.cards(), "missing", "visible whale", "hidden", "missing", "hidden", "hidden")
	p.reads("player-1", "Åse: 1 pair")
	p.turn(4)
	p.awaitOutcome()
	p.clearBoard()
	p.at("memory", "finished")
}

func TestEachUnfinishedGameHasItsOwnResume(t *testing.T) {
	p := newRoom(t).start("-name", "Ada")
	p.click(
		"hangman",
		"key-e",
		"menu-game",
		"item-main-menu",
		"memory",
		"start",
		"card-0",
		"menu-game",
		"item-main-menu",
	)
	p.reads("resume", "Memory")
	if p.last.Focus != "resume" {
		t.Errorf("the focus is on %s", p.last.Focus)
	}
	p.click("resume-hangman", "key-q", "menu-game", "item-main-menu")
	p.reads("resume", "Hangman")
	p.reads("resume-memory", "Memory")
}

func TestANewGameCanBeUndoneUntilTheFirstMove(t *testing.T) {
	r := newRoom(t)
	p := board(r, 2, 3)
	p.lacks("undo")
	p.guess(true)
	before := p.cards()
	p.click("new-game", "new-game", "undo")
	same(t, p.cards(), before...)
	p.click("menu-game", "item-main-menu", "memory", "undo")
	same(t, p.cards(), before...)
	p.end()

	board(r, 2, 3).end() // A link that is opened again, and then reloaded.
	p = r.start()
	p.click("resume", "undo")
	same(t, p.cards(), before...)
	p.click("new-game", "card-0")
	p.lacks("undo")
}

func TestAComputersMoveLeavesTheUndo(t *testing.T) {
	p := board(newRoom(t, "settings.json", `{"memory": {"seats": [{"computer": "easy"}]}}`), 4, 4)
	p.click("new-game")
	p.until("a card", func() bool { return p.last.Sound != "" })
	p.awaitOutcome()
	p.node("undo")
}

func TestUndoBringsARunBackAndTakesItsScoreAway(t *testing.T) {
	p := newRoom(t, "Words/a.txt", "cat\ndog\nowl\n").start("-scene", "hangman")
	p.enter("Ada")
	p.typeText(p.secret())
	p.click("keep-playing", "key-q", "menu-game", "item-new-game", "cancel")
	p.at("hangman", "")
	p.expect("points", "3", "tries", "9")
	p.click("menu-game", "item-new-game", "start")
	same(t, p.runs(), "1. Ada, 3 points, 1 game")
	p.click("undo")
	p.expect("points", "3", "tries", "9")
	same(t, p.runs())
}

func TestAResumedGameBringsItsWholeSetUp(t *testing.T) {
	t.Parallel()
	r := newRoom(t)
	p := r.start("-scene", "memory")
	p.click("rows-less", "pairs", "pick-word-hint", "list", "pick-food", "seats", "seat-2", "pick-hard", "ok", "start")
	p.click("menu-settings", "item-time", "time-more", "time-more", "time-more", "ok")
	p.end()
	p = r.start()
	p.click("resume")
	p.clearBoard()
	p.click("again", "menu-settings", "item-time")
	p.expect("time", "3")
	p.click("ok", "menu-settings", "item-size")
	p.expect("rows", "3", "columns", "4")
	p.reads("list", "Food")
	p.reads("player-2", "Computer")
}

func TestWhatIsChosenOnTheSettingsScreenLasts(t *testing.T) {
	r := newRoom(t)
	r.start("-lang", "nb").click("settings", "language-sv", "figure-balloons", "volume-less", "reduced-motion", "sound")
	p := r.start()
	p.click("settings")
	p.expect("language-sv", "on", "figure-balloons", "on", "volume", "90", "reduced-motion", "on", "sound", "off")
}

func TestNoWordComesAgainAfterARestart(t *testing.T) {
	r := newRoom(t, "Words/a.txt", "ant\nbee\ncat\ndog\neel\nfox\ngnu\nhen\n")
	r.unseeded = true
	var drawn []string
	for range 24 {
		p := r.start("-scene", "hangman", "-name", "Ada")
		drawn = append(drawn, p.secret())
		p.end()
	}
	for round := range slices.Chunk(drawn, 8) {
		if len(slices.Compact(slices.Sorted(slices.Values(round)))) != 8 ||
			len(slices.Compact(slices.Clone(drawn))) != 24 {
			t.Fatal(drawn)
		}
	}
	r.unseeded = false
	first := r.start("-scene", "hangman", "-name", "Ada").secret()
	second := r.start("-scene", "hangman", "-name", "Ada").secret()
	if first != second {
		t.Errorf("one seed gave %s, and then %s", first, second)
	}
}

func TestAnEndlessRevealIsSetAside(t *testing.T) {
	r := newRoom(t)
	p := board(r, 2, 2)
	p.turn(p.hidden(false))
	p.end()
	save, _ := r.data.Read("games/memory.json")
	_ = r.data.Write(
		"games/memory.json",
		regexp.MustCompile(`"reveal":\d+`).ReplaceAll(save, []byte(`"reveal":2000000000`)),
	)
	p = r.start()
	p.click("resume")
	p.reads("message", "damaged")
}

func TestVersion1NotesOpen(t *testing.T) {
	for range 8 {
		r := newRoom(t, "Words/a.txt", "cat\ndog\nowl\n")
		notes, err := os.ReadFile("testdata/v2/notes/hangman.json")
		_ = r.data.Write("notes/hangman.json", notes)
		r.unseeded = true
		if err != nil || r.start("-scene", "hangman", "-name", "Ada").secret() != "owl" {
			t.Fatal("a used word came again", err)
		}
	}
}
