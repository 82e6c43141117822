package scenes_test

import (
	"strings"
	"testing"

	"parlour/engine/records/players"
)

func (p *player) rename(from, to string) {
	everyone := p.program.Records.Players
	everyone.Change(everyone.Named(from).ID, func(changed players.Player) players.Player {
		changed.Name = to
		return changed
	})
}

func TestARenamedPlayerHasTheNewNameInScoresAndInAResumedRun(t *testing.T) {
	r := newRoom(t, "Words/a.txt", "cat\n")
	p := r.start("-scene", "hangman", "-name", "Ada")
	p.typeText("cat")
	p.click("stop", "again")
	p.typeText("c")
	p.rename("Ada", "Adele")
	p.end()

	p = r.start()
	p.click("scores")
	p.reads("score-1", "1. Adele, 3 points")
	p.click("menu", "resume")
	p.expect("player", "Adele", "word", "c__")
}

func TestADeletedPlayersNameLeavesASharedGame(t *testing.T) {
	r := newRoom(t, "settings.json", `{"memory": {"seats": [{"name": "Ada"}, {"name": "Bo"}]}}`)
	p := board(r, 2, 2)
	p.turn(0)
	stored := p.program.Records
	stored.ForgetPlayer(stored.Players.Named("Bo").ID)
	p.end()

	if saved, err := r.data.Read("games/memory.json"); err != nil || strings.Contains(string(saved), `"Bo"`) {
		t.Errorf("%s %v", saved, err)
	}
	p = r.start()
	p.click("resume")
	p.reads("player-1", "Ada")
	p.reads("player-2", "Player 2")
}

func TestTypingLandsInItsOwnColumnAfterAnotherWindowHasSwappedThem(t *testing.T) {
	r := newRoom(t)
	one := r.start()
	one.drop(dropped("a.txt", "cat\tkatt\n"))
	one.click("keep", "item-1", "edit")
	two := r.start()
	two.click("library", "item-1", "edit", "text-1-2")
	one.click("swap-columns")
	two.typeText("a")

	three := r.start()
	three.click("library", "item-1", "edit")
	three.expect("text-1-1", "katta", "text-1-2", "cat")
}
