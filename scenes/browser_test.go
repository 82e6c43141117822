package scenes_test

import (
	"strings"
	"testing"

	"parlour/engine/input"
	"parlour/engine/prefs"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

func browserRoom(t *testing.T) *room {
	r := newRoom(t)
	r.browser = true
	return r
}

func (p *player) hasSaid(part string) bool {
	for _, d := range p.trace {
		if strings.Contains(d.Say, part) {
			return true
		}
	}
	return false
}

func TestPickedFilesComeInAndCopiedIsSaidOnlyIfItWas(t *testing.T) {
	p := browserRoom(t).start()
	p.click("library", "choose-files")
	p.at("library", "")
	p.window.picks = dropped("Ours.txt", "otter\n")
	p.click("choose-files")
	p.do()
	p.click("keep", "item-1")
	same(t, []ui.Gesture{p.node("choose-files").Gesture, p.node("copy-link").Gesture}, ui.Gesture{}, ui.CopyGesture)

	p.window.refuses = true
	p.click("copy-link")
	p.reads("message", "did not allow")
	saidTooSoon := p.hasSaid("copied")
	p.window.refuses = false
	p.click("ok", "copy-link")
	same(t, []bool{saidTooSoon, p.hasSaid("copied")}, false, true)
}

func TestAPagesFullscreenSettingFollowsWhatIsSo(t *testing.T) {
	t.Parallel()
	r := browserRoom(t)
	p := r.start()
	expect := func(on bool) {
		t.Helper()
		p.expect("setting-fullscreen", ui.OnOff(on))
		p.click("save")
		same(t, []bool{prefs.Fullscreen.Get(r.start().program.Shell.Prefs)}, on)
	}
	p.window.refuses = true
	p.click("settings", "setting-fullscreen")
	same(t, []bool{p.hasSaid("did not allow fullscreen")}, true)
	expect(false)

	p.window.refuses = false
	for _, button := range []string{"setting-fullscreen", "fullscreen"} {
		p.click(button)
		expect(true)
		p.window.SetFullscreen(false)
		p.press(input.FullscreenLost)
		expect(false)
	}
}

func TestARevealBeginsNoGesture(t *testing.T) {
	p := browserRoom(t).start("-scene", "memory", "-rows", "2", "-columns", "2")
	before := p.node("fullscreen").Gesture
	p.turn(p.hidden(false))
	same(t, []ui.Gesture{before, p.node("fullscreen").Gesture}, ui.FullscreenGesture, ui.Gesture{})
}

func TestTheBrowsersBackGoesStepByStepToTheMenu(t *testing.T) {
	p := browserRoom(t).start()
	for _, way := range []struct {
		clicks []string
		steps  []string
	}{
		{[]string{"hangman", "list"}, []string{"hangman/name", "menu/"}},
		{[]string{"hangman", "start", "menu-game"}, []string{"hangman/", "menu/"}},
		{[]string{"memory", "start", "menu-settings", "item-size"}, []string{"memory/", "menu/"}},
		{[]string{"library", "new-list"}, []string{"library/", "menu/"}},
		{[]string{"scores"}, []string{"menu/"}},
	} {
		p.click(way.clicks...)
		for _, step := range way.steps {
			same(t, []bool{p.last.Page.CanGoBack}, true)
			p.press(input.Leave)
			scene, dialog, _ := strings.Cut(step, "/")
			p.at(scene, dialog)
			p.lacks("item-main-menu")
		}
		same(t, []bool{p.last.Page.CanGoBack}, false)
	}
}

func TestAHeldKeyNeitherKeepsAKioskAwakeNorWakesIt(t *testing.T) {
	t.Parallel()
	p := kiosk(t, `{"kiosk": {"idleSeconds": 5}}`)
	hold := func(seconds float64) {
		kinds := []input.Kind{input.Char, input.Space, input.East, input.OtherKey}
		for i := range tick.In(seconds) {
			p.tick(input.Event{Kind: kinds[i%len(kinds)], Text: "a", Repeat: true})
		}
	}
	hold(6)
	p.at("menu", "still-there")
	hold(12)
	p.at("attract", "")
	p.typeText("a")
	p.at("menu", "")
}
