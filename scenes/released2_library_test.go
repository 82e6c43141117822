package scenes_test

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// release2List is the library's list of four columns, as settings name it.
const release2List = "library/01990526ec5bf7135dce"

func release2Link(t *testing.T, name string) string {
	return strings.TrimSpace(release2File(t, "links/"+name+".txt"))
}

// release2Sets has a test for each set of the library. It begins in the set's editor.
var release2Sets = map[string]func(p *player){
	"Djur": func(p *player) {
		p.showsRows("entry", "horse: häst", "fox: räv", "owl: uggla", "bear: björn")
		p.expect("language-1", "en", "language-2", "sv", "language-3", "de", "text-4-3", "Bär")
		p.click("more-columns")
		p.expect("language-4", "pl", "text-1-4", "koń", "text-4-4", "niedźwiedź")
	},
	"Farm": func(p *player) {
		p.showsRows("entry", "red hen: röd höna", "cow: ko", "goat: get")
		p.expect("language-2", "sv")
		p.click("picture-1")
		p.expect("card-picture", "red hen", "card-fact", "It lays eggs.")
		p.hearsRecording(1.1)
		p.click("next-card")
		p.expect("card-picture", "cow", "card-fact", "It eats grass.")
		p.click("close")
	},
	"Week 3: sea": func(p *player) {
		p.showsRows("entry", "utter: otter", "säl: seal")
		p.expect("language-1", "sv", "language-2", "en")
	},
	"Pets 1/2?": func(p *player) {
		p.showsRows("entry", "fox: räv", "our dog: vår hund", "cat: kattunge")
		p.click("picture-1")
		p.expect("card-picture", "fox", "card-fact", "It is red.")
		p.click("next-card")
		p.expect("card-picture", "Rex", "card-fact", "")
		p.hearsRecording(0.05)
		p.click("close")
	},
	"Next week": func(p *player) { p.showsRows("entry") },
	"Drawn": func(p *player) {
		p.showsRows("entry", "fox", "owl")
		p.expect("picture-1", "fox", "picture-2", "owl")
		p.click("picture-1")
		p.expect("card-fact", "It is red.")
		p.click("close")
	},
}

var release2Items = []string{
	"4 words: Djur", "3 pictures: Farm", "2 words: Week 3: sea", "3 words: Pets 1/2?", "0 words: Next week",
	"2 pictures: Drawn",
}

// hearsRecording presses Listen. Decoders differ a little in how much silence they add.
func (p *player) hearsRecording(seconds float64) {
	p.t.Helper()
	const bytesPerSecond = 48000 * 4
	p.window.voice = nil
	p.click("listen")
	p.until("the recording", func() bool { return len(p.window.voice) > 0 })
	heard := float64(len(p.window.voice)) / bytesPerSecond
	if math.Abs(heard-seconds) > seconds/5 {
		p.t.Fatalf("the recording lasts %.2f s, want %.2f s", heard, seconds)
	}
}

// showsRelease2Set opens an item of the library, and looks at all that it should hold.
func (p *player) showsRelease2Set(item string) {
	p.t.Helper()
	test := release2Sets[p.node(item).Value]
	p.click(item, "edit")
	test(p)
	p.click("close", "close")
}

func (p *player) showsRelease2Library() {
	p.t.Helper()
	p.showsRows("item", release2Items...)
	for _, item := range []string{"item-1", "item-2", "item-3", "item-4", "item-5", "item-6"} {
		p.showsRelease2Set(item)
	}
}

func TestRelease2LibraryOpens(t *testing.T) {
	p := release2Room(t).start()
	p.click("library")
	p.showsRelease2Library()
}

func TestRelease2ExportOpens(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("library.zip", release2File(t, "library.zip")))
	p.lacks("left-out")
	p.click("keep")
	p.showsRelease2Library()
}

func TestRelease2WordListOpens(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("Djur.txt", release2File(t, "Djur.txt")))
	p.click("keep")
	p.showsRelease2Set("item-1")
}

func TestRelease2PackedGameOpens(t *testing.T) {
	r := newRoom(t)
	r.dir = filepath.Join(r.dir, "game.zip")
	if err := os.WriteFile(r.dir, []byte(release2File(t, "game.zip")), 0o644); err != nil {
		t.Fatal(err)
	}
	p := r.start("-kiosk")
	p.at("menu", "")
	p.reads("title", "Bondgården")
	p.end()

	p = r.start("-scene", "hangman")
	p.click("list", "pick-Pets%201_2_.txt", "start")
	p.reads("player", "Pets 1/2?")
	p.typeText("cat")
	p.reads("meaning", "cat · kattunge")
	p.click("stop", "menu", "memory", "deck", "pick-Farm", "start")
	p.turnsUp("red hen|red hen|cow|cow|goat|goat", 0, 4, 1, 3, 2, 5)
	p.reads("message", "3 guesses")
}

func TestRelease2PackedGameIsTakenIntoTheLibrary(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("game.zip", release2File(t, "game.zip")))
	p.click("keep")
	p.showsRows("item", "Djur", "Pets 1/2?", "Week 3: sea", "Drawn", "Farm")
	p.showsRelease2Set("item-2")
	p.showsRelease2Set("item-5")
}

func TestRelease2ListLinksOpen(t *testing.T) {
	for link, want := range map[string]struct{ scene, item string }{
		"list":    {"hangman", "2 words: Week 3: sea"},
		"columns": {"practice", "4 words: Djur"},
		"deck":    {"memory", "2 pictures: Drawn"},
	} {
		t.Run(link, func(t *testing.T) {
			r := browserRoom(t)
			same(t, []string{r.open(release2Link(t, link)).last.Scene}, want.scene)
			r.link = ""
			p := r.start()
			p.click("library")
			p.showsRows("item", want.item)
			p.showsRelease2Set("item-1")
		})
	}
}

func TestRelease2SetsKnowTheirLinks(t *testing.T) {
	r := release2Room(t)
	for _, link := range []string{"columns", "deck", "list-corrected", "list"} {
		r.open(release2Link(t, link), "-scene", "menu")
	}
	r.link = ""
	p := r.start()
	p.click("library")
	p.lacks("item-7")
	p.click("item-3", "edit")
	p.showsRows("entry", "utter: otter", "säl: seal", "val: whale")
	p.click("close", "close", "menu")
	p.hasResults("Week 3", "Bo, säl: 2 right, 0 wrong, known", "Bo, utter: 0 right, 1 wrong, learning")
}
