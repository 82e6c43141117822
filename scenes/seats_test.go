package scenes_test

import (
	"strings"
	"testing"
)

func (p *player) addPlayers(names ...string) {
	for _, name := range names {
		p.click("new-player")
		p.enter(name)
		p.click("cancel")
	}
}

func (p *player) hasNoPlayers() {
	p.t.Helper()
	same(p.t, []int{len(p.program.Records.Players.All())}, 0)
}

func TestTwoPlayersComeBackWithTheirTallyInEveryGame(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "settings.json", `{"memory": {"rows": 1, "columns": 2, "delaySeconds": 0.2}}`)
	p := r.start("-scene", "memory")
	p.addPlayers("Ada", "Bo")
	p.click("start")
	p.clearBoard()
	p.end()

	p = r.start("-scene", "memory")
	p.expect("who-1", "on", "who-2", "on")
	p.reads("who-1", "Ada", "1 win")
	p.reads("who-2", "Bo", "0 wins")
	p.click("cancel", "hangman")
	p.expect("who-1", "on", "who-2", "on", "players", "2")
}

func TestHangmanSeatsThoseWhoArePressed(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "Words/a.txt", "ox\n")
	p := r.start("-scene", "hangman")
	p.addPlayers("Ada", "Bo")
	p.click("start")
	p.typeText("ox")
	p.click("stop")
	p.end()

	p = r.start("-scene", "hangman")
	p.reads("who-1", "Ada", "1 win")
	p.click("who-1")
	p.expect("who-1", "off", "who-2", "on", "players", "1", "name", "Bo")
	p.click("who-2")
	p.expect("who-2", "off", "name", "", "who-seat-1", "on")
	p.click("who-seat-1")
	p.typeText("Cy")
	p.reads("who-seat-1", "Cy")
	p.click("who-1")
	p.expect("players", "2", "name", "Cy, Ada")
}

func TestNobodyIsStoredForAPlayerWithNoName(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "Words/a.txt", "ox\tanimal\n")
	p := r.start("-scene", "hangman", "-lang", "sv")
	p.click("start", "menu-game", "item-new-game", "start")
	p.typeText("ox")
	p.click("stop")
	p.end()

	p = r.start("-scene", "hangman", "-lang", "en")
	p.expect("name", "")
	p.click("start", "menu-game", "item-main-menu", "practice")
	p.hasNoPlayers()
	p.reads("play-as", "Fox")
	p.reads("who-seat-1", "Fox")
	p.click("start", "choice-1")
	p.end()

	// Someone who practises with no name keeps their progress, as the animal in their picture.
	p = r.start()
	p.click("resume")
	p.at("practice", "")
	fox := p.program.Records.Players.Named("Fox")
	if learnt := p.program.Records.Progress.ForPlayer(fox.ID).Value(); fox.Picture != "fox" || len(learnt) != 1 {
		t.Errorf("%v has the progress %v", fox, learnt)
	}
}

func TestTwoSeatsNeverHaveOneName(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "settings.json", `{"memory": {"seats": [{"name": "Ada"}, {"name": "ada"}]}}`)
	p := r.start("-scene", "memory")
	p.reads("who-seat-2", "Player 2")
	p.click("who-seat-2")
	p.enter("ADA")
	p.at("memory", "seat-name")
	p.reads("message", "Ada")

	p = newRoom(t).start("-scene", "memory")
	p.addPlayers("Ada", "Bo")
	p.click("who-2", "seats", "players-more")
	if name := p.node("seat-2-name").Label; !strings.Contains(name, "Player 2") {
		t.Errorf("the added seat is %q", name)
	}
}

func TestALoneComputerHasNoNumber(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start("-scene", "memory")
	p.click("who-computer", "start")
	p.showsRows("player", "Player 1: 0 pairs", "Computer: 0 pairs")
}

func TestGentlePlaySeatsOneUnlessMoreAreChosen(t *testing.T) {
	t.Parallel()
	gentle := func() *room { return newRoom(t, "settings.json", `{"gentle": true}`) }
	seated := func(p *player) int { return len(p.program.Records.Saves("memory").Latest().Setup.Seats) }

	byFlags := gentle().start("-scene", "memory", "-rows", "1", "-columns", "2")
	twoByFlag := gentle().start("-scene", "memory", "-rows", "1", "-columns", "2", "-players", "2")
	fromSet := gentle().start()
	fromSet.drop(dropped("a.txt", "fox\träv\nfrog\tgroda\n"))
	fromSet.click("keep", "item-1", "play-memory")
	twoByHand := gentle().start("-scene", "memory")
	twoByHand.lacks("who-seat-2")
	twoByHand.click("seats", "players-more", "ok", "cancel", "memory", "start")
	twoByFile := newRoom(t, "settings.json", `{"gentle": true, "memory": {"players": 2}}`).start("-scene", "memory")
	twoByFile.click("start")
	same(t, []int{seated(byFlags), seated(fromSet)}, 1, 1)
	same(t, []int{seated(twoByFlag), seated(twoByHand), seated(twoByFile)}, 2, 2, 2)
}
