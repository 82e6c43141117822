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
	p.click("header")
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

func TestThePreviewAsksAboutAGuessAndJoinsAnArticleToItsNoun(t *testing.T) {
	p := newRoom(t).start("-name", "Ada")
	p.drop(dropped("a.csv", "łyżka;der;Löffel;Löffel\nwidelec;die;Gabel;Gabeln\nnóż;das;Messer;Messer"))
	p.reads("question", "Is this right?")
	p.expect("column-1", "word", "column-2", "meaning", "column-3", "extra")
	p.click("column-2", "pick-join", "column-4", "pick-nothing")
	p.expect("column-2", "join", "column-3", "meaning", "column-4", "nothing")
	p.reads("first-texts-2", "der Löffel, die Gabel, das Messer")
	p.lacks("question", "all-in")
	p.click("column-3", "pick-word", "play-hangman")
	if texts := p.program.Records.Library.Set(p.program.Records.Library.Items()[0].ID).Cards[1].Texts; !slices.Equal(
		texts, []string{"die Gabel", "widelec"}) {
		t.Errorf("the second card is %q", texts)
	}
}

func TestAListCanBeLeftOutAndAnotherSplitIntoItsColumns(t *testing.T) {
	p := newRoom(t).start()
	p.drop(
		dropped(
			"a.txt",
			"cat\n42",
			"b.csv",
			"Short,Middle,Long\nowl,frog,tiger\nfox,wolf,zebra\nbee,goat,camel\nant,,otter",
		),
	)
	p.expect("list-2", "on")
	p.click("split", "list-1", "use-list")
	p.reads("dialog-title", "11 words in 3 lists")
	p.reads("problems", "1 note")
	p.click("keep")
	var names []string
	for _, item := range p.program.Records.Library.Items() {
		names = append(names, item.Name)
	}
	slices.Sort(names)
	if !slices.Equal(names, []string{"Long", "Middle", "Short"}) {
		t.Errorf("the library has %q", names)
	}
}

func TestHangmanSkipsNumbersAndLongQuestions(t *testing.T) {
	p := newRoom(t).start("-name", "Ada")
	p.drop(dropped("a.txt", "12\ttwelve\n"+strings.Repeat("why ", 20)+"\tbecause\ncat\tmeows"))
	p.reads("dialog-title", "3 words")
	p.reads("all-in", "Nothing was left out")
	p.click("play-hangman")
	p.expect("word", "___")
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
	p.drop(dropped("a.csv", "cat;?\nhen;!"))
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
