package scenes_test

import (
	"testing"

	"parlour/engine/input"
	"parlour/engine/records/players"
)

func TestAPlayerWhoIsDeletedInAnotherWindowGetsNoMoreProgress(t *testing.T) {
	r := newRoom(t, "a.txt", weekList)
	a := r.start("-scene", "practice", "-name", "Ada", "-words", r.dir+"/a.txt")
	a.answer(true)
	b := r.start()
	b.click("players", "player-1", "delete", "ok")

	a.typeText("1")
	a.do()
	a.at("menu", "")
	if !a.announced("its player was deleted") {
		t.Error("nothing says why the round has ended")
	}
	a.lacks("resume")
	same(t, players.IDsWithProgress(r.data))

	b.click("undo", "player-1")
	b.reads("progress-1", "1 learning")
}

func TestNamesakesAreToldApartAfterAnUndo(t *testing.T) {
	r := newRoom(t)
	p := r.start()
	p.hasPractised("Ada", "1", 0)
	p.click("players", "player-1", "delete", "ok", "new-player")
	p.enter("Ada")
	p.click("undo")
	p.expect("player-1", "Ada", "player-2", "Ada 2")
	p.reads("player-1", "1 to practise")
	p.click("menu", "memory")
	p.reads("who-1", "Ada 2")
}

func TestThePlayersPageShowsWhatAnotherWindowHasDone(t *testing.T) {
	r := newRoom(t)
	a := r.start()
	a.hasPractised("Ada", "1", 0)
	a.click("players", "player-1")
	b := r.start()
	b.click("players", "player-1", "delete", "ok")
	b.hasPractised("Bo", "1", 0, 0)
	b.do()

	a.do(input.Event{Kind: input.Activated})
	a.do()
	a.do()
	a.at("players", "")
	a.reads("player-1", "Bo", "2 to practise")
}
