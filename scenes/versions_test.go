package scenes_test

import (
	"testing"

	"parlour/engine/cards"
)

const correctedWeek = "Svenska;English\nval;whale\nutter;otter\nsäl;a seal\n"

// exported is the file that "Export all" saves.
func (p *player) exported() string {
	p.window.exported.Reset()
	p.click("export")
	if p.has("ok") {
		p.click("ok")
	}
	return p.window.exported.String()
}

func (p *player) firstSet() cards.Set {
	set, _ := p.program.Records.Library.Read(p.items()[0].ID)
	return *set
}

func TestAnExportChangesNothingOnTheDeviceThatMadeIt(t *testing.T) {
	release1Room := func(t *testing.T) *room { return releasedRoom(t, nil) }
	for name, c := range map[string]struct {
		room   func(*testing.T) *room
		export func(*player) string
	}{
		"release 1": {release1Room, func(*player) string { return releasedFile(t, "library.zip") }},
		"release 2": {release2Room, func(*player) string { return release2File(t, "library.zip") }},
		"today":     {release2Room, (*player).exported},
	} {
		t.Run(name, func(t *testing.T) {
			p := c.room(t).start("-lang", "en")
			p.click("library")
			before := p.sets()
			p.drop(dropped("library.zip", c.export(p)))
			p.reads("version", "You already have all of this.")
			p.click("keep")
			same(t, p.sets(), before...)
		})
	}
}

func TestASetThatWasExportedAndCorrectedElsewhereUpdatesThePupils(t *testing.T) {
	school, home, pupil := teacher(t), browserRoom(t).start(), browserRoom(t)
	pupil.open(school.sharedLink("memory"))
	school.click("close")
	first := school.exported()
	home.drop(dropped("a.zip", first))
	home.click("keep")
	home.addWord("val")
	home.click("item-1")
	same(t, pupil.open(home.sharedLink("memory")).sets(), "Week 3: animals: utter säl val")

	home.click("close")
	school.drop(dropped("a.zip", home.exported()))
	school.click("update")
	same(t, school.sets(), "Week 3: animals: utter säl val")

	school.drop(dropped("a.zip", first))
	school.reads("version", "is newer than this")
	school.click("keep")
	same(t, school.sets(), "Week 3: animals: utter säl val", "Week 3: animals: utter säl")
	if school.node("item-1").Label == school.node("item-2").Label {
		t.Error("the two cannot be told apart")
	}
}

func TestACorrectedFileUpdatesItsSet(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("Week.csv", week))
	p.lacks("update", "version")
	p.click("keep")
	identity, seal := p.items()[0].Identity(), p.firstSet().Cards[1].ID
	p.addWord("haj")

	p.drop(dropped("Week.csv", correctedWeek))
	p.reads("version", "a new version of “Week”", "replaces changes made here")
	p.click("update")
	same(t, p.sets(), "Week: val utter säl")
	if card := p.firstSet().Cards[2]; card.ID != seal || card.Text(1) != "a seal" ||
		p.items()[0].Identity() != identity {
		t.Errorf("%v in %v", card, p.items())
	}
	p.click("undo")
	same(t, p.sets(), "Week: utter säl haj")
	p.drop(dropped("Week.csv", correctedWeek))
	p.reads("version", "a new version")
}

func TestAnEarlierFileIsKnownAsOlder(t *testing.T) {
	p := newRoom(t).start()
	p.drop(dropped("Week.csv", week))
	p.click("keep")
	p.drop(dropped("Week.csv", correctedWeek))
	p.click("update")
	p.drop(dropped("Week.csv", week))
	p.reads("version", "is newer than this")
	p.reads("update", "Replace")
	p.click("update")
	same(t, p.sets(), "Week: utter säl")

	p.drop(dropped("Week.csv", "cat\ndog\n"))
	p.lacks("update", "version")
}

func TestADamagedFirstPictureIsNamedWhenItsDeckIsPlayed(t *testing.T) {
	r := newRoom(t)
	p := r.start()
	p.drop(dropped("Trip/ant.png", picture(1), "Trip/bee.png", picture(2), "Trip/cat.png", picture(3)))
	p.click("keep")
	first := p.firstSet().Cards[0].Picture
	p.end()
	r.spoil(first.Path, func(string) string { return "" })

	p = r.start()
	p.click("library")
	p.wait(20) // The tile shows the first pictures, so this one fails before the deal.
	p.click("item-1", "play-memory")
	if p.has("start") {
		p.click("start")
	}
	p.until("the message", func() bool { return p.has("message") })
	p.reads("message", "ant.png")
}

func (o tour) update() {
	const name = "A list with a rather long name, week 12.csv"
	p := o.room().start("-lang", o.language)
	p.drop(dropped(name, week))
	p.click("keep")
	p.addWord("haj")
	p.drop(dropped(name, correctedWeek))
	o.visit(p, "update")
	p.drop(dropped(name, week))
	o.visit(p, "keep")
}
