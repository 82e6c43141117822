//go:build e2e

package e2e

import (
	"image"
	"os"
	"strings"
	"syscall"
	"testing"

	"parlour/e2e/desk"
)

const patientKiosk = `{"kiosk": {"idleSeconds": 3600, "pin": "2468"}}`

func (r *room) startKiosk(settings string, args ...string) *game {
	r.t.Helper()
	r.put("settings.json", settings)
	g := r.start(append(args, "-kiosk")...)
	g.seeLayoutFor(r.Size)
	return g
}

func (g *game) awaitFullscreen() {
	g.t.Helper()
	g.until("the window to fill the screen", func() bool { return g.bounds() == image.Rectangle{Max: g.room.Size} })
}

func TestKioskCannotBeLeft(t *testing.T) {
	withAndWithoutWindowManager(t, func(t *testing.T, managed bool) {
		r := newRoom(t, desk.Options{WindowManager: managed})
		g := r.startKiosk(patientKiosk, r.words("planet"))
		g.screenshot("menu")
		g.click("hangman")
		g.see("hangman", "name")
		g.screenshot("name")
		g.click("nickname-owl", "start")
		g.seeNewWord()
		must(t, g.RequestClose())
		must(t, g.Drop(r.put("dropped.txt", "rude\n")))
		g.key("F11", "alt+F4", "ctrl+q", "ctrl+w", "ctrl+c", "alt+Return", "alt+Tab", "Super_L")
		g.guess('x')
		for _, open := range []bool{true, false} {
			g.key("Escape")
			g.wait("Esc to open or close the menu", func(s desk.Screen) bool { return s.Has("item-main-menu") == open })
		}
		g.click("menu-settings", "item-sound")
		g.click("key-p")
		g.seeValue("word", "p_____")
		g.awaitFullscreen()
		for _, s := range g.Screens() {
			for _, id := range []string{"quit", "item-quit", "item-save", "settings", "library"} {
				if s.Has(id) || s.Scene == id {
					t.Fatalf("a visitor is offered %s: %v", id, s)
				}
			}
		}
		g.end(map[bool]os.Signal{true: syscall.SIGTERM, false: syscall.SIGINT}[managed])
		expect(t, "standard error", g.Stderr(), "")
	})
}

func TestKioskTakesTheScreenBack(t *testing.T) {
	r := newRoom(t, desk.Options{WindowManager: true})
	g := r.startKiosk(patientKiosk)
	for _, attempt := range []struct {
		name string
		do   func() error
	}{
		{"left on another desktop", func() error { return r.Xdotool("set_desktop", "1") }},
		{"minimised", func() error { return r.Xdotool("windowminimize", g.Window()) }},
		{"hidden to show the desktop", func() error { return r.Key("super+d") }},
		{"taken out of fullscreen", g.LeaveFullscreen},
	} {
		must(t, g.Signal(syscall.SIGSTOP)) // Otherwise the loss could be too brief to see.
		must(t, attempt.do())
		g.until("the window to be "+attempt.name, func() bool {
			bounds, _ := g.Bounds()
			return bounds != image.Rectangle{Max: r.Size}
		})
		must(t, g.Signal(syscall.SIGCONT))
		g.awaitFullscreen()
		g.seeLayoutFor(r.Size)
		g.click("scores")
		g.see("scores", "")
		g.key("Escape")
		g.see("menu", "")
	}
}

