package scenes_test

import (
	"io/fs"
	"strings"
	"testing"
	"time"

	"parlour/engine/records/results"
)

func TestAResultWhoseLinkOpenedTheTabStaysDeleted(t *testing.T) {
	r := browserRoom(t)
	_, link, _ := strings.Cut(strings.TrimSpace(classLinks(1, 1)), "#")
	r.open(link)
	r.reloaded = true
	p := r.start()
	p.do()
	p.at("players", "results")
	p.click("pupil-1", "delete")
	p.end()

	r.open(link).at("menu", "")
	if sets, _, _ := results.Read(r.data, nil); len(sets) > 0 {
		t.Errorf("%v is back", sets)
	}
	r.reloaded = false
	r.open(link).at("players", "results")
}

func TestASetWhoseLinkOpenedTheTabStaysDeleted(t *testing.T) {
	r, link := browserRoom(t), teacher(t).sharedLink("hangman")
	r.open(link)
	r.reloaded = true
	p := r.open(link)
	same(t, []string{p.last.Scene}, "hangman")
	p.program.Records.GiveUpAll()
	p.program.Records.Library.Delete(p.items()[0].ID)
	p.end()

	p = r.open(link)
	p.at("menu", "")
	if items := p.items(); len(items) > 0 {
		t.Errorf("%v is back", items)
	}
}

func TestAReloadedPageWithNoStorageFollowsItsLink(t *testing.T) {
	r := browserRoom(t)
	r.reloaded, r.forbidden = true, fs.ErrPermission
	if p := r.open(teacher(t).sharedLink("hangman")); len(p.items()) != 1 {
		t.Error("the set is not there")
	}
}

func TestAnOlderLinkWithTheSameAnswersDoesNotReplaceTheNewer(t *testing.T) {
	pupil := browserRoom(t).start()
	pupil.hasPractised("Zoe", "1", 0, 1)
	older := pupil.sentLink()
	pupil.click("players", "player-1", "rename")
	pupil.enter("Ada")
	pupil.click("close", "menu")
	time.Sleep(2 * time.Millisecond) // A link tells its time in milliseconds.
	newer := pupil.sentLink()

	p := newRoom(t).start()
	p.click("players")
	for _, link := range []string{older, newer, older} {
		p.pasteText(link)
	}
	p.expect("pupil-1", "Ada")
}
