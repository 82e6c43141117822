package scenes_test

import (
	"os"
	"testing"
	"time"

	"parlour/engine/records/progress"
	"parlour/engine/tick"
)

// bothWays has the answer to either side of each word in the lists of these tests.
func bothWays() map[string]string {
	answers := map[string]string{"uggla": "owl", "älg": "elk"}
	for hint, word := range weekAnswers {
		answers[hint] = word
		answers[word] = hint
	}
	return answers
}

// missWord leaves one word of a list due for a player, asked in one way.
func missWord(r *room, name, file, way string) {
	r.write("settings.json", `{"practice": {"way": "`+way+`"}}`)
	p := r.start("-scene", "practice", "-name", name, "-words", r.dir+"/"+file)
	prompt := p.node("prompt").Value
	for _, id := range []string{"choice-1", "choice-2"} {
		if p.node(id).Value != bothWays()[prompt] {
			p.click(id)
			break
		}
	}
	p.end()
	r.write("settings.json", "{}")
}

func TestEachSiblingsCountLeadsToJustTheirWordsInEverySet(t *testing.T) {
	r := newRoom(t, "a.txt", weekList, "b.txt", weekList+"owl\tuggla\nelk\tälg\n")
	missWord(r, "Mira", "b.txt", "forward")
	missWord(r, "Mira", "a.txt", "backward")
	missWord(r, "Bo", "a.txt", "forward")

	p := r.start()
	p.reads("resume", "Bo")
	p.reads("due-1", "Bo: 1 word")
	p.reads("due-2", "Mira: 2 words")
	p.click("due-2")
	p.expect("player", "Mira")
	if prompt := p.node("prompt").Value; weekAnswers[prompt] != "" {
		t.Errorf("%q is asked the wrong way round", prompt)
	}
	p.finishRound(bothWays(), 2)
	p.reads("again", "1 word to practise")
	p.click("again")
	p.reads("player", "Mira", "b")
	p.finishRound(bothWays(), 2)
	p.click("menu")
	p.reads("due-1", "Bo")
	p.lacks("due-2")
}

func TestTheOpeningScreenAndAPlayersPageLeadToTheDueWords(t *testing.T) {
	for _, path := range [][]string{{"practice"}, {"players", "player-1"}} {
		r := newRoom(t, "a.txt", weekList)
		missWord(r, "Mira", "a.txt", "forward")
		p := r.start()
		p.click(path...)
		p.until("the count", func() bool { return p.has("due") })
		p.expect("due", "1")
		p.click("due")
		p.finishRound(bothWays(), 2)
		p.click("menu")
		p.lacks("due-1")
	}
}

func TestWordsThatHaveBeenDeletedAreNotDue(t *testing.T) {
	r := newRoom(t, "a.txt", weekList)
	missWord(r, "Mira", "a.txt", "forward")
	r.write("a.txt", "owl\tuggla\nelk\tälg\n")
	r.start().lacks("due-1")

	r.write("a.txt", weekList)
	r.start().expect("due-1", "1")

	if err := os.Remove(r.dir + "/a.txt"); err != nil {
		t.Fatal(err)
	}
	p := r.start()
	p.lacks("due-1")
	p.click("players", "player-1")
	p.lacks("due")
	p.reads("progress-1", "0 to practise")
}

func TestTheMenuSleepsUntilTheNextDayBegins(t *testing.T) {
	p := newRoom(t).start()
	p.hasPractised("Mira", "1", 0)
	p.click("players", "menu")
	p.wait(tick.In(1))
	sleep := time.Duration(p.stage.Due()-p.stage.Now()) * time.Second / tick.PerSecond
	late := sleep - time.Until(progress.NextDay(time.Now()))
	if !p.stage.Resting() || late.Abs() > time.Minute {
		t.Errorf("it wakes %v after the day has begun", late)
	}
}

func TestASetsLanguagesOutlastARestart(t *testing.T) {
	r := newRoom(t, "a.csv", "sv;en;de\nkatt;cat;Katze\nhund;dog;Hund\n")
	p := r.start("-scene", "practice", "-words", r.dir+"/a.csv")
	p.click("asked", "pick-3", "start", "choice-1")
	p.end()
	r.start("-scene", "practice", "-words", r.dir+"/a.csv").reads("asked", "Deutsch")
}

func TestANewPlayerBeginsWithAFewPicturesUnlessTheyHaveOwnWords(t *testing.T) {
	p := newRoom(t).start("-scene", "practice")
	p.reads("list", "lassroom")
	p.click("list")
	for !p.has("pick-default") {
		p.click("page-previous")
	}
	p.click("pick-default")
	p.reads("list", "All words")

	p = newRoom(t).start()
	p.drop(dropped("Week 1.txt", weekList))
	p.click("keep", "menu", "practice")
	p.reads("list", "Week 1")
}

func (o tour) dueWords() {
	p := o.room().start("-lang", o.language)
	for _, name := range []string{"Bo", "Mira", "Ada", "Cy", "Di", "Anne-Margrethe Bjørnsen"} {
		p.hasPractised(name, "1", make([]int, 15)...)
	}
	p.click("players", "menu")
	o.visit(p, "all-due", "cancel", "practice")
}
