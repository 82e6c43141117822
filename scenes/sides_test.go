package scenes_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/engine/locale"
)

const fourLanguages = "English;Svenska;Deutsch;Polski\nhorse;häst;Pferd;koń\n"

func TestHangmanAsksForAnySideAndShowsAnyOther(t *testing.T) {
	r := newRoom(t, "Words/a.csv", fourLanguages)
	p := r.start("-scene", "hangman")
	p.reads("asked", "English")
	p.click("asked", "pick-4", "shown", "pick-3", "start", "hint")
	p.expect("word", "___", "hint", "Pferd", "key-ń", "")
	p.end()
	p = r.start()
	p.click("resume")
	p.typeText("koń")
	p.at("hangman", "solved")
}

func TestAListOfTwoColumnsIsTurnedRoundInOneChoice(t *testing.T) {
	p := newRoom(t, "Words/a.txt", "horse\thäst\n").start("-scene", "hangman")
	p.lacks("shown")
	p.click("asked", "pick-2", "start", "hint")
	p.expect("word", "____", "hint", "horse")
}

func TestMemoryPairsAnyTwoColumns(t *testing.T) {
	p := newRoom(
		t,
		"Words/a.csv",
		fourLanguages,
		"settings.json",
		`{"memory": {"pairs": "word-hint", "rows": 1, "columns": 2}}`,
	).start("-scene", "memory")
	p.click("asked", "pick-3", "shown", "pick-4", "start")
	p.turn(0, 1)
	same(t, slices.Sorted(slices.Values(p.cards())), "visible Pferd", "visible koń")
}

func TestBuiltInSetsArePlayedInAnyLanguage(t *testing.T) {
	p := newRoom(t).start("-scene", "hangman")
	p.click("asked", "pick-nb", "list", "pick-animals", "start")
	p.expect("key-ø", "")
	p.reads("player", "Animals")
	if p.last.Language != "en" {
		t.Error("the interface has changed its language")
	}

	names := func(settings string, clicks ...string) []string {
		p := newRoom(t, "settings.json", settings).start("-scene", "memory")
		p.click(append(clicks, "start")...)
		p.guess(true) // The first is the pizza, which is called the same everywhere.
		p.turn(p.hidden(true))
		return slices.DeleteFunc(p.cards(), func(value string) bool { return !strings.HasPrefix(value, "visible") })
	}
	english, swedish := names(`{}`), names(`{}`, "asked", "pick-"+strconv.Itoa(1+slices.Index(locale.Languages, "sv")))
	both := names(`{"memory": {"pairs": "word-hint", "words": "pictures/|en|sv"}}`)
	if english[0] == swedish[0] || !slices.Contains(both, english[0]) || !slices.Contains(both, swedish[0]) {
		t.Errorf("%q, %q and %q", english, swedish, both)
	}
}

func TestADecksNamesAndFactsFollowTheInterface(t *testing.T) {
	r := newRoom(
		t,
		"CardImages/1.png",
		picture(1),
		"CardImages/captions.csv",
		"file,name,fact,name_sv,fact_sv\n1.png,otter,It swims.,utter,Den simmar.\n",
	)
	for language, want := range map[string][2]string{"en": {"otter", "It swims."}, "sv": {"utter", "Den simmar."}} {
		p := board(r, 1, 2, "-lang", language)
		p.turn(0, 1)
		p.expect("card-0", "visible "+want[0])
		p.reads("caption", want[1])
	}
}

func (p *player) spoken() (spoken []string) {
	for _, d := range p.trace {
		if d.Spoke != nil {
			spoken = append(spoken, d.Spoke.Text+" "+d.Spoke.Language)
		}
	}
	return spoken
}

func TestOnlyWhatIsShownWholeIsSpoken(t *testing.T) {
	r := newRoom(t, "Words/a.csv", fourLanguages, "settings.json", `{"speech": true, "memory": {"pairs": "word-hint"}}`)
	p := r.start("-scene", "hangman", "-name", "Ada")
	p.typeText("hors")
	p.lacks("listen")
	same(t, p.spoken())
	p.typeText("e")
	same(t, p.spoken(), "horse en")

	p = board(r, 1, 2)
	p.turn(0, 1)
	same(t, slices.Sorted(slices.Values(p.spoken())), "horse en", "häst sv")
}

func TestListenWorksWithSpeechOff(t *testing.T) {
	r := newRoom(t, "Words/a.csv", fourLanguages, "settings.json", `{"memory": {"pairs": "word-hint"}}`)
	p := r.start("-scene", "hangman", "-name", "Ada")
	p.typeText("horse")
	same(t, p.spoken())
	p.click("listen")
	same(t, p.spoken(), "horse en")

	p = r.start("-scene", "hangman", "-name", "Ada")
	p.typeText("abcdfgijkl")
	p.at("hangman", "run-over")
	p.click("listen")
	same(t, p.spoken(), "horse en")
	p = board(r, 1, 2)
	p.turn(0)
	p.click("listen")
	spoken := p.spoken()
	if len(spoken) != 1 || !strings.HasPrefix(spoken[0], strings.TrimPrefix(p.node("card-0").Value, "visible ")) {
		t.Error(spoken)
	}
}
