package scenes_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// doesHomework opens a link on a new device, and returns what the pupil sends after some answers.
func doesHomework(t *testing.T, link, pupil string, answer func(*player)) string {
	_, fragment, _ := strings.Cut(link, "#")
	p := browserRoom(t).open(fragment)
	p.do()
	p.click(pupil)
	answer(p)
	p.click("send", "copy-link")
	return p.window.copied
}

func TestATeacherGoesFromAClassListToASpreadsheet(t *testing.T) {
	t.Parallel()
	p := browserRoom(t).start()
	p.click("classes")
	p.enterClass("3A", "Ada\nBo\nCy\nÅsa\n")
	p.click("give-homework")
	p.drop(dropped("Week 1.csv", "word;hint\nword 1;hint 1\nword 2;hint 2\nword 3;hint 3\nword 4;hint 4\n"))
	p.click("keep")
	if p.last.Dialog != "item" {
		p.click("item-1")
	}
	p.click("homework", "class-1", "copy-link")
	link := p.window.copied
	chat := "Ada's mum: " + doesHomework(t, link, "pupil-1", (*player).finishNumbered) +
		"\nBo: " + doesHomework(t, link, "pupil-2", (*player).answerNumbered) +
		"\nHere is mine! " + doesHomework(t, link, "pupil-3", (*player).finishNumbered)
	p.end()

	p = p.start()
	p.click("classes", "collect")
	p.pasteText(chat)
	p.at("classes", "")
	p.expect("term-1-1", "4/4", "term-2-1", "0/4", "term-3-1", "4/4", "term-4-1", "", "copy-names", "Åsa")
	p.click("export")
	table, err := unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().String(p.window.exported.String())
	if err != nil {
		t.Fatal(err)
	}
	same(t, strings.Split(table, "\r\n")[1:], "Ada\t3A\t4", "Bo\t3A\t0", "Cy\t3A\t4", "Åsa\t3A\t", "")
}
