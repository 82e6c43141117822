package scenes_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/records/classes"
	"parlour/engine/storage"
)

// termOf gives a teacher a class with so many pupils, and homework that none of them has sent yet.
func (p *player) termOf(name string, pupils, weeks, words int) (class classes.Class, all []classes.Homework) {
	p.t.Helper()
	store := p.program.Records.Classes
	if problems := store.Load(); len(problems) > 0 {
		p.t.Fatal(problems)
	}
	var names []string
	for i := range pupils {
		names = append(names, fmt.Sprintf("Anne-Margrethe %02d", i+1))
	}
	class, _ = store.Add(name, names)
	for week := 1; week <= weeks; week++ {
		set := cards.Set{Name: "Week " + strconv.Itoa(week), Columns: []cards.Column{{Language: "en"}, {}}}
		for i := range words {
			word := fmt.Sprintf("word %d.%d", week, i+1)
			set.Cards = append(set.Cards, cards.Card{ID: cards.ID(i + 1), Texts: []string{word, "hint"}})
		}
		all = append(all, p.hasGiven(class, share.IdentityOf(set.Name), set, int64(week)))
	}
	return class, all
}

// hasGiven stores a set as homework in Learn.
func (p *player) hasGiven(class classes.Class, identity string, set cards.Set, time int64) classes.Homework {
	p.t.Helper()
	homework, err := p.program.Records.Classes.SaveHomework(classes.Homework{
		Class: class.ID,
		Title: set.Name,
		Mode:  share.Learn,
		Shown: cards.HintSide,
		Time:  time,
		Sets:  []share.Link{{Identity: identity, Set: set}},
	})
	if err != nil {
		p.t.Fatal(err)
	}
	return homework
}

// handedIn is a result in which the first words have been missed, and the others are known.
func handedIn(homework classes.Homework, pupil classes.Pupil, missed int) share.Result {
	result := share.Result{
		Pupil:      "device of " + pupil.Name,
		Name:       pupil.Name,
		Set:        homework.Sets[0].Identity,
		Time:       1798185600000,
		Homework:   homework.ID,
		Class:      homework.Class,
		ClassPupil: pupil.ID,
	}
	for i, card := range homework.Sets[0].Set.Cards {
		word := share.WordResult{Card: card.ID, Word: card.Texts[0], Right: 2, Known: i >= missed}
		word.Wrong = max(0, missed-i)
		result.Words = append(result.Words, word)
	}
	return result
}

// fullTerm makes a class of 30 in which nearly everyone has sent nearly everything.
func (p *player) fullTerm(name string, weeks int) []classes.Homework {
	class, all := p.termOf(name, 30, weeks, 25)
	var sent []share.Result
	for week, homework := range all {
		for i, pupil := range class.Pupils {
			if (i+week)%31 != 3 {
				sent = append(sent, handedIn(homework, pupil, (i+week)*i%4))
			}
		}
	}
	p.program.Records.Classes.Receive(sent)
	return all
}

// smallTerm opens a class of three, in which the second week lacks two results.
func smallTerm(t *testing.T) (*player, []classes.Homework) {
	p := browserRoom(t).start()
	class, weeks := p.termOf("3A", 3, 2, 4)
	p.program.Records.Classes.Receive([]share.Result{
		handedIn(weeks[0], class.Pupils[0], 0),
		handedIn(weeks[0], class.Pupils[1], 2),
		handedIn(weeks[0], class.Pupils[2], 1),
		handedIn(weeks[1], class.Pupils[1], 1),
	})
	p.click("classes")
	return p, weeks
}

func TestTheTermLeadsToNamesWordsAndOnePupil(t *testing.T) {
	t.Parallel()
	p, _ := smallTerm(t)
	p.expect("term-1-1", "4/4", "term-2-1", "2/4", "term-1-2", "", "term-2-2", "3/4")
	p.reads("homework-2", "Week 2", "1 of 3")
	p.click("copy-names")
	same(t, []string{p.window.copied}, "Anne-Margrethe 01, Anne-Margrethe 03")

	p.click("term-2-1")
	p.at("classes", "results")
	p.reads("results-all-sent", "Week 1")
	p.expect("word-1", "word 1.1", "cell-1-2", "2", "cell-1-3", "1")
	p.click("pupil-2")
	p.at("classes", "pupil-term")
	p.reads("totals", "2 of 2", "5 of 8")
	p.reads("work-2", "Week 1", "word 1.1, word 1.2")
}

