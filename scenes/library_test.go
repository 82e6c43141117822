package scenes_test

import (
	"fmt"
	"image"
	"maps"
	"strings"
	"testing"
	"testing/fstest"

	"parlour/engine/formats/pictures/picturetest"
	"parlour/engine/input"
)

func dropped(files ...string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for i := 0; i < len(files); i += 2 {
		fsys[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	return fsys
}

func TestADroppedListIsPreviewedPlayedAndKept(t *testing.T) {
	r := newRoom(t)
	p := r.start("-name", "Ada")
	p.drop(dropped("Week 12.csv", "hund;dog\nkatt;cat\n?;twelve\n"))
	p.at("library", "preview")
	p.reads("dialog-title", "2 words")
	p.reads("first-words", "hund, katt")
	p.reads("left-out", "line 3", "no letters")
	p.click("column", "pick-2")
	p.reads("first-words", "dog, cat, twelve")
	p.lacks("left-out")
	p.click("play-hangman")
	p.reads("player", "Week 12")
	p.end()

	p = r.start()
	p.click("library", "item-1", "play-memory")
	p.at("memory", "")
	if len(p.cards()) != 6 {
		t.Errorf("three words make %d cards", len(p.cards()))
	}
	p.clearBoard()
}

func TestDroppedPicturesAreADeckForBothGames(t *testing.T) {
	p := newRoom(t).start("-name", "Ada")
	p.drop(
		dropped(
			"Farm/cow.png",
			picture(1),
			"Farm/pig.png",
			picture(2),
			"Farm/pig copy.png",
			picture(2),
			"Farm/.DS_Store",
			"x",
		),
	)
	p.reads("dialog-title", "2 pictures")
	p.reads("left-out", "identical")
	p.click("play-memory")
	p.clearBoard()
	p.click("menu", "library", "item-1", "play-hangman")
	p.expect("word", "___")
}

func TestADropWithNothingUsableSaysWhy(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("words.pdf", "%PDF-1.7"))
	p.at("library", "error")
	p.reads("message", "words.pdf", "plain text")
}

func TestAListIsMadeRenamedExportedAndDeleted(t *testing.T) {
	p := newRoom(t).start()
	enter := p.enter
	p.click("library", "new-list")
	enter("Ours")
	for _, word := range []string{"cat", "dog"} {
		p.click("add-word")
		p.typeText(word)
		p.press(input.Next)
		enter("A " + word[:1])
	}
	p.click("remove-1")
	p.reads("entry-1", "dog: A d")
	p.click("close", "item-1", "rename")
	enter("Pets")
	p.click("close", "export", "ok")
	p.reads("item-1", "1 word: Pets")
	p.click("item-1", "play-hangman", "cancel", "library", "item-1", "delete", "ok")
	p.lacks("item-1")
	p.click("menu", "hangman")
	p.at("hangman", "name")

	p.drop(dropped("game.zip", p.window.exported.String()))
	p.click("keep")
	p.reads("item-1", "1 word: Pets")
}

func TestALinkStartsItsListAndResumesWithoutIt(t *testing.T) {
	sender := newRoom(t)
	sender.browser = true
	p := sender.start()
	p.lacks("quit")
	p.drop(dropped("Ours.txt", "otter\tSwims\n"))
	p.click("keep", "item-1", "copy-link")

	receiver := newRoom(t)
	receiver.link = strings.TrimPrefix(p.window.copied, pageAddress+"#")
	p = receiver.start()
	p.click("start", "hint", "key-t")
	p.end()
	receiver.link = ""
	p = receiver.start()
	p.click("resume")
	p.expect("word", "_tt__", "hint", "Swims")

	receiver.link = "list=1.broken"
	receiver.start().reads("message", "link is damaged")
}

// photo is a camera's picture, too large for a preview to decode unasked.
func photo(number int) string {
	return string(picturetest.JPEG(image.NewGray(image.Rect(0, 0, 4000+8*number, 2100))))
}

func TestThePreviewAccountsForAllThatWasDropped(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start()
	files := dropped(
		"Trip/a/b/IMG_0001.jpg", photo(1), "Trip/a/b/IMG_0002.jpg", photo(2)[:9000],
		"Trip/week 1.txt", "cat\nCat\n", "Trip/week 2.txt", "cat\n")
	for i := range 40 {
		maps.Copy(files, dropped(fmt.Sprint("Trip/a/b/", i, ".mov"), "film"))
	}
	p.drop(files)
	p.reads("dialog-title", "2 words in 2 lists · 1 picture")
	p.reads("left-out", "IMG_0002.jpg", "damaged")
	p.reads("problems", "42 notes")
	p.click("problems")
	p.reads("message", "week 1.txt, line 2", "the first of 40 such files")
	p.click("ok", "keep")
	p.showsRows("item", "week 1", "week 2", "1 picture: b")
}

func TestADropOfNothingNamesNoDot(t *testing.T) {
	for _, files := range []fstest.MapFS{dropped(".hidden", "x"), dropped("Empty/.hidden", "x"), dropped("settings.json", "{}")} {
		p := newRoom(t).start()
		p.drop(files)
		p.at("library", "error")
		if strings.Contains(p.node("message").Label, ".:") {
			t.Errorf("the message is %q", p.node("message").Label)
		}
	}
}

func TestAGameFolderPlaysWhatCheckFindsAndTellsTheRestWithNoDialog(t *testing.T) {
	p := newRoom(
		t,
		"settings.json",
		`{"kiosk": {"logo": "Logo.png"}}`,
		"logo.png",
		picture(9),
		"week.txt",
		"otter\nOtter\n",
		"intro.mp4",
		"film",
		"CardImages/Animals/Birds/owl.png",
		picture(1),
		"CardImages/library/Old/book.png",
		picture(2),
	).start("-scene", "hangman", "-name", "Ada")
	p.at("hangman", "")
	same(t, []string{p.secret()}, "otter")
	told := p.messages.String()
	if !strings.Contains(told, "intro.mp4") || strings.Contains(told, "week.txt") || strings.Contains(told, "logo") {
		t.Errorf("standard error has %q", told)
	}
	p.click("menu-game", "item-main-menu", "memory")
	p.reads("deck", "Birds")
	p.click("deck", "pick-./library/Old")
	p.reads("deck", "Old")
}

func TestLoosePicturesInAGameFolderAreOfferedBesideTheDrawings(t *testing.T) {
	p := newRoom(t, "week.txt", "otter\n", "logo.png", picture(1)).start()
	p.click("memory")
	p.reads("deck", "Drawings")
	p.click("deck", "pick-.")
	p.reads("deck", "Our pictures")
}

func TestChosenPhotosGetANameAndAreNotOfferedToHangman(t *testing.T) {
	p := newRoom(t, "CardImages/fox.png", picture(3), "CardImages/Camera/IMG_0001.png", picture(4)).start("-lang", "sv")
	p.drop(dropped("IMG_0001.png", picture(1), "IMG_0002.png", picture(2)))
	p.lacks("play-hangman")
	p.click("keep")
	p.expect("item-1", "Mina bilder")
	p.click("item-1", "play-hangman")
	p.at("library", "item")
	p.click("close", "menu", "hangman", "list")
	p.node("pick-pictures/")
	p.reads("pick-pictures/Camera", "Inte för det här spelet")
	p.reads("pick-pictures/library/"+p.program.Records.Library.Items()[0].ID, "Inte för det här spelet")
}

func TestAnEmptyListIsNeitherCopiedNorExported(t *testing.T) {
	r := newRoom(t)
	r.browser = true
	p := r.start()
	p.click("library", "new-list")
	p.enter("Next week")
	p.click("close", "export", "item-1", "copy-link", "export-item")
	p.at("library", "item")
	if p.window.copied != "" || p.window.exported.Len() > 0 {
		t.Errorf("%q was copied, and %d bytes exported", p.window.copied, p.window.exported.Len())
	}
}

// spoil changes each file in the library whose name ends so.
func (r *room) spoil(ending string, change func(string) string) {
	var walk func(dir string)
	walk = func(dir string) {
		names, _ := r.data.List(dir)
		for _, name := range names {
			if data, err := r.data.Read(dir + "/" + name); err != nil {
				walk(dir + "/" + name)
			} else if strings.HasSuffix(name, ending) {
				r.putReleased(dir+"/"+name, change(string(data)))
			}
		}
	}
	walk("library")
}

func TestExportAllNamesADamagedCardAndGoesOn(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("Farm/cow.png", picture(1), "week.txt", "cat\n"))
	p.click("keep")
	p.spoil(".png", func(string) string { return "noise" })
	p.click("item-2", "export-item")
	p.reads("message", "cow.png", "Farm")
	p.click("ok")
	p.at("library", "item") // Nothing was left to export.
	p.click("close", "export")
	p.reads("message", "cow.png", "Farm")
	p.click("ok")
	p.at("library", "exported")
}

func TestAnItemThatCannotBeReadIsNamedAsItsOwnerKnowsIt(t *testing.T) {
	for want, change := range map[string]func(string) string{
		"“Week 12” in My words and pictures: the file is damaged":      func(item string) string { return item[:len(item)-9] },
		"“Week 12” in My words and pictures: the file is from a newer": func(item string) string { return strings.Replace(item, `"version":2`, `"version":99`, 1) },
		"Something that was added to My words and pictures on 20":      func(string) string { return "noise" },
	} {
		r := newRoom(t)
		p := r.start()
		p.drop(dropped("Week 12.txt", "cat\ndog\n"))
		p.click("keep")
		p.end()
		r.spoil(".item", change)
		p = r.start()
		p.click("library")
		p.reads("message", want)
		if strings.Contains(p.messages.String(), "library/") {
			t.Errorf("standard error has %q", &p.messages)
		}
	}
}

func TestAKiosksChoiceThatHasBeenDeletedShowsNoID(t *testing.T) {
	p := kiosk(t, `{"hangman": {"words": "library/01a2ad5cdb0dc432fcf8"}}`)
	p.press(input.Operator)
	p.click("operator-own", "tab-games", "game-options")
	p.reads("list", "no longer in My words and pictures")
}
