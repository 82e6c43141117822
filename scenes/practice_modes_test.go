package scenes_test

import (
	"strconv"
	"strings"
	"testing"

	"parlour/engine/input"
	"parlour/engine/tick"
)

// lastWord is the word that was spoken last.
func (p *player) lastWord() string {
	spoken := p.spoken()
	word, _, _ := strings.Cut(spoken[len(spoken)-1], " ")
	return word
}

func (p *player) spellWithTiles(word string) {
	for _, letter := range word {
		for number := 1; ; number++ {
			if tile := p.node("tile-" + strconv.Itoa(number)); tile.Value == string(letter) && !tile.Disabled {
				p.click(tile.ID)
				break
			}
		}
	}
}

func TestSpellHidesTheWordTakesTilesAndKeysAndResumes(t *testing.T) {
	r := newRoom(
		t,
		"a.txt",
		"rabbit\tRabbits hop\ntheir\ttheir dog\n",
		"settings.json",
		`{"practice": {"mode": "spell"}}`,
	)
	p := r.start("-scene", "practice", "-name", "Ada", "-words", r.dir+"/a.txt")
	hints := map[string]string{"rabbit": "…s hop", "their": "… dog"}
	word := p.lastWord()
	p.expect("step", "spell", "prompt", hints[word])
	same(t, []bool{p.hasSaid(word)}, false)
	p.spellWithTiles(word)
	p.expect("answer", word)
	p.click("check")
	p.wait(tick.In(1))
	p.expect("known", "1")
	p.end()

	r.write("settings.json", "{}")
	p = r.start()
	p.click("resume")
	p.expect("step", "spell")
	p.typeText(p.lastWord())
	p.press(input.Confirm)
	p.wait(tick.In(1))
	p.at("practice", "all-known")
}

func TestListenAsksForPicturesAndNeedsFourOfThem(t *testing.T) {
	r := newRoom(t, "a.txt", weekList, "settings.json", `{"practice": {"mode": "listen", "words": "pictures/"}}`)
	p := r.start("-scene", "practice", "-name", "Ada")
	p.expect("step", "choose", "choice-4", "")
	same(t, []int{len(p.spoken())}, 1)
	p.end()

	p = r.start("-scene", "practice", "-words", r.dir+"/a.txt")
	p.expect("mode-learn", "on", "mode-listen", "off")
	p.click("mode-listen")
	p.at("practice", "mode-obstacle")
}

func TestSpellWithNoVoiceOffersRecording(t *testing.T) {
	r := newRoom(t)
	p := r.start()
	p.drop(dropped("a.txt", "fox\nfrog\n"))
	p.click("keep")
	words := "library/" + p.program.Records.Library.Items()[0].ID
	p.end()
	r.write("settings.json", `{"practice": {"words": "`+words+`"}}`)
	p = r.start("-scene", "practice")
	p.lacks("no-voice")
	p.click("mode-spell")
	p.node("no-voice")
	p.click("record-voice")
	p.until("the recorder is open", func() bool { return p.has("record-word") })
	p.press(input.Back)
	p.until("Practice is back", func() bool { return p.has("mode-spell") })
}

func (o tour) practiceModes() {
	p := o.room("Words/week.txt", weekList).start("-lang", o.language)
	o.visit(p, "practice", "mode-spell", "start", "tile-1", "check")
	p = o.room("settings.json", `{"practice": {"words": "pictures/"}}`).start("-lang", o.language)
	o.visit(p, "practice", "mode-listen", "start")
}

func TestListenKnowsAWordAfterTwoPicturesAndGoesOnByTheRightOne(t *testing.T) {
	emoji := "dog,🐶\ncat,🐱\nfox,🦊\nfrog,🐸\n"
	r := newRoom(t, "a.csv", emoji, "settings.json", `{"practice": {"mode": "listen"}}`)
	p := r.start("-scene", "practice", "-name", "Ada", "-seed", "1", "-words", r.dir+"/a.csv")
	rights := 0
	tries := map[string]int{}
	for range 400 {
		if !p.has("choice-1") || p.has("again") {
			break
		}
		word := p.lastWord()
		tries[word]++
		p.typeText(strconv.Itoa(tries[word]%4 + 1))
		if p.has("solution") {
			p.click("solution")
			continue
		}
		rights++
		p.wait(tick.In(1))
	}
	same(t, []int{rights}, 8)
	p.at("practice", "all-known")
}

func TestTilesCanBePressedWithoutAPointerOrLetterKeys(t *testing.T) {
	r := newRoom(t, "a.txt", "fox\n", "settings.json", `{"practice": {"mode": "spell"}}`)
	p := r.start("-scene", "practice", "-name", "Ada", "-words", r.dir+"/a.txt")
	p.press(input.South)
	p.press(input.Confirm)
	same(t, []int{len(p.node("answer").Value)}, 1)
	p.click("erase")
	p.expect("answer", "")
}

func TestAMisspeltWordComesBackInSpellByItsDueCount(t *testing.T) {
	r := newRoom(t, "a.txt", "rabbit\nhorse\n", "settings.json", `{"practice": {"mode": "spell"}}`)
	p := r.start("-scene", "practice", "-name", "Ada", "-words", r.dir+"/a.txt")
	missed := p.lastWord()
	p.typeText("x")
	p.press(input.Confirm)
	p.end()

	r.write("settings.json", "{}")
	p = r.start()
	p.expect("due-1", "1")
	p.click("due-1")
	p.expect("step", "spell")
	same(t, []string{p.lastWord()}, missed)
	p.typeText(missed)
	p.press(input.Confirm)
	p.wait(tick.In(1))
	p.at("practice", "all-known")
}
