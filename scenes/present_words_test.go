package scenes_test

import (
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/cli"
	"parlour/engine/formats/share"
	"parlour/engine/storage"
)

func TestTablesShowACorrectedWordWithNoPracticeInBetween(t *testing.T) {
	r := newRoom(t, "a.txt", weekList)
	data := t.TempDir()
	r.data = storage.Dir(data)
	p := r.start("-scene", "practice", "-name", "Ada", "-words", r.dir+"/a.txt")
	for range 6 {
		p.answer(true)
	}
	p.end()
	r.write("a.txt", strings.Replace(weekList, "fox", "vixen", 1)+"owl\tuggla\n")

	var out strings.Builder
	cli.Console{Stdout: &out, Stderr: &out}.Progress([]string{"-csv", "-data", data})
	if !strings.Contains(out.String(), ",vixen,2,0,0,") || !strings.Contains(out.String(), ",frog,2,0,1,") {
		t.Errorf("the command prints %s", out.String())
	}

	p = r.start()
	p.click("players", "tab-results", "set-1")
	p.expect("word-1", "vixen")
	same(t, []string{p.node("pupil-1").Label}, "Ada knows 2 of 4")
	p.click("close", "tab-players", "player-1", "send-1")
	sent, err := share.DecodeResult(strings.SplitN(p.node("summary").Value, "#", 2)[1])
	if err != nil || sent.Known() != 2 || sent.Total() != 4 {
		t.Errorf("the link has %+v, %v", sent, err)
	}
}

func TestAResultThatWasSentInFollowsTheTeachersCorrection(t *testing.T) {
	p := teacher(t)
	item := p.items()[0]
	p.program.Records.Library.Edit(item.ID, func(list cards.Set) cards.Set {
		list.Cards = []cards.Card{numberedCard(1).WithText(cards.WordSide, "mended"), numberedCard(2), numberedCard(3)}
		return list
	})
	ada := browserRoom(t).start()
	ada.hasPractised("Ada", item.Identity(), 1, 0)
	p.click("close")
	p.pasteText(ada.sentLink())
	p.expect("word-1", "mended")
	same(t, []string{p.node("pupil-1").Label}, "Ada knows 1 of 3")
}