func TestTheHardestWordsBecomeOneSet(t *testing.T) {
	t.Parallel()
	p, _ := smallTerm(t)
	p.click("make-set")
	p.do()
	p.at("library", "item")
	p.click("close", "menu", "classes", "make-set")
	p.do()
	p.at("library", "item")
	var words []string
	for _, item := range p.items() {
		for _, card := range p.program.Records.Library.Set(item.ID).Cards {
			words = append(words, item.Name+": "+card.Texts[0])
		}
	}
	same(t, words, "Revision for 3A: word 1.1", "Revision for 3A: word 1.2", "Revision for 3A: word 2.1")
}

func TestHomeworkShowsItsLinkAgainAndIsDeleted(t *testing.T) {
	t.Parallel()
	p, weeks := smallTerm(t)
	p.click("homework-1", "show-link", "copy-link")
	link, err := share.DecodeHomework(strings.TrimPrefix(p.window.copied, pageAddress+"#"))
	if err != nil || link.ID != weeks[0].ID || len(link.Pupils) != 3 {
		t.Fatalf("the link holds %+v: %v", link, err)
	}
	p.click("close", "delete-homework", "ok")
	p.expect("homework-1", "Week 2")
	p.click("undo")
	p.expect("homework-1", "Week 1", "term-2-1", "2/4")
}

func TestWhoIsThisIsAnsweredInThreeWaysAndUndone(t *testing.T) {
	t.Parallel()
	p, weeks := smallTerm(t)
	for _, name := range []string{"Annie", "Batman", "Zoe"} {
		p.program.Records.Classes.Receive([]share.Result{handedIn(weeks[1], classes.Pupil{Name: name}, 2)})
	}
	p.stage.Refresh()
	p.do()
	p.click("who-is-this", "skip")
	p.reads("message", "Batman", "Week 2", "2 of 4")
	p.click("dismiss")
	p.reads("message", "Zoe")
	p.click("add-as-pupil")
	p.reads("message", "Annie")
	p.expect("is-2", "Anne-Margrethe 03")
	p.click("is-2")
	p.at("classes", "")
	p.lacks("who-is-this")
	p.expect("term-3-2", "2/4", "name-4", "Zoe", "term-4-2", "2/4")
	p.click("undo", "undo", "undo")
	p.expect("who-is-this", "3", "term-3-2", "")
	p.lacks("name-4")
}

func TestAPhoneOpensOnTheLatestHomeworkAndReachesTheFirst(t *testing.T) {
	t.Parallel()
	r := newRoom(t)
	r.viewport.Width, r.viewport.Height = 375, 667
	p := r.start()
	p.fullTerm("3A", 7)
	p.click("classes")
	p.expect("homework-5", "Week 5", "homework-7", "Week 7")
	p.click("term-homework-previous", "term-homework-previous", "term-pupils-next")
	p.expect("homework-1", "Week 1")
	p.lacks("name-1", "homework-2")
	p.click("term-homework-next", "term-homework-next")
	p.expect("homework-5", "Week 5", "homework-7", "Week 7")
}

func (o tour) term() {
	p := o.room().start("-lang", o.language)
	weeks := p.fullTerm("3A", 4)
	p.program.Records.Classes.Receive([]share.Result{
		handedIn(weeks[0], classes.Pupil{Name: "Anne-Margrethe"}, 1),
		handedIn(weeks[1], classes.Pupil{Name: "Bo"}, 1),
	})
	p.click("classes")
	o.visit(p, "name-2", "close", "homework-4", "show-link", "close", "close", "who-is-this", "is-1", "close")
}

// BenchmarkOpenTerm goes from the menu of a new start to the term's table, with 5 classes of 30 pupils on the disk,
// each with 40 pieces of homework of 25 words.
func BenchmarkOpenTerm(b *testing.B) {
	r := newRoom(b)
	r.data = storage.Dir(b.TempDir())
	p := r.start()
	for _, name := range []string{"3A", "3B", "4A", "4B", "5A"} {
		p.fullTerm(name, 40)
	}
	p.end()
	for b.Loop() {
		b.StopTimer()
		p := r.start()
		b.StartTimer()
		p.click("classes")
		p.reads("homework-40", "29 of 30")
	}
}