func TestKioskForgetsTheVisitor(t *testing.T) {
	withAndWithoutWindowManager(t, func(t *testing.T, managed bool) {
		r := newRoom(t, desk.Options{WindowManager: managed, Size: image.Pt(1024, 768)})
		g := r.startKiosk(`{"kiosk": {"idleSeconds": 5, "title": "Museum Games"}}`, r.words("planet"))
		hangman := g.Screen().Node("hangman").Middle()
		g.click("language-nb", "hangman", "nickname-owl", "start")
		g.solve("planet")

		// A touch sends the question away, and presses nothing under it.
		stop := g.Screen().Node("stop").Middle()
		g.see("hangman", "still-there")
		g.screenshot("still-there")
		must(t, r.ClickAt(stop))
		g.see("hangman", "solved")
		from := g.mark()
		warned, _ := g.find(from, "the question", desk.Showing("hangman", "still-there"))
		left, _ := g.find(from, "the attract screen", desk.Showing("attract", ""))
		expect(t, "ticks from the question to the attract screen", left.Tick-warned.Tick, 600)
		expect(t, "the language", left.Lang, "en")
		r.awaitScores("Ugle 6 1")
		g.screenshot("attract")
		first := g.grab()
		g.until("the attract screen to move", func() bool { return string(g.grab().Pix) != string(first.Pix) })

		from = g.mark()
		must(t, r.ClickAt(hangman))
		menu, from := g.find(from, "the menu", desk.Showing("menu", ""))
		expect(t, "resume is offered", menu.Has("resume"), false)
		next, _ := g.find(from, "what follows the menu", func(s desk.Screen) bool {
			return s.Scene != "menu" || s.Dialog != ""
		})
		expect(t, "what follows the waking touch", next.Scene+" "+next.Dialog, "menu still-there")
	})
}

func TestKioskOperator(t *testing.T) {
	withAndWithoutWindowManager(t, func(t *testing.T, managed bool) {
		r := newRoom(t, desk.Options{WindowManager: managed})
		g := r.startKiosk(patientKiosk, r.words("planet"))
		g.click("hangman", "nickname-fox", "start")
		g.solve("planet")
		g.click("stop", "menu")
		r.awaitScores("Fox 6 1")

		must(t, r.Xdotool("mousemove", "10", "10", "mousedown", "1"))
		g.see("menu", "pin")
		must(t, r.Xdotool("mouseup", "1"))
		from := g.mark()
		g.click("pin-key-1", "ok")
		g.find(from, "a wait after the wrong PIN", func(s desk.Screen) bool {
			return s.Dialog == "pin" && !s.Offers("ok")
		})
		g.wait("the wait to end", func(s desk.Screen) bool { return s.Offers("ok") })
		g.click("pin-key-2", "pin-key-4", "pin-key-6", "pin-key-8")
		g.screenshot("pin")
		g.click("ok")
		g.see("menu", "operator")
		g.screenshot("panel")
		g.click("operator-scores", "delete-1")
		g.screenshot("delete")
		g.click("ok")
		r.awaitScores()
		g.click("menu", "operator-settings")
		g.screenshot("settings")
		g.click("menu", "operator-close")
		g.see("menu", "")

		g.key("ctrl+shift+o")
		g.see("menu", "pin")
		g.write("2468")
		g.key("Return")
		g.click("operator-exit")
		g.expectCleanExit()
		for _, s := range g.Screens() {
			if strings.Contains(s.Node("pin").Label+s.Value("pin"), "2468") {
				t.Fatal("the PIN is shown: ", s)
			}
		}
	})
}

func TestKioskHidesThePointer(t *testing.T) {
	withAndWithoutWindowManager(t, func(t *testing.T, managed bool) {
		r := newRoom(t, desk.Options{WindowManager: managed})
		g := r.startKiosk(patientKiosk)
		visible := func() bool {
			shown, err := r.PointerVisible()
			must(t, err)
			return shown
		}
		g.until("the pointer to hide", func() bool { return !visible() })
		x := 0
		g.until("the pointer to show while it moves", func() bool {
			x++
			must(t, r.MoveTo(image.Pt(200+x%100, 300)))
			return visible()
		})
		g.until("the pointer to hide again", func() bool { return !visible() })
	})
}

func TestAHeldKeyDoesNotKeepAKioskAwake(t *testing.T) {
	r := newRoom(t, desk.Options{})
	g := r.startKiosk(`{"kiosk": {"idleSeconds": 5}}`)
	must(t, r.Xdotool("keydown", "Right", "keydown", "a")) // The program repeats the one, and X the other.
	g.see("attract", "")
	must(t, r.Xdotool("keyup", "Right", "keyup", "a", "key", "b"))
	g.see("menu", "")
}
