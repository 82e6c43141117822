package scenes_test

import (
	"os"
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
	for _, resume := range []string{"resume"} {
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
