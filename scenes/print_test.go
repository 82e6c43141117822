package scenes_test

import (
	"html"
	"slices"
	"strings"
	"testing"
)

func TestPrintCardsGivesThePageWithTheChosenSides(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("Week 12.txt", "cat\tIt purrs\ndog\tIt barks\n"))
	p.click("keep", "item-1", "print")
	p.at("library", "print")
	p.reads("second-side", "Hint")
	p.click("second-side", "pick-1", "make-page")
	p.at("library", "printed")
	p.reads("message", "Week 12.html")
	p.reads("advice", "1 sheet of")
	page := p.window.exported.String()
	if strings.Count(page, ">cat</p>") != 2 || strings.Contains(page, "It purrs</p>") ||
		!strings.Contains(page, "It purrs</td>") {
		t.Error("the cards should have the word twice, and the table its hint")
	}
}

func TestPrintCardsNamesADamagedPicture(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("Farm/cow.png", picture(1)))
	p.click("keep")
	p.spoil(".png", func(string) string { return "noise" })
	p.click("item-1", "print", "make-page")
	p.reads("message", "cow.png")
	p.click("ok")
	p.at("library", "item") // Nothing was left to print.
}

const eightAnimals = "cat\tIt purrs\ndog\tIt barks\ncow\tIt moos\nowl\tIt hoots\n" +
	"duck\tIt quacks\nlion\tIt roars\nfrog\tIt croaks\nhorse\tIt neighs\n"

// atPrint opens Print for a list.
func atPrint(t *testing.T, list string) *player {
	p := newRoom(t).start()
	p.drop(dropped("Animals.txt", list))
	p.click("keep", "item-1", "print")
	return p
}

func TestEachKindOfPaperIsPrintedAsItsPreviewShows(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"test", "match", "search", "bingo"} {
		p := atPrint(t, eightAnimals+"pig\tIt grunts\nbee\tIt hums\n")
		p.click("kind-" + kind)
		if kind != "bingo" {
			before := p.textsIn("first-page")
			p.click("shuffle")
			if slices.Equal(before, p.textsIn("first-page")) {
				t.Errorf("shuffling left the %s as it was", kind)
			}
		}
		shown := p.textsIn("first-page")
		if len(shown) < 10 {
			t.Errorf("the preview of %s has only %q", kind, shown)
		}
		p.click("make-page")
		p.at("library", "printed")
		p.reads("message", "Animals (")
		_, rest, _ := strings.Cut(p.window.exported.String(), "<section")
		rest, _, _ = strings.Cut(rest, "</section>")
		for _, text := range shown {
			var found bool
			_, rest, found = strings.Cut(rest, html.EscapeString(text))
			if !found {
				t.Fatalf("the first page of %s does not have %q where its preview does", kind, text)
			}
		}
	}
}

func TestATestCanBeTurnedRoundAndKeepsItsChoices(t *testing.T) {
	t.Parallel()
	p := atPrint(t, eightAnimals)
	p.click("kind-test")
	if shown := p.textsIn("first-page"); !slices.Contains(shown, "It purrs") || slices.Contains(shown, "cat") {
		t.Errorf("the test shows %q", shown)
	}
	p.click("first-side", "pick-1", "kind-cards", "kind-test")
	p.reads("second-side", "Hint")
	if shown := p.textsIn("first-page"); slices.Contains(shown, "It purrs") || !slices.Contains(shown, "cat") {
		t.Errorf("turned round, the test shows %q", shown)
	}
}

func TestALostKeyCanBePrintedAgain(t *testing.T) {
	t.Parallel()
	var pages [2]string
	for i := range pages {
		p := atPrint(t, eightAnimals)
		p.click("kind-test", "make-page")
		pages[i] = p.window.exported.String()
	}
	if pages[0] != pages[1] || !strings.Contains(pages[0], `answer-key"`) {
		t.Error("the same test should come out twice, with its key")
	}
}

func TestAKindThatDoesNotSuitSaysWhyAndCannotBeMade(t *testing.T) {
	t.Parallel()
	p := atPrint(t, "cat\ndog\n")
	p.click("kind-match")
	p.reads("kind-match", p.node("message").Label)
	p.lacks("first-page")
	if !p.stage.Screen().Node("make-page").Disabled {
		t.Error("words with nothing to match can be printed")
	}
	p.click("kind-cards", "make-page")
	p.at("library", "printed")
}

func TestASmallSetsBingoStartsWithAsManyCardsAsCanDiffer(t *testing.T) {
	t.Parallel()
	p := atPrint(t, "cat\ndog\ncow\nowl\nduck\nlion\n")
	p.click("kind-bingo")
	p.expect("copies", "12")
	p.click("copies-more")
	p.reads("message", "at most 15")
	p.click("copies-less", "make-page")
	p.at("library", "printed")
}

func TestAFoldersBingoHasTheChosenCardsAndLeadsToItsCaller(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start()
	p.drop(dropped("Animals.txt", eightAnimals, "Food.txt", "bread\nmilk\napple\nrice\nsoup\ncake\n"))
	p.click("keep", "select", "select-all", "print-selected")
	p.at("library", "print")
	p.click("cancel", "move-selected", "pick-new-folder")
	p.typeAtOnce("Spring")
	p.click("ok", "folder-1", "print-folder", "kind-bingo")
	p.expect("copies", "30")
	p.reads("message", "Look")
	p.click("copies-less", "make-page")
	p.reads("message", "Spring (Bingo).html")
	page := p.window.exported.String()
	if count := strings.Count(page, `class="bingo-card`); count != 28 {
		t.Errorf("there are %d cards", count)
	}
	if !strings.Contains(page, ">horse<") || !strings.Contains(page, ">bread<") {
		t.Error("the cards should have the words of both sets")
	}
	p.click("call-bingo")
	if p.last.Scene != "look" {
		t.Errorf("the caller is %s", p.last.Scene)
	}
}

func (o tour) print() {
	p := o.room().start("-lang", o.language)
	p.drop(dropped("The words of week twelve, for class 4B.txt", "cat\tIt purrs\ndog\tIt barks\n"))
	p.click("keep", "item-1")
	o.visit(p, "print", "kind-test", "kind-match", "kind-search", "kind-bingo")
	o.visit(p, "kind-cards", "first-side", "pick-2", "make-page")
	p.at("library", "printed")
	p.click("ok", "close")
	p.drop(dropped("Animals.txt", eightAnimals+"pig\tIt grunts\nbee\tIt hums\n"))
	p.click("keep", "item-2", "print")
	o.visit(p, "kind-search", "kind-bingo", "make-page")
}
