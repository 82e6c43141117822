package scenes_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"parlour/engine/catalog"
	"parlour/engine/drawings"
	"parlour/engine/emoji"
)

// album is the pictures that a player has earned, the newest first.
func (p *player) album(name string) (pictures []string) {
	records := p.program.Records
	for _, sticker := range records.Stickers.Album(records.Players.Named(name)) {
		pictures = append(pictures, sticker.Picture)
	}
	return pictures
}

// hasEarned gives a player a sticker on each of some earlier days.
func (p *player) hasEarned(name string, count int) {
	records := p.program.Records
	owner := records.Players.Enter(name)
	for day := range count {
		records.Stickers.Award(
			owner,
			strconv.Itoa(day),
			time.Now().AddDate(0, 0, day-count-1),
			catalog.StickerPictures(),
		)
	}
}

func TestOnlyASolvedWordEarnsAStickerAndThreeInADay(t *testing.T) {
	p := newRoom(t, "Words/a.txt", "cat\n").start("-scene", "hangman", "-name", "Ada")
	p.typeText("bdefghijkl")
	p.at("hangman", "run-over")
	p.lacks("sticker")
	for round := range 4 {
		p.click("again")
		p.typeText("cat")
		p.click("stop")
		if round < 3 {
			p.expect("sticker", p.album("Ada")[0])
			p.reads("played-1", "cat")
		}
	}
	p.lacks("sticker")
	same(t, []int{len(p.album("Ada"))}, 3)
}

func TestEachNamedPlayerEarnsAStickerButNotInGentlePlayOrAKiosk(t *testing.T) {
	p := newRoom(t, "Words/a.txt", "cat\n").start()
	p.click("memory")
	p.addPlayers("Ada", "Bo")
	p.click("board-2x3", "start")
	p.clearBoard()
	p.awaitDialog("finished")
	p.expect("sticker", p.album("Ada")[0]+" "+p.album("Bo")[0])
	p.reads("sticker", "New stickers", "Ada: ", "Bo: ")

	p.program.Records.Players.SetGentle(p.program.Records.Players.Named("Ada").ID, true)
	p.program.Records.Players.SetGentle(p.program.Records.Players.Named("Bo").ID, true)
	p.click("menu", "hangman", "start")
	p.typeText("cat")
	p.click("stop")
	p.lacks("sticker")
	same(t, []int{len(p.album("Ada"))}, 1)

	p = kiosk(t, `{}`, "Words/a.txt", "cat\n")
	p.program.Records.Players.Enter("Owl")
	p.click("hangman", "nickname-owl", "start")
	p.typeText("cat")
	p.click("stop")
	p.lacks("sticker")
	same(t, p.album("Owl"))
}

func TestAStickerBecomesThePlayersPictureAndGoesWhereTheyGo(t *testing.T) {
	p := newRoom(t).start()
	p.hasEarned("Ada", 2)
	album := p.album("Ada")
	p.click("players", "player-1", "sticker-2")
	p.expect("sticker-1", "off", "sticker-2", "on")
	p.lacks("sticker-3")
	same(t, []string{p.program.Records.Players.Named("Ada").Picture}, album[1])

	p.click("export-player", "ok", "delete", "ok")
	p.program.Shell.Storage.Wait(time.Minute)
	if left, _ := p.data.Read("stickers.json"); strings.Contains(string(left), "picture") {
		t.Errorf("left: %s", left)
	}
	p.click("undo", "menu")
	same(t, p.album("Ada"), album...)

	export := dropped("Ada.json", p.window.exported.String())
	p.window.exported.Reset()
	fromBackup := newRoom(t).start()
	fromBackup.drop(p.backUp())
	fromBackup.click("ok")
	same(t, fromBackup.album("Ada"), album...)
	fromExport := newRoom(t).start()
	fromExport.drop(export)
	fromExport.click("ok")
	same(t, fromExport.album("Ada"), album...)
}

func TestEveryStickerIsAPictureAndOurOwnComeFirst(t *testing.T) {
	for i, group := range catalog.StickerPictures() {
		for _, picture := range group {
			if !drawings.Exists(picture) || i < 2 && emoji.Exists(picture) {
				t.Errorf("group %d has %q", i, picture)
			}
		}
	}
}

// stickers opens an album of several pages, and ends games of one and of six named players.
func (o tour) stickers() {
	p := o.room("Words/a.txt", "cat\tkatt\n").start("-lang", o.language)
	p.hasEarned("Anne-Margrethe", 16)
	for set := range 3 {
		p.hasPractised("Anne-Margrethe", strconv.Itoa(set), 1)
	}
	p.click("players")
	o.visit(p, "player-1")
	p.click("close", "menu", "hangman", "start")
	p.typeText("cat")
	o.visit(p, "stop")
	p.expect("sticker", p.album("Anne-Margrethe")[0])

	p.click("menu", "hangman")
	for _, name := range strings.Fields("Bo Cy Di Ed Flo") {
		p.click("players-more")
		p.addPlayers(name)
	}
	p.click("start")
	p.typeText("cat")
	p.click("keep-playing")
	p.typeText("bdefghijkl")
	o.visit(p, "stop")
	same(o.t, []int{len(strings.Fields(p.node("sticker").Value))}, 6)
}
