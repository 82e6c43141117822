package scenes_test

import (
	"fmt"
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/records/classes"
)

// withClasses adds classes of two pupils each.
func (p *player) withClasses(names ...string) *player {
	p.t.Helper()
	if err := p.program.Records.Classes.LoadLists(); err != nil {
		p.t.Fatal(err)
	}
	for _, name := range names {
		p.program.Records.Classes.Add(name, []string{"Ada", "Bo"})
	}
	p.do()
	return p
}

// handedOut is the homework in the QR code that is shown.
func (p *player) handedOut() share.Homework {
	p.t.Helper()
	homework, err := share.DecodeHomework(share.FindHomework(p.node("qr").Value))
	if err != nil {
		p.t.Fatal(err)
	}
	return homework
}

// storedHomework is each homework, as its class, its mode and its size.
func (p *player) storedHomework() (all []string) {
	for _, class := range p.program.Records.Classes.All() {
		for _, homework := range p.program.Records.Classes.HomeworkOf(class.ID) {
			all = append(all, fmt.Sprint(class.Name, " ", homework.Mode, " ", homework.Size()))
		}
	}
	return all
}

func TestHomeworkIsOnePressFromASetAndStaysOneColumn(t *testing.T) {
	t.Parallel()
	p := teacher(t).withClasses("3A")
	p.click("homework", "class-1", "copy-link")
	p.at("library", "homework")
	p.expect("qr", p.window.copied, "mode", "learn")
	p.reads("message", "can see the pupils’ names")
	first := p.handedOut()
	same(t, []string{first.Title, first.Pupils[1].Name}, "Week 3: animals", "Bo")

	p.click("direction", "pick-1-2", "mode")
	p.reads("why-not-listen", "four words")
	p.click("pick-spell", "close")
	p.addWord("val")
	p.click("homework")
	again := p.handedOut()
	same(t, []string{again.ID, again.Mode}, first.ID, "spell")
	same(t, []cards.Side{again.Asked, again.Shown}, cards.HintSide, cards.WordSide)
	same(t, p.storedHomework(), "3A spell 3")
}

func TestHomeworkWithResultsIsKeptWhenTheModeChanges(t *testing.T) {
	t.Parallel()
	p := teacher(t).withClasses("3A")
	p.click("homework")
	link := p.handedOut()
	p.click("close")
	store := p.program.Records.Classes
	receipts := store.Receive([]share.Result{handedIn(store.Homework(link.ID), link.Pupils[0], 1)})
	same(t, []classes.Status{receipts[0].Status}, classes.Fresh)
	p.click("homework", "close")
	p.expect("homework", "Results: 1 of 2 in 3A")
	p.click("homework")
	p.lacks("take-back")
	p.click("mode", "pick-spell", "direction", "pick-1-2")
	same(t, p.storedHomework(), "3A learn 2", "3A spell 2")
}

func TestHomeworkGoesOnlyToTheClassThatIsPressed(t *testing.T) {
	t.Parallel()
	p := teacher(t).withClasses("3A", "3B")
	p.click("homework")
	p.lacks("qr")
	p.click("class-2")
	first := p.handedOut()
	same(t, p.storedHomework(), "3B learn 2")
	p.click("take-back")
	same(t, p.storedHomework())
	p.click("class-2")
	same(t, []string{p.handedOut().ID}, first.ID)
}

func TestNamesThatAreLeftOutStayOutOfTheNextHomework(t *testing.T) {
	t.Parallel()
	p := inLibraryWithTerm(newRoom(t)).withClasses("3A")
	p.click("item-3", "homework", "names")
	p.reads("message", "no names", "paste the link")
	p.click("close", "close", "folder-1", "homework")
	link := p.handedOut()
	same(t, link.Pupils)
	same(t, []string{link.Title, link.Sets[0].Set.Name, link.Sets[1].Set.Name}, "Term", "Week 2", "Week 10")
	if text := p.node("qr").Value; !strings.HasPrefix(text, "Parlour#homework=") {
		t.Errorf("with no site, the link is %s", text)
	}
}

func TestAClassIsMadeOnTheWayToHomework(t *testing.T) {
	t.Parallel()
	p := teacher(t)
	p.click("homework", "new-class")
	p.typeText("3A")
	p.drop(dropped("Class.txt", "Ada\nBo\nCleo\n"))
	p.click("ok")
	p.at("library", "homework")
	same(t, []int{len(p.handedOut().Pupils)}, 3)
	same(t, p.storedHomework(), "3A learn 2")
}

func (o tour) handOut() {
	p := o.room().start("-lang", o.language)
	p.drop(dropped("Week 3.csv", week))
	p.click("keep", "item-1")
	o.visit(p, "homework")
	p.withClasses("3A", "3B", "4A", "4B", "5A", "5B", "The hedgehogs upstairs")
	p.click("close")
	o.visit(p, "homework", "class-1", "mode", "cancel", "direction", "cancel", "names")
}
