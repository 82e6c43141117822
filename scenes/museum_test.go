package scenes_test

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"

	"parlour/engine/formats"
	"parlour/engine/formats/spreadsheet/spreadsheettest"
	"parlour/engine/game"
	"parlour/engine/input"
	"parlour/engine/pixels"
	"parlour/engine/prefs/audit"
	"parlour/engine/records/visits"
	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/scenes"
)

// example is the first block of a kind in a page of the manual.
func example(t testing.TB, page, kind string) string {
	data, err := os.ReadFile("../docs/" + page)
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(data), "```"+kind+"\n")
	text, _, _ := strings.Cut(rest, "```")
	return text
}

func museum(t testing.TB) *room {
	return newRoom(
		t,
		"settings.json",
		example(t, "museum-folder.md", "json"),
		"CardImages/captions.csv",
		example(t, "museum-folder.md", "csv"),
		"CardImages/axe.jpg",
		picture(1),
		"CardImages/comb.jpg",
		picture(2),
		"CardImages/ring.jpg",
		picture(3),
		"Words/objects.txt",
		"flint\n",
		"logo.png",
		picture(4),
		"back.png",
		picture(5),
	)
}

func (p *player) use() (sum visits.Use) {
	p.end()
	days, _, _ := visits.Read(p.data)
	for _, day := range days {
		sum = sum.Plus(day)
	}
	return sum
}

func TestTheMuseumsExampleIsPlayedAndCounted(t *testing.T) {
	p := museum(t).start("-kiosk")
	p.wait(10)
	shows := func(is func(ui.Shape) bool) bool { return slices.ContainsFunc(p.stage.Screen().Shapes, is) }
	if shows(func(s ui.Shape) bool {
		return s.Picture == pixels.Drawing("fox")
	}) || !shows(func(s ui.Shape) bool { return s.Text == "F" }) || p.messages.Len() > 0 {
		t.Errorf("the menu does not show the folder's own; %s", &p.messages)
	}
	p.reads("title", "Fynden")
	p.lacks("language-nb")
	p.click("language-en")
	p.reads("title", "The Finds")
	p.click("memory")
	for range 3 {
		p.guess(true)
		p.reads("fact", "It is made of")
		p.click("ok")
	}
	p.at("memory", "finished")
	p.wait(tick.In(75))
	p.at("attract", "")

	p.press(input.Operator)
	p.typeText("2468")
	p.click("ok", "operator-visits")
	p.expect("totals", "1")
	p.click("export-visits")
	csv := spreadsheettest.Lines(t, p.window.exported.String())
	if !strings.HasPrefix(csv, "date,visits,games,seconds,en\n") || !strings.HasSuffix(csv, ",1,1,5,1\n") {
		t.Error(csv)
	}
}

func TestADayOfVisitorsIsCounted(t *testing.T) {
	t.Parallel()
	r := museum(t)
	r.write(
		"settings.json",
		strings.NewReplacer(`"pin": "2468"`, `"pin": "90210463", "idleSeconds": 5`).
			Replace(example(t, "museum-folder.md", "json")),
	)
	p := r.start("-kiosk")
	visits, isInVisit := 0, false
	roam(p, *soakTicks, func() {
		// Random visitors also try the PIN, which by itself is no visit.
		if p.last.Scene == "attract" {
			isInVisit = false
		} else if !isInVisit && p.touched && p.last.Dialog != "pin" {
			visits, isInVisit = visits+1, true
		}
		p.touched = false
		if p.last.Dialog == "error" || p.last.Language == "nb" {
			t.Fatal(p)
		}
	})
	use := p.use()
	if use.Visits != visits || use.Languages["sv"]+use.Languages["en"] != visits || visits < 5 || use.Games == 0 {
		t.Errorf("%+v, want %d visits", use, visits)
	}
}

func TestVersion1VisitsOpen(t *testing.T) {
	r := newRoom(t)
	data, _ := os.ReadFile("testdata/visits/v1/visits.json")
	r.putReleased("visits.json", string(data))
	if use := r.start().use(); use.Visits != 46 || use.Languages["en"] != 9 {
		t.Errorf("%+v", use)
	}
}

func TestCheckWarnsOfColoursThatAreTooAlike(t *testing.T) {
	for settings, want := range map[string]int{`{"colours": {"table": "#2F62D0"}}`: 2, `{"colours": {"accent": "#EEE0C8"}}`: 1, `{"colours": {"table": "#FFFFFF"}}`: 0} {
		found, _ := formats.Inspect(
			context.Background(),
			dropped("settings.json", settings, "a.txt", "cat"),
			".",
			audit.For(game.Schema(scenes.Games)),
			func(float64) {},
		)
		if len(found.Problems) != want {
			t.Errorf("%s: %v", settings, found.Problems)
		}
	}
}

func (o tour) museum() {
	r := museum(o.t)
	r.viewport, r.settings = o.viewport, o.settings
	r.write("settings.json", `{"kiosk": {"logo": "logo.png", "title": "The Natural History Museum"}}`)
	p := r.start("-kiosk", "-lang", o.language)
	o.visit(p, "scores", "menu")
	p.press(input.Operator)
	o.visit(p, "operator-visits", "close", "operator-settings", "kiosk")
	o.visit(p, "tab-design")
}

func TestAKioskSleepsOnAStillBoardAndWakesInTime(t *testing.T) {
	p := museum(t).start("-kiosk")
	p.click("memory")
	p.until("rest", p.stage.Resting)
	p.stage.Slept(tick.In(50))
	p.do()
	p.at("memory", "")
	p.stage.Slept(tick.In(3600))
	p.do()
	p.at("memory", "still-there")
}

func TestTheAttractScreenDozesBetweenItsMovesAndNeverStaysInOnePlace(t *testing.T) {
	p := kiosk(t, `{"kiosk": {"idleSeconds": 5}}`)
	p.wait(tick.In(16))
	p.at("attract", "")
	pictures, places := 0, map[ui.Motion]bool{}
	for end := p.stage.Now() + tick.Moment(tick.In(120)); p.stage.Now() < end; pictures++ {
		if !p.stage.Resting() || p.stage.Due() == 0 {
			t.Fatalf("it does not rest, or would never wake, at tick %d", p.stage.Now())
		}
		p.stage.Slept(tick.In(3600))
		p.tick()
		shapes := p.stage.Screen().Shapes
		places[shapes[slices.IndexFunc(shapes, func(s ui.Shape) bool {
			return s.Text == "Parlour" || s.Text == "P"
		})].Motion] = true
	}
	if pictures < 60 || pictures > 600 || len(places) < 5 {
		t.Errorf("two minutes have %d pictures, in %d places", pictures, len(places))
	}
}

func TestQuickStartBeginsEveryGameInOneTouch(t *testing.T) {
	for _, name := range game.Names(scenes.Games) {
		r := newRoom(t, "settings.json", `{"kiosk": {"quickStart": true}}`)
		r.settings = kioskOffers()
		p := r.start("-kiosk")
		p.click(name)
		p.at(name, "")
	}
}

func TestEveryStepperAnnouncesItsNewValue(t *testing.T) {
	p := kiosk(t, `{}`)
	p.press(input.Operator)
	p.click("operator-settings", "kiosk", "idle-more")
	if !p.announced("90 s") {
		t.Error("nothing was announced")
	}
}
