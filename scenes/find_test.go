package scenes_test

import (
	"fmt"
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/input"
)

func drawingsOf(set cards.Set) (names []string) {
	for _, card := range set.Cards {
		name := ""
		if card.Picture != nil {
			name = card.Picture.Drawing
		}
		names = append(names, name)
	}
	return names
}

func findingPictures(t *testing.T, list string) *player {
	p := newRoom(t).start()
	p.drop(dropped("week.csv", list))
	p.click("keep", "item-1", "find-pictures")
	p.at("library", "found-pictures")
	return p
}

func TestFindPicturesAndItsChangesAreOneStep(t *testing.T) {
	p := findingPictures(t, "English;Svenska\na cat;en katt\nzebra;sebra\nbecause;eftersom\nto run;att springa\n")
	same(t, drawingsOf(p.stored()), "cat", "🦓", "", "🏃")
	p.reads("message", "3 of 4")
	p.click("picture-2", "no-picture", "picture-3")
	p.typeText("Igel")
	p.click("pick-hedgehog")
	same(t, drawingsOf(p.stored()), "cat", "", "hedgehog", "🏃")
	p.click("undo")
	p.at("library", "item")
	same(t, drawingsOf(p.stored()), "", "", "", "")
	p.click("close", "redo")
	same(t, drawingsOf(p.stored()), "cat", "", "hedgehog", "🏃")
}

func TestFindPicturesSparesThePicturesThatCardsHave(t *testing.T) {
	p := editing(t, "week.csv", "English\ncat\nfox\n")
	p.click("picture-1", "choose-drawing", "search-keys", "search-key-o", "search-key-w", "search-key-l", "pick-owl")
	p.click("close", "more", "find-pictures")
	p.lacks("picture-1")
	p.click("ok", "find-pictures")
	p.at("library", "item")
	same(t, drawingsOf(p.stored()), "owl", "fox")
	p.click("close", "undo")
	same(t, drawingsOf(p.stored()), "owl", "")
}

func TestFindPicturesTakesTenThousandCards(t *testing.T) {
	var list strings.Builder
	list.WriteString("English\n")
	for i := range 10000 {
		fmt.Fprintf(&list, "cat (%d)\n", i)
	}
	p := findingPictures(t, list.String())
	p.reads("message", "10000 of 10000")
	p.click("picture-2", "no-picture")
	p.reads("message", "9999 of 10000")
	p.click("undo")
	same(t, []int{p.stored().Summary().Pictures}, 0)
}

func TestAnEmojiAloneInACellIsThePicture(t *testing.T) {
	p := newRoom(t).start()
	p.click("library", "new-list")
	p.enter("Ours")
	p.typeText("❤\uFE0Fheart")
	p.press(input.Confirm)
	p.paste("zebra\t🦓\nI like 🦓\tvery much")
	same(t, rows(p.stored()), "heart", "zebra", "I like 🦓=very much")
	same(t, drawingsOf(p.stored()), "❤", "🦓", "")
}

func (o tour) findPictures() {
	p := o.room().start("-lang", o.language)
	p.drop(dropped("week.csv", "English\ncat\nbecause of something rather long\nzebra\n"))
	p.click("keep", "item-1", "find-pictures")
	o.visit(p, "picture-1")
	p.typeAtOnce("qqq")
	o.visit(p)
}
