package scenes_test

import (
	"parlour/engine/cards"
	"parlour/engine/input"
	"parlour/engine/ui"
	"slices"
	"testing"
)

func TestASetsPageShowsItsCardsAndSaysWhatTheyAre(t *testing.T) {
	p := teacher(t)
	p.at("library", "item")
	p.reads("sample-2", "säl", "seal")
	p.reads("message", "2 words", "Svenska and English")
	p.lacks("more-cards", "own-language")
}

func TestEnterBeginsARowAndTabGoesToTheHint(t *testing.T) {
	p := newRoom(t).start()
	p.click("library", "new-list")
	p.enter("Ours", "cat", "dog")
	p.typeText("owl")
	p.press(input.Next)
	p.enter("hoots", "hen")
	same(t, rows(p.stored()), "cat", "dog", "owl=hoots", "hen")
}

// withoutLanguage is on the page of a list that has no language.
func withoutLanguage(t *testing.T) *player {
	p := newRoom(t).start("-lang", "sv")
	p.click("library", "new-list")
	p.enter("Djur")
	for _, word := range []string{"ko", "get"} {
		p.typeText(word)
		p.press(input.Next)
		p.enter("inte " + word[:1])
	}
	p.click("close", "item-1")
	return p
}

func TestOnePressGivesAListTheInterfacesLanguage(t *testing.T) {
	p := withoutLanguage(t)
	p.click("own-language")
	p.lacks("own-language")
	same(t, []string{p.stored().Language(cards.WordSide)}, "sv")
	p.click("close", "undo")
	same(t, []string{p.stored().Language(cards.WordSide)}, "")
}

func TestListenOnACardAsksForTheLanguage(t *testing.T) {
	p := withoutLanguage(t)
	p.click("edit", "picture-1", "listen", "other-language", "pick-da", "listen")
	p.at("library", "card")
	same(t, []string{p.stored().Language(cards.WordSide)}, "da")
}

func TestListenInAGameAsksForTheLanguageOnce(t *testing.T) {
	p := withoutLanguage(t)
	p.click("play-practice", "start", "listen", "own-language", "listen")
	p.at("practice", "")
	isSwedish := func(d ui.Description) bool { return d.Spoke != nil && d.Spoke.Language == "sv" }
	if !slices.ContainsFunc(p.trace, isSwedish) {
		t.Error("the word was not spoken in Swedish")
	}
	set := p.stored()
	same(t, []string{set.Language(cards.WordSide) + set.Language(cards.HintSide)}, "sv")
}

func TestShareOpensAsItWasLeft(t *testing.T) {
	p := teacher(t)
	link := p.sharedLink("practice")
	p.click("close", "menu", "library", "item-1", "copy-link")
	same(t, []string{p.window.copied}, pageAddress+"#"+link)
	p.click("share")
	p.expect("game-practice", "on", "game-hangman", "off")
}

func TestShareGivesNoLinkThatHasLostItsPhotos(t *testing.T) {
	p := browserRoom(t).start()
	p.drop(dropped("Trip/fox.png", picture(1), "Trip/owl.png", picture(2)))
	p.click("keep", "item-1")
	p.addWord("lake")
	p.click("share")
	p.reads("message", "own photos", "file")
	p.lacks("copy-link", "qr")
	p.click("share-file")
	p.reads("message", "Trip.zip")
}

func TestASampleCardIsEasyToReadInTheDarkTheme(t *testing.T) {
	s := &ui.Screen{Theme: ui.DarkTheme()}
	s.Fan(ui.Rect{W: 200, H: 100}, []ui.Face{{Text: "cat"}})
	s.ApplyTheme()
	text := len(s.Shapes) - 1
	if contrast := ui.Contrast(s.Shapes[text].Color, s.BackgroundOf(text)); contrast < 7 {
		t.Errorf("the contrast is %.1f", contrast)
	}
}
