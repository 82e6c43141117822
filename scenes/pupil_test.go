package scenes_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/input"
	"parlour/engine/records/classes"
	"parlour/engine/records/progress"
	"parlour/engine/tick"
)

// numberedSet has the words "word 1" and so on, with the hints "hint 1" and so on.
func numberedSet(name string, first, last int) share.Link {
	set := cards.Set{Name: name, Columns: []cards.Column{{Language: "en"}, {Language: "sv"}}}
	for n := first; n <= last; n++ {
		texts := []string{fmt.Sprint("word ", n), fmt.Sprint("hint ", n)}
		set.Cards = append(set.Cards, cards.Card{ID: cards.ID(n - first + 1), Texts: texts})
	}
	return share.Link{Identity: share.IdentityOf(name), Revised: 1798185600000, Set: set}
}

func givenHomework(names ...string) share.Homework {
	given := share.Homework{ID: "week1", Class: "3a", Title: "Week 1: Pets", Mode: share.Learn, Shown: cards.HintSide}
	given.Sets = []share.Link{numberedSet("Pets", 1, 2)}
	for i, name := range names {
		given.Pupils = append(given.Pupils, share.Pupil{ID: "p" + strconv.Itoa(i+1), Name: name})
	}
	return given
}

func (r *room) openGiven(given share.Homework, args ...string) *player {
	r.t.Helper()
	link, err := share.EncodeHomework(given)
	if err != nil {
		r.t.Fatal(err)
	}
	r.link = link
	p := r.start(args...)
	p.do()
	r.link = ""
	return p
}

// answerNumbered answers a card of a numberedSet rightly, whichever way round it is asked.
func (p *player) answerNumbered() {
	want := strings.NewReplacer("word", "hint", "hint", "word").Replace(p.node("prompt").Value)
	if p.node("step").Value == "type" {
		p.typeAtOnce(want)
		p.press(input.Confirm)
	} else {
		number := 1
		for p.node("choice-"+strconv.Itoa(number)).Value != want {
			number++
		}
		p.click("choice-" + strconv.Itoa(number))
	}
	p.wait(tick.In(1))
}

func (p *player) finishNumbered() {
	for p.last.Dialog == "" {
		p.answerNumbered()
	}
}

// shownResult is the result in the dialog "send".
func (p *player) shownResult() share.Result {
	p.t.Helper()
	_, fragment, _ := strings.Cut(p.node("summary").Value, "#")
	result, err := share.DecodeResult(fragment)
	if err != nil {
		p.t.Fatal(err)
	}
	return result
}

func TestHomeworkIsPlayedAsTheLinkSaysAndWaitsUntilItIsSent(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "settings.json", `{"practice": {"mode": "spell", "way": "both"}}`)
	r.browser = true
	given := givenHomework("Adam", "Alma")
	given.Asked, given.Shown = cards.HintSide, cards.WordSide
	given.Sets = append(given.Sets, numberedSet("Farm", 3, 4)) // Its cards have the same IDs.
	p := r.openGiven(given)
	p.at("menu", "who")
	p.expect("pupil-1", "Adam", "pupil-2", "Alma")
	p.click("pupil-2")
	p.at("practice", "")
	p.reads("prompt", "word")
	p.answerNumbered()
	prompt := p.node("prompt").Value
	p.end()

	r.reloaded = true
	p = r.openGiven(given)
	p.at("menu", "")
	p.click("homework-1")
	p.expect("prompt", prompt)
	p.finishNumbered()
	same(t, []string{p.last.Focus}, "send")
	p.click("send", "close", "menu", "homework-1")
	p.at("practice", "all-known")
	p.click("send")
	result := p.shownResult()
	same(t, []string{result.Name, result.ClassPupil, result.Homework, result.Class}, "Alma", "p2", "week1", "3a")
	same(t, []int{result.Known(), result.Total(), result.Answers()}, 4, 4, 8)
	p.click("copy-link", "close", "again")
	p.answerNumbered()
	p.click("menu-game", "item-main-menu")
	p.lacks("homework-1")
}

func TestADeviceRemembersItsPupilAndLetsASiblingChoose(t *testing.T) {
	t.Parallel()
	r, given := newRoom(t), givenHomework("Sam", "Sam", "Bo")
	p := r.openGiven(given)
	p.click("pupil-3") // by mistake
	p.end()
	p = r.openGiven(given)
	p.click("pupil-2")
	p.finishNumbered()
	p.end()

	p = r.openGiven(given)
	same(t, []string{p.last.Focus}, "pupil-2")
	p.click("pupil-1")
	p.expect("known", "0")
	p.answerNumbered()
	p.click("send")
	result := p.shownResult()
	same(t, []string{result.ClassPupil}, "p1")
	same(t, []int{result.Known(), result.Total()}, 0, 2)
	p.click("close", "menu-game", "item-main-menu")
	p.reads("homework-2", "Sam")
	p.lacks("homework-3")
}

func TestNewHomeworkAsksForWordsThatAreKnownAlready(t *testing.T) {
	t.Parallel()
	r, given := newRoom(t), givenHomework()
	p := r.openGiven(given)
	p.click("ok")
	p.at("menu", "who")
	p.typeText("Ada")
	p.press(input.Confirm)
	p.finishNumbered()
	p.end()

	given.ID = "revision"
	p = r.openGiven(given)
	p.expect("text", "Ada")
	p.click("ok")
	p.at("practice", "")
	p.finishNumbered()
	p.click("send")
	result := p.shownResult()
	same(t, []string{result.Name, result.ClassPupil, result.Homework}, "Ada", "", "revision")
}

