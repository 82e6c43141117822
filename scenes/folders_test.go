package scenes_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/ui"
)

// sheet is a set in a folder, with two languages and rows such as "ko=cow".
func sheet(folder, name, languages string, rows ...string) cards.Set {
	set := cards.Set{Name: name, Folder: folder}
	for language := range strings.SplitSeq(languages, "=") {
		set.Columns = append(set.Columns, cards.Column{Language: language})
	}
	for i, row := range rows {
		set.Cards = append(set.Cards, cards.Card{ID: cards.ID(i + 1), Texts: strings.Split(row, "=")})
	}
	return set
}

// term has two weeks whose cards have the same IDs, whose columns differ in order, and which share a word.
func term() []cards.Set {
	return []cards.Set{
		sheet("Term", "Week 10", "en=sv", "owl=uggla", "cow=ko"),
		sheet("Term", "Week 2", "sv=en", "ko=cow", "get=goat"),
		sheet("", "Extra", "sv=en", "räv=fox"),
	}
}

func (p *player) importSets(sets ...cards.Set) {
	p.t.Helper()
	if _, _, err := p.program.Records.Library.Import(context.Background(), sets, "", nil, nil); err != nil {
		p.t.Fatal(err)
	}
	p.do()
}

func inLibraryWithTerm(r *room) *player {
	p := r.start("-name", "Ada")
	p.click("library")
	p.importSets(term()...)
	return p
}

// places has the folder and the name of each set, sorted.
func (p *player) places() (places []string) {
	for _, item := range p.items() {
		places = append(places, item.Folder+"/"+item.Name)
	}
	slices.Sort(places)
	return places
}

// galleryTiles has the gallery's folders and sets, in the order that they are shown.
func (p *player) galleryTiles() (tiles []string) {
	for _, node := range p.last.Nodes {
		if strings.HasPrefix(node.ID, "item-") || strings.HasPrefix(node.ID, "folder-") {
			tiles = append(tiles, node.ID+" "+node.Value)
		}
	}
	return tiles
}

func (p *player) clickLabelled(start string) {
	p.t.Helper()
	at := slices.IndexFunc(p.last.Nodes, func(node ui.NodeDescription) bool {
		return strings.HasPrefix(node.ID, "pick-") && strings.HasPrefix(node.Label, start)
	})
	if at < 0 {
		p.t.Fatalf("there is no %q in %s", start, p)
	}
	p.click(p.last.Nodes[at].ID)
}

func (o tour) folders() {
	p := inLibraryWithTerm(o.room())
	o.visit(p, "folder-1", "play-folder", "cancel", "select", "select-all", "move-selected")
}

func TestAFolderShowsItsSetsInNaturalOrderAndSearchLooksInside(t *testing.T) {
	p := inLibraryWithTerm(newRoom(t))
	same(t, p.galleryTiles(), "folder-1 Term", "item-3 Extra")
	p.click("folder-1")
	same(t, p.galleryTiles(), "item-2 Week 2", "item-1 Week 10")
	for i := range 4 {
		p.importSets(sheet("", fmt.Sprint("List ", i), "sv=en", fmt.Sprint("ord=word", i)))
	}
	p.click("close-folder", "search")
	p.typeText("uggla")
	same(t, p.galleryTiles(), "item-1 Week 10")
	p.reads("item-1", "Term")
}

func TestMovingRenamingAndDeletingAFolderCanBeUndone(t *testing.T) {
	p := inLibraryWithTerm(newRoom(t))
	before := p.places()
	p.click("select", "item-3", "move-selected", "pick-folder-1", "folder-1", "rename-folder")
	p.enter("Autumn")
	same(t, p.places(), "Autumn/Extra", "Autumn/Week 10", "Autumn/Week 2")
	p.click("item-1", "move", "pick-no-folder", "close", "folder-1", "delete-folder", "ok")
	same(t, p.places(), "/Week 10")
	p.click("undo", "undo", "undo", "undo")
	same(t, p.places(), before...)
}

func TestFoldersSurviveAnExportAndABackup(t *testing.T) {
	p := inLibraryWithTerm(newRoom(t))
	other := newRoom(t).start()
	other.drop(dropped("game.zip", p.exported()))
	other.click("keep")
	same(t, other.places(), p.places()...)

	p.click("select", "item-3", "move-selected", "pick-new-folder")
	p.enter("More")
	p.click("menu")
	p.window.exported.Reset()
	restored := newRoom(t).start()
	restored.drop(p.backUp())
	restored.click("ok", "ok")
	same(t, restored.places(), "More/Extra", "Term/Week 10", "Term/Week 2")
}

func TestANewSheetJoinsItsRenamedFolderAndAnotherWorkbookStaysApart(t *testing.T) {
	p := inLibraryWithTerm(newRoom(t))
	p.click("folder-1", "rename-folder")
	p.enter("Autumn")
	p.flush()
	p.importSets(append(term(), sheet("Term", "Week 11", "sv=en", "älg=elk"))...)
	p.importSets(sheet("Class B", "Week 2", "sv=en", "ko=cow", "get=goat"))
	same(t, p.places(), "/Extra", "Autumn/Week 10", "Autumn/Week 11", "Autumn/Week 2", "Class B/Week 2")
}

func TestWhatIsLearntInAFolderCountsInEachSet(t *testing.T) {
	p := inLibraryWithTerm(newRoom(t))
	answers := map[string]string{"cow": "ko", "goat": "get", "owl": "uggla"}
	p.click("folder-1", "item-2", "play-practice")
	p.finishRound(answers, 4)
	p.program.Shell.GoToMenu()
	p.do()
	p.click("library", "folder-1", "play-folder", "play-practice")
	p.finishRound(answers, 4) // Week 2 is known already.

	records := p.program.Records
	var learnt []string
	for _, set := range records.Progress.ForPlayer(records.Players.Latest().ID).Value() {
		for _, word := range set.Words() {
			learnt = append(learnt, fmt.Sprint(set.Name, " ", word.Card, " ", word.Word, " ", word.Known))
		}
	}
	slices.Sort(learnt)
	same(t, learnt, "Week 10 1 owl true", "Week 10 2 cow true", "Week 2 1 ko true", "Week 2 2 get true")
}

func TestAFolderIsResumedAfterOneOfItsSetsIsDeleted(t *testing.T) {
	for _, game := range []string{"hangman", "memory", "practice"} {
		r := newRoom(t)
		p := inLibraryWithTerm(r)
		p.click("folder-1", "play-folder", "play-"+game)
		if p.has("start") {
			p.click("start")
		}
		p.at(game, "")
		p.program.Records.Library.Delete(p.items()[0].ID)
		p.end()
		p = r.start()
		p.click("resume")
		p.at(game, "")
	}
}

func TestSeveralSetsAreChosenUnderAllSetsAndAWordIsDealtOnce(t *testing.T) {
	p := inLibraryWithTerm(newRoom(t))
	p.click("menu", "memory", "deck", "select")
	for _, name := range []string{"Week 2", "Week 10", "Extra"} {
		p.clickLabelled(name)
	}
	p.click("play-selected")
	p.reads("list", "3 sets")
	p.click("start")
	if count := len(p.cards()); count != 8 {
		t.Errorf("%d cards are dealt for four words", count)
	}
}
