package scenes_test

import (
	"strings"
	"testing"

	"parlour/engine/input"
)

func TestArabicMirrorsTheLayoutButNotAWordsLetters(t *testing.T) {
	p := newRoom(t, "Words/a.txt", "# language: en\nab\n").start("-lang", "ar")
	isRightOf := func(first, second string) bool { return p.node(first).X > p.node(second).X }
	if !isRightOf("hangman", "memory") {
		t.Error("the menu runs from the left")
	}
	p.press(input.West)
	if p.last.Focus != "memory" {
		t.Errorf("the left arrow leads to %s", p.last.Focus)
	}
	p.click("hangman", "start")
	if !isRightOf("menu-game", "menu-settings") || !isRightOf("key-b", "key-a") || p.node("key-a").Language != "en" {
		t.Error("the bar is not mirrored, or English keys are")
	}
	p.click("menu-game", "menu-settings", "item-sound")
	p.typeText("ab")
	places := map[string]float64{}
	for _, shape := range p.stage.Screen().Shapes {
		places[shape.Text] = shape.Box.X
	}
	p.at("hangman", "solved")
	if places["A"] >= places["B"] {
		t.Error("the word is spelled backwards")
	}
}

func TestAnyLanguageIsPickedOnAPhoneAndAThemeThatItLacksIsAllWords(t *testing.T) {
	r := newRoom(t, "settings.json", `{"hangman": {"words": "travel"}}`)
	r.viewport.Width, r.viewport.Height = 375, 667
	p := r.start()
	p.click("settings", "languages")
	p.reads("pick-fi", "Suomi")
	p.click("pick-fi", "menu", "hangman", "start")
	p.at("hangman", "")
	same(t, []string{p.last.Language, p.node("key-ä").Language}, "fi", "fi")
}

func TestARunGoesOnWithAWordThatHasLeftItsList(t *testing.T) {
	r := newRoom(t)
	p := r.start("-scene", "hangman", "-name", "Ada")
	word := p.secret()
	p.end()
	saved, _ := r.data.Read("games/hangman.json")
	r.putReleased("games/hangman.json", strings.ReplaceAll(string(saved), `"`+word+`"`, `"faucet"`))
	p = r.start()
	p.click("resume")
	p.typeText("faucet")
	p.at("hangman", "solved")
}
