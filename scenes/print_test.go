package scenes_test

import (
	"strings"
	"testing"
)

func TestPrintCardsGivesThePageWithTheChosenSides(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("Week 12.txt", "cat\tIt purrs\ndog\tIt barks\n"))
	p.click("keep", "item-1", "print")
	p.at("library", "print")
	p.reads("second-side", "Hint")
	p.click("second-side", "pick-1", "make-page")
	p.at("library", "printed")
	p.reads("message", "Week 12.html")
	p.reads("advice", "1 sheet of")
	page := p.window.exported.String()
	if strings.Count(page, ">cat</p>") != 2 || strings.Contains(page, "It purrs</p>") ||
		!strings.Contains(page, "It purrs</td>") {
		t.Error("the cards should have the word twice, and the table its hint")
	}
}

func TestPrintCardsNamesADamagedPicture(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("Farm/cow.png", picture(1)))
	p.click("keep")
	p.spoil(".png", func(string) string { return "noise" })
	p.click("item-1", "print", "make-page")
	p.reads("message", "cow.png")
	p.click("ok")
	p.at("library", "item") // Nothing was left to print.
}

func (o tour) print() {
	p := o.room().start("-lang", o.language)
	p.drop(dropped("The words of week twelve, for class 4B.txt", "cat\tIt purrs\ndog\tIt barks\n"))
	p.click("keep", "item-1")
	o.visit(p, "print", "first-side", "pick-2", "make-page")
	p.at("library", "printed")
}
