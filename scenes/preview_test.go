package scenes_test

import (
	"slices"
	"strings"
	"testing"
)

func TestThePreviewShowsOneLongWordAndCanSplitIt(t *testing.T) {
	p := newRoom(t).start("-name", "Ada")
	p.drop(dropped("Space.txt", "Solar system, the sun and its planets\nRed giant, an old star\n"))
	p.reads("first-words", "Solar system, the sun and its planets")
	p.lacks("first-texts-2", "column")
	p.click("separator", "pick-comma")
	p.reads("first-words", "Solar system, Red giant")
	p.reads("first-texts-2", "the sun and its planets, an old star")
	p.click("header", "pick-on")
	p.reads("dialog-title", "1 word")
	p.click("play-hangman")
	p.expect("word", "___ _____")
}

func TestChosenColumnsAndLanguagesAreKept(t *testing.T) {
	p := newRoom(t).start("-name", "Ada")
	p.drop(dropped("Pets.csv", "English;Deutsch;Third\ncat;Katze;kot\n"))
	p.expect("language-1", "en", "language-2", "de", "language-3", "")
	p.click("language-3", "pick-pl", "column", "pick-3")
	p.expect("language-1", "pl", "language-2", "de", "language-3", "en")
	p.click("hint-column", "pick-1", "language-2", "pick-default")
	p.reads("first-texts-2", "cat")
	p.expect("language-1", "pl", "language-2", "")
	p.click("play-hangman")
	p.expect("word", "___")
	if !p.has("key-ł") {
		t.Errorf("the keys are not Polish: %s", p)
	}
}

func TestThePreviewOffersTheOtherEncoding(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("a.txt", "cat\n42", "b.txt", "da\xf0"))
	p.lacks("encoding")
	p.click("list", "pick-2")
	p.reads("first-words", "dað")
	p.reads("problems", "2")
	p.click("encoding", "pick-Windows-1254")
	p.reads("first-words", "dağ")
	p.reads("problems", "1")
	p.click("list", "pick-1")
	p.reads("first-words", "cat")
	p.reads("left-out", "42")
}

func TestACorrectionThatLeavesNoWordsIsNotMade(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("a.csv", "cat;4\nhen;2"))
	p.click("column", "pick-2")
	p.reads("message", "no usable words")
	p.click("ok")
	p.expect("column", "1")
}

func TestThePreviewTellsOfCharactersWithNoFont(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("a.txt", "cat;кіт"))
	p.lacks("no-font")
	p.drop(dropped("a.txt", "cat;\U0010FFFD"))
	p.reads("no-font", "no font")
}

func TestLanguagesThatSpellTheWordsComeFirst(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("a.txt", "кошка\nмолоко"))
	p.click("language-1")
	var picks []string
	for _, node := range p.last.Nodes {
		if code, isPick := strings.CutPrefix(node.ID, "pick-"); isPick {
			picks = append(picks, code)
		}
	}
	if !slices.Equal(picks[:3], []string{"default", "uk", "ru"}) {
		t.Errorf("the picks are %v", picks)
	}
}
