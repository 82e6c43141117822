package scenes_test

import (
	"testing"
	"testing/fstest"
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
	p.drop(dropped("Week 12.csv", "hund;dog\nkatt;cat\n12;twelve\n"))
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
	if p.at("memory", ""); len(p.cards()) != 6 {
		t.Errorf("three words make %d cards", len(p.cards()))
	}
	p.clearBoard()
}

func TestDroppedPicturesAreADeckForBothGames(t *testing.T) {
	p := newRoom(t).start("-name", "Ada")
	p.drop(dropped("Farm/cow.png", picture(1), "Farm/pig.png", picture(2), "Farm/pig copy.png", picture(2), "Farm/.DS_Store", "x"))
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
		enter(word, "A "+word[:1])
	}
	p.click("add-word")
	enter("CAT")
	p.reads("message", "already")
	p.click("cancel", "remove-1")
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
	receiver.link = p.window.copied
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
