package scenes_test

import (
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/input"
	"parlour/engine/locale"
	"parlour/engine/records/classes"
	"parlour/engine/sound"
)

// scanner stands in for a browser's camera.
type scanner struct {
	isThere bool
	running int
	seen    func(string)
	failed  func(error)
}

func (s *scanner) IsAvailable() bool { return s.isThere }

func (s *scanner) Start(_ string, seen func(string), failed func(error)) (stop func()) {
	s.running++
	s.seen, s.failed = seen, failed
	return func() { s.running-- }
}

func (p *player) holdUp(code string) {
	p.window.scanner.seen(code)
	p.do()
	p.do()
}

// collectingClass is a class with one piece of homework, on a teacher's device.
type collectingClass struct {
	classes.Class
	homework classes.Homework
}

func (p *player) hasClassToCollect(name string) collectingClass {
	store := p.program.Records.Classes
	store.Load()
	class, _ := store.Add(name, []string{"Ada", "Bo", "Cy"})
	set := cards.Set{
		Name:    "Sea",
		Columns: make([]cards.Column, 2),
		Cards:   []cards.Card{numberedCard(1), numberedCard(2)},
	}
	return collectingClass{class, p.hasGiven(class, share.IdentityOf(name), set, 1)}
}

// link is what a pupil sends who knows one of the two words, after some changes to the result.
func (c collectingClass) link(pupil int, changes ...func(*share.Result)) string {
	result := handedIn(c.homework, c.Pupils[pupil], 1)
	result.SetName, result.Size = c.homework.Title, 2
	for _, change := range changes {
		change(&result)
	}
	fragment, _ := share.EncodeResult(result)
	return pageAddress + "#" + fragment
}

func asForeign(result *share.Result)  { result.Homework, result.SetName = "other", "Fractions" }
func asTrial(result *share.Result)    { result.IsTrial = true }
func asReleased(result *share.Result) { result.Homework = "" }

func (p *player) stillWaitsFor(class collectingClass, want ...string) {
	p.t.Helper()
	var names []string
	p.program.Records.Classes.Load()
	for _, pupil := range p.program.Records.Classes.Term(class.ID).NotSent(0) {
		names = append(names, pupil.Name)
	}
	same(p.t, names, want...)
}

func TestAChatIsCollectedAndWhatIsLeftOutIsNamed(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start()
	class := p.hasClassToCollect("3A")
	cut := class.link(2)
	p.click("classes", "collect")
	p.lacks("scan")
	p.pasteText(strings.Join([]string{
		"Mum: " + class.link(0),
		"Dad: " + class.link(1, asReleased),
		"Gran: " + cut[:len(cut)-24],
		class.link(2, asForeign),
		class.link(2, asTrial),
		classLinks(1, 1),
	}, "\n"))
	p.reads("message", "1 result is damaged", "Cy · Gran", "not on this device: 1", "Cy · Fractions",
		"do not count: 1", "Anne-Margrethe 00 · Week 0")
	p.click("ok")
	p.at("classes", "")
	p.stillWaitsFor(class, "Cy")

	p.drop(dropped("form.csv", "link\n"+class.link(0)+"\n"+class.link(2)))
	p.at("classes", "")
	p.stillWaitsFor(class)
	if !p.hasSaid("New: 1. Updated: 0. Already here: 1.") {
		t.Error("the counts were not told")
	}
	p.drop(dropped("photo.png", picture(1)))
	p.reads("message", "no link to a result")
}

func TestAResultOfHomeworkLeadsToItsClassFromAnywhere(t *testing.T) {
	t.Parallel()
	p := browserRoom(t).start()
	p.hasClassToCollect("3A")
	class := p.hasClassToCollect("3B")
	p.drop(dropped("mail.eml", class.link(0)))
	p.do()
	p.at("classes", "")
	p.click("menu", "players")
	p.pasteText(class.link(1))
	p.at("classes", "")
	p.end()

	_, fragment, _ := strings.Cut(class.link(2), "#")
	opened := p.open(fragment)
	opened.do()
	opened.at("classes", "")
	opened.stillWaitsFor(class)
	if sent := opened.program.Records.Results.Sent(); len(sent) > 0 {
		t.Errorf("homework is also under Players: %v", sent)
	}

	parent := browserRoom(t).open(fragment)
	parent.at("menu", "error")
	parent.reads("message", "not on this device", "Cy · Sea")
}

func TestCodesAreHeldUpOneAfterAnother(t *testing.T) {
	t.Parallel()
	p := browserRoom(t).start()
	class, camera := p.hasClassToCollect("3A"), &p.window.scanner
	p.click("classes", "collect")
	p.lacks("scan")
	camera.isThere = true
	p.click("close", "collect", "scan")
	for _, step := range [][2]string{
		{class.link(0), "Ada knows 1 of 2"},
		{"https://example.org/", "not a pupil’s result"},
		{class.link(2, asForeign), "Fractions"},
		{class.link(2, asTrial), "do not count"},
		{class.link(2)[:80], "damaged"},
		{class.link(1, asReleased), "Bo knows 1 of 2"},
		{class.link(0), "Ada knows 1 of 2"},
	} {
		p.holdUp(step[0])
		p.at("classes", "camera")
		p.reads("message", step[1])
	}
	p.reads("dialog-title", "2")
	same(t, p.window.played, sound.Yes, sound.No, sound.No, sound.No, sound.No, sound.Yes, sound.Yes)
	p.stillWaitsFor(class, "Cy")

	var running []int
	note := func() { running = append(running, camera.running) }
	camera.failed(locale.NewMessage("collect.camera-stopped"))
	p.do()
	p.reads("message", "has stopped")
	note()
	p.click("scan")
	note()
	p.press(input.Back)
	note()
	p.click("collect", "scan")
	note()
	p.program.Shell.GoToMenu()
	note()
	same(t, running, 0, 1, 0, 1, 0)
}

func (o tour) collect() {
	r := o.room()
	r.browser = true
	p := r.start("-lang", o.language)
	class := p.hasClassToCollect("3A")
	p.window.scanner.isThere = true
	p.click("classes", "collect")
	o.visit(p, "scan")
	p.holdUp(class.link(0, asForeign))
	o.visit(p)
	p.window.scanner.failed(locale.NewMessage("collect.camera-refused"))
	p.do()
	o.visit(p)
}
