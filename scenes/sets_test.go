package scenes_test

import (
	"fmt"
	"testing"
)

func sixPhotos(folder string) (files []string) {
	for i := 1; i <= 6; i++ {
		files = append(files, fmt.Sprintf("%sIMG_000%d.jpg", folder, i), picture(i))
	}
	return files
}

func TestOwnPhotosComeFirstAndGetABoardThatFits(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped(sixPhotos("")...))
	p.click("keep", "menu", "memory")
	p.reads("set-1", "My pictures")
	p.click("set-1")
	p.expect("board-3x4", "on", "board-4x4", "off", "rows", "3", "columns", "4")
	p.click("deck")
	p.reads("pick-library/"+p.program.Records.Library.Items()[0].ID, "6 photos")
	p.click("cancel", "start")
	same(t, []int{len(p.cards())}, 12)
}

func TestOwnSetsComeFirstInEveryGame(t *testing.T) {
	for _, name := range []string{"hangman", "memory", "practice"} {
		p := newRoom(t).start()
		p.drop(dropped("Week 1.txt", "cat\tkatt\ndog\thund\n"))
		p.click("keep")
		p.drop(dropped("Week 2.txt", "owl\tuggla\nhen\thöna\n"))
		p.click("keep", "menu", name)
		p.reads("set-1", "Week 2")
		p.reads("set-2", "Week 1")
	}
}

func TestANewSetDoesNotHideBehindThoseThatHaveBeenPlayed(t *testing.T) {
	p := newRoom(t).start()
	for week := 1; week <= 4; week++ {
		name := fmt.Sprint("Week ", week)
		p.drop(dropped(name+".txt", fmt.Sprintf("cat\tkatt %d\ndog\thund\n", week)))
		p.click("keep", "menu", "memory")
		tile := fmt.Sprint("set-", min(week, 3))
		p.reads(tile, name)
		p.click(tile, "start", "menu-game", "item-main-menu")
	}
}

func TestOnlyASizeThatSomebodyTypedGetsAMessage(t *testing.T) {
	r := newRoom(t, sixPhotos("CardImages/")...)
	p := r.start("-scene", "memory")
	p.expect("board-3x4", "on")
	p.click("rows-more", "start")
	p.expect("board-4x4", "off", "rows", "4")
	p.reads("message", "8", "6", "3 × 4")

	r.start("-scene", "memory", "-rows", "4", "-columns", "4").reads("message", "8", "6", "3 × 4")
	r.write("settings.json", `{"memory": {"rows": 6, "columns": 6}}`)
	r.start("-scene", "memory").reads("message", "18", "6")
}

func TestEverySetIsUnderAllSetsAndIsDescribedRightly(t *testing.T) {
	p := newRoom(t).start("-scene", "memory")
	p.click("deck", "pick-words/sums-to-20")
	p.reads("pairs", "Sum and answer")
	p.click("list")
	p.reads("pick-sums-to-20", "19 sums")
	p.reads("pick-capital-and-small", "26 letters")
	p.reads("pick-pictures/dots-and-digits", "pictures")
	p.reads("pick-pictures/clock-faces", "clocks")

	p = newRoom(t).start("-scene", "hangman")
	p.click("list", "pick-sums-to-20")
	p.reads("pick-sums-to-20", "Not for this game")

	p = newRoom(t).start("-scene", "practice")
	p.click("list", "pick-pictures/clock-faces", "start")
	p.reads("choice-1", ":")
}

func TestPhotosWithNoNamesArePairedAsPicturesAfterAListOfWords(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped(sixPhotos("")...))
	p.click("keep", "menu", "memory", "deck", "pick-words/food")
	p.click("list", "pick-pictures/library/"+p.program.Records.Library.Items()[0].ID, "start")
	same(t, []int{len(p.cards())}, 12)
}

func TestPairsOfTranslationsNameTheirLanguages(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("Djur.csv", "sv;en\nkatt;cat\nhund;dog\n"))
	p.click("keep", "menu", "memory", "set-1")
	p.reads("pairs", "Svenska and English")
	p.click("list")
	p.reads("pick-default", "Mixed words")
}
