package scenes_test

import (
	"strings"
	"testing"

	"parlour/engine/catalog"
	"parlour/engine/input"
	"parlour/engine/prefs"
	"parlour/engine/tick"
)

// startKiosk goes from the menu to a kiosk with no PIN, and presses some nodes of the dialog on the way.
func (p *player) startKiosk(first ...string) {
	p.t.Helper()
	p.click("settings", "own", "start-kiosk")
	p.click(append(first, "start")...)
	p.at("menu", "")
	p.lacks("settings", "library", "players", "classes", "quit")
}

// neverShows fails if a screen from a point in the trace on has had any of the texts.
func (p *player) neverShows(from int, texts ...string) {
	p.t.Helper()
	for _, screen := range p.trace[from:] {
		for _, node := range screen.Nodes {
			for _, text := range texts {
				if strings.Contains(node.Label+node.Value, text) {
					p.t.Fatalf("%s/%s shows %q in %s", screen.Scene, screen.Dialog, text, node.ID)
				}
			}
		}
	}
}

func TestAKioskIsStartedWithItsWayOutAndLastsUntilItIsTurnedOff(t *testing.T) {
	t.Parallel()
	r := newRoom(t)
	p := r.start()
	p.click("settings", "own", "start-kiosk")
	p.reads("way-out", "top left corner", "With no PIN")
	p.press(input.Confirm)
	p.typeText("2x4")
	p.click("pin-key-6", "ok")
	p.reads("way-out", "PIN 246.")
	p.click("cancel")
	p.end()

	p = r.start()
	p.startKiosk()
	if !p.window.Fullscreen() {
		t.Error("it does not fill the screen")
	}
	p.end()
	r.start("-kiosk=false").node("settings")

	enter := func() {
		p = r.start()
		p.lacks("settings")
		p.press(input.Operator)
		p.typeText("246")
		p.press(input.Confirm)
	}
	enter()
	p.click("operator-exit")
	if !p.program.Shell.HasQuit() {
		t.Error("it did not quit")
	}
	p.end()
	enter()
	p.click("operator-stop")
	p.node("settings")
	if p.window.Fullscreen() {
		t.Error("it kept the screen")
	}
	p.end()
	r.start().node("settings")
}

func TestAKioskForOnceHidesAndKeepsWhatTheOwnerLeft(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "Words/a.txt", "cat\ndog\n", "settings.json", `{"kiosk": {"idleSeconds": 5}}`)
	p := r.start("-scene", "hangman")
	p.typeText("Ingeborg")
	p.click("start")
	p.typeText(p.secret())
	p.click("stop", "menu", "hangman", "start")
	p.typeText("q")
	p.click("menu-game", "item-main-menu")
	p.wait(tick.In(6))
	p.startKiosk("kiosk-start")
	from := len(p.trace) - 1
	p.lacks("resume")
	p.click("scores", "menu", "hangman", "start")
	p.typeText("xz")
	p.click("menu-game", "item-main-menu", "resume")
	p.expect("tries", "8")
	p.wait(tick.In(16))
	p.at("attract", "")
	p.neverShows(from, "Ingeborg")

	p.press(input.Operator)
	p.click("operator-exit", "scores")
	p.reads("score-1", "Ingeborg")
	p.click("menu", "resume")
	p.expect("tries", "9")
	p.end()
	r.start().node("settings")
}

func TestAKioskOffersOnlyTheChosenSets(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "settings.json",
		`{"kiosk": {"games": ["hangman", "memory", "practice", "quiz", "wordsearch", "look"]}}`)
	p := r.start()
	for _, name := range []string{"Finds", "Diary", "Tools"} {
		p.drop(dropped(name+".txt", "axe\tyxa\nring\tband\nvase\tvas\nsword\tsvärd\ncoin\tmynt\n"))
		p.click("keep", "menu")
	}
	var chosen []string
	for _, item := range p.program.Records.Library.Items() {
		if item.Name != "Diary" {
			chosen = append(chosen, catalog.InLibrary(item).String())
		}
	}
	prefs.KioskSets.Keep(p.program.Shell.Prefs, chosen)
	p.startKiosk()
	p.end()

	p = r.start()
	for _, game := range r.games {
		p.click(game.Name)
		if game.Opening.DealsAtOnce && p.last.Dialog == "" {
			p.click("menu-game", "item-new-game")
		}
		p.reads("set-1", "Tools")
		p.reads("set-2", "Finds")
		p.lacks("set-3")
		p.click("start")
		if set := p.program.Records.Saves(game.Name).Latest().Setup; set != nil && *set.Set != chosen[0] &&
			*set.Set != chosen[1] {
			t.Errorf("%s plays %s", game.Name, *set.Set)
		}
		p.click("menu-game", "item-main-menu")
	}
	p.neverShows(0, "Diary")
}

func TestAKioskWithBrokenSettingsStaysShutAndNoneIsStartedOnThem(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "settings.json", `{"kiosk": {"start": true, "pin": "12"`)
	p := r.start()
	p.click("ok")
	p.lacks("settings")
	p.press(input.Operator)
	p.reads("message", "PIN cannot be read")

	p = r.start("-kiosk=false")
	p.click("ok", "settings", "own", "start-kiosk", "start")
	p.at("own", "error")
}

func TestABackupStartsNoKiosk(t *testing.T) {
	t.Parallel()
	r := newRoom(t)
	p := r.start()
	p.program.Shell.Prefs.Restore("backup", []byte(`{"volume": 30, "kiosk": {"start": true}}`), func(bool, []error) {})
	p.end()
	p = r.start()
	p.node("settings")
	if volume := prefs.Volume.Get(p.program.Shell.Prefs); volume != 30 {
		t.Errorf("the volume is %d", volume)
	}
}

func (o tour) startKiosk() {
	p := o.room("settings.json", `{"kiosk": {"sets": ["animals"]}}`).start("-lang", o.language)
	p.click("settings", "own")
	o.visit(p, "start-kiosk", "kiosk-pin", "pin-key-1", "ok", "start")
	p.press(input.Operator)
	o.visit(p, "pin-key-1", "ok")
}
