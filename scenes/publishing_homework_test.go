package scenes_test

import (
	"encoding/base64"
	"regexp"
	"strings"
	"testing"

	"parlour/engine/formats/share"
	"parlour/engine/input"
)

var (
	embeddedGame     = regexp.MustCompile(`data-path="game.zip"[^>]*>([^<]*)`)
	embeddedHomework = regexp.MustCompile(`name="parlour-homework" content="([^"]*)`)
)

// pupilsRoom is a device that has the one file which was last saved, and takes from it what its page would.
func (p *player) pupilsRoom(t *testing.T) *room {
	t.Helper()
	page := p.window.exported.String()
	game, homework := embeddedGame.FindStringSubmatch(page), embeddedHomework.FindStringSubmatch(page)
	if game == nil || homework == nil {
		t.Fatalf("the file has no game or no homework; %s", p)
	}
	zip, err := base64.StdEncoding.DecodeString(game[1])
	if err != nil {
		t.Fatal(err)
	}
	r := roomWith(t, unzipped(t, zip))
	r.link = homework[1]
	return r
}

func TestHomeworkAsAFileHasItsPhotosAndTheCardsThatTheTeacherCounts(t *testing.T) {
	t.Parallel()
	p := publishingRoom(t).start().withClasses("3A")
	p.keepFinds()
	p.click("item-1", "homework")
	p.lacks("qr", "copy-link", "as-link")
	p.click("save-file")
	p.reads("contents", "4 photos")
	p.reads("message", "names go in")
	p.click("save")
	same(t, p.storedHomework(), "3A learn 4")

	r := p.pupilsRoom(t)
	r.start().end() // A file is opened many times.
	pupil := r.start()
	pupil.do()
	pupil.at("menu", "who")
	pupil.click("pupil-2")
	pupil.at("practice", "")
	items := pupil.program.Records.Library.Items()
	same(t, []int{len(items), items[0].Summary.Pictures}, 1, 4)
	pupil.click("choice-1")
	pupil.program.Shell.GoToMenu()
	pupil.do()
	same(t, []string{pupil.messages.String()}, "")

	given, err := share.DecodeHomework(r.link)
	if err != nil {
		t.Fatal(err)
	}
	same(t, []string{items[0].Identity()}, given.Sets[0].Identity)
	for _, card := range pupil.program.Records.Library.Set(items[0].ID).Cards {
		if given.Sets[0].Set.Index(card.ID) < 0 {
			t.Errorf("the teacher's homework lacks %v", card.Texts)
		}
	}
}

func TestNamesThatAreLeftOutAreNotInTheFile(t *testing.T) {
	t.Parallel()
	p := publishingRoom(t).start().withClasses("Hedgehogs")
	p.drop(dropped("Week 3.csv", week))
	p.click("keep", "item-1", "homework", "names", "save-file")
	p.reads("message", "No names")
	p.click("save", "ok")
	p.node("qr") // The link is the same homework.

	r := p.pupilsRoom(t)
	given, err := share.DecodeHomework(r.link)
	if err != nil {
		t.Fatal(err)
	}
	same(t, given.Pupils)
	same(t, []bool{strings.Contains(p.window.exported.String(), "Hedgehogs")}, false)
	r.start().at("menu", "who")
}

func TestHomeworkThatNeedsItsPhotosIsNotChangedByBeingOpenedAgain(t *testing.T) {
	t.Parallel()
	p := publishingRoom(t).start().withClasses("3A")
	p.keepListWithPhotos(4)
	p.click("library", "item-1", "homework")
	p.reads("message", "only in a file")
	p.click("save-file")
	p.press(input.Back)
	p.click("mode", "pick-listen", "close", "homework")
	p.expect("mode", "listen")
	p.click("as-link")
	p.expect("mode", "learn")
	same(t, p.storedHomework(), "3A learn 4")
}