func TestHomeworkDoesNotSayThatAllIsKnownWhileAnotherDirectionIsNot(t *testing.T) {
	t.Parallel()
	r, forward, backward := newRoom(t), givenHomework("Bo"), givenHomework("Bo")
	backward.ID = "week2"
	backward.Asked, backward.Shown = cards.HintSide, cards.WordSide
	p := r.openGiven(backward)
	p.click("pupil-1")
	p.answerNumbered()
	p.end()

	p = r.openGiven(forward)
	p.click("pupil-1")
	p.finishNumbered()
	p.reads("dialog-title", "Round done!")
	same(t, []string{p.last.Focus}, "send")
	p.end()

	p = r.openGiven(backward)
	p.click("pupil-1")
	p.finishNumbered()
	p.reads("dialog-title", "You know them all!")
}

func TestLongHomeworkTakesMoreRounds(t *testing.T) {
	t.Parallel()
	given := givenHomework("Ada")
	given.Sets = []share.Link{numberedSet("Long", 1, 21)}
	r := newRoom(t)
	r.glances = true
	p := r.openGiven(given)
	p.click("pupil-1")
	p.finishNumbered()
	same(t, []string{p.last.Focus}, "again")
	p.click("send")
	p.reads("summary", "20 of 21")
	p.click("scanned", "again")
	p.finishNumbered()
	same(t, []string{p.last.Focus}, "send")
	p.click("menu")
	p.reads("homework-1", "Ada")
}

func TestHomeworkIsPastedOrDroppedButNotDoneInAKiosk(t *testing.T) {
	t.Parallel()
	given := givenHomework("Ada")
	given.Mode = share.Spell
	link, _ := share.EncodeHomework(given)
	p := newRoom(t).start()
	p.pasteText("For Friday: Parlour#" + link[:len(link)/2])
	p.at("menu", "error")
	p.click("ok")
	p.pasteText("For Friday: Parlour#" + link)
	p.click("cancel", "classes")
	p.drop(dropped("link.txt", pageAddress+"#"+link))
	p.at("menu", "who")
	p.click("pupil-1")
	p.expect("step", "spell")
	same(t, p.sets(), "Pets: word 1 word 2")

	kiosk := newRoom(t).openGiven(given, "-kiosk")
	kiosk.reads("message", "your own device")
	same(t, kiosk.sets())
}

func TestNoResultIsSentUnderAMadeUpName(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"Fox", "Player"} {
		p := newRoom(t).start()
		p.hasPractised(name, "1", 0)
		p.click("players", "player-1", "send-1", "ok")
		p.at("players", "real-name")
		p.typeText("Ada")
		p.press(input.Confirm)
		same(t, []string{p.shownResult().Name, p.program.Records.Players.Latest().Name}, "Ada", "Ada")
	}
}

func TestATeacherWhoTriesTheLinkIsNoPupil(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start()
	stored := p.program.Records.Classes
	class, _ := stored.Add("3A", []string{"Ada"})
	sets := givenHomework().Sets
	own, err := stored.SaveHomework(classes.Homework{Class: class.ID, Mode: share.Learn, Shown: 1, Sets: sets})
	if err != nil {
		t.Fatal(err)
	}
	p.end()
	p = p.openGiven(own.Link(class))
	p.reads("trial", "does not count")
	p.click("pupil-1")
	p.finishNumbered()
	p.click("send")
	if result := p.shownResult(); !result.IsTrial || len(p.program.Records.Players.All()) > 0 {
		t.Errorf("%+v is taken for a pupil's", result)
	}
	p.click("close", "menu")
	p.lacks("homework-1")
}

func TestHomeworkCanAskForPictures(t *testing.T) {
	t.Parallel()
	given := givenHomework("Ada")
	given.Sets = []share.Link{numberedSet("Animals", 1, 4)}
	for i, drawing := range []string{"fox", "owl", "cat", "frog"} {
		given.Sets[0].Set.Cards[i].Picture = &cards.Picture{Drawing: drawing}
	}
	for mode, shown := range map[string]cards.Side{share.Learn: cards.WordSide, share.Listen: progress.ByListening} {
		given.Mode, given.Asked, given.Shown = mode, cards.PictureSide, cards.WordSide
		p := newRoom(t).openGiven(given)
		p.click("pupil-1", "choice-1")
		records := p.program.Records
		learnt := records.Progress.ForPlayer(records.Players.Latest().ID).Value()
		same(t, []cards.Side{learnt[0].Cards[0].Shown}, shown)
	}
}

func (o tour) pupil() {
	var names []string
	for n := range 30 {
		names = append(names, fmt.Sprint("Anne-Margrethe ", n))
	}
	p := o.room().openGiven(givenHomework(names...))
	o.visit(p, "other", "text-keys", "cancel", "pupil-1")
	p.finishNumbered()
	o.visit(p, "send", "close", "menu")
	p.hasPractised("Fox", "1", 0)
	p.click("players", "player-2", "send-1")
	o.visit(p, "ok")
}
