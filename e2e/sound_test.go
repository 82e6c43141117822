//go:build e2e

package e2e

import (
	"image"
	"syscall"
	"testing"
	"time"

	"parlour/e2e/desk"
)

const yesHertz, noHertz = 900, 300

// newSoundRoom is a room with a running sound server, and a plain tone for each sound.
func newSoundRoom(t *testing.T, options desk.Options) (*room, *soundServer) {
	t.Helper()
	r := newRoom(t, options)
	r.put("yes.wav", toneFile(yesHertz))
	r.put("no.wav", toneFile(noHertz))
	server := r.newSoundServer()
	server.start()
	return r, server
}

func TestOwnSoundsArePlayed(t *testing.T) {
	r, server := newSoundRoom(t, desk.Options{})
	heard := server.record()
	g := r.start("-scene", "hangman", "-name", "Ada", r.words("planet"), "-rows", "1", "-columns", "2")
	g.seeNewWord()
	server.awaitPlayer(g)
	g.guess('x')
	heard.awaitTones(noHertz)
	g.guess('p')
	heard.awaitTones(noHertz, yesHertz)
	g.guess('z')
	heard.awaitTones(noHertz, yesHertz, noHertz)

	g.click("menu-game", "item-main-menu", "memory")
	g.seeBoard(2)
	g.turn(0, g.byMouse)
	g.turn(1, g.byMouse)
	heard.awaitTones(noHertz, yesHertz, noHertz, yesHertz)
	expect(t, "standard error", g.Stderr(), "")
}

// loseSound stops the server, and waits until the game is back where it was.
// A new process writes its first screen to the trace, though nothing has changed.
func (g *game) loseSound(server *soundServer) {
	g.t.Helper()
	server.awaitPlayer(g)
	server.record() // Once samples flow, the device has finished opening.
	before, window, from, began := g.Screen(), g.bounds(), g.mark(), time.Now()
	server.stop()
	g.find(from, "the same position", func(s desk.Screen) bool { return position(s) == position(before) })
	g.until("the window to be back in its place", func() bool { return g.bounds() == window })
	g.until("the window to be painted", func() bool {
		picture, err := g.Grab()
		return err == nil && picture.RGBAAt(2, 2).B != 0
	})
	g.t.Log("play went on after", time.Since(began).Round(time.Millisecond))
}

func TestSoundLostWhileTheLoopSleeps(t *testing.T) {
	withAndWithoutWindowManager(t, func(t *testing.T, managed bool) {
		r, server := newSoundRoom(t, desk.Options{WindowManager: managed})
		readVitals := r.watchVitals()
		g := r.start("-scene", "hangman", "-name", "Ada", r.words("planet"))
		g.solve("planet")
		g.key("Return")
		g.seeNewWord()
		g.write("xan")
		g.seeValue("word", "__an__")
		must(t, r.Xdotool("windowmove", g.Window(), "40", "30"))
		g.resize(image.Pt(900, 640))
		server.awaitPlayer(g)
		g.awaitSleep(readVitals)
		g.loseSound(server)

		// A restart loop would show as more windows, and more first screens.
		window, lines := g.Window(), g.mark()
		g.awaitSleep(readVitals)
		g.awaitSleep(readVitals)
		expect(t, "the window's ID", g.Window(), window)
		expect(t, "lines in the trace", g.mark(), lines)

		g.write("plet")
		g.click("stop")
		r.awaitScores("Ada 12 2")
		g.end(syscall.SIGTERM)
		expect(t, "standard error", g.Stderr(), "")
	})
}

func TestSoundLostDuringReveal(t *testing.T) {
	r, server := newSoundRoom(t, desk.Options{WindowManager: true})
	g := r.start(append(memory4x4, "-delay", "10s")...)
	server.awaitPlayer(g)
	server.record()
	g.startReveal()
	g.loseSound(server)
	g.wait("the reveal to end", func(s desk.Screen) bool { return s.Has("turn") && len(places(s, "visible")) == 0 })
	g.turn(5, g.byMouse)
}

// The new process has to read the list again, which makes this the slowest case.
func TestSoundLostWithALongList(t *testing.T) {
	r, server := newSoundRoom(t, desk.Options{})
	g := r.start("-scene", "hangman", "-name", "Ada", "-words", bokmaal)
	g.seeNewWord()
	g.guess('e')
	g.loseSound(server)
	g.guess('r')
}

func TestKioskGetsSoundBack(t *testing.T) {
	r, server := newSoundRoom(t, desk.Options{})
	r.put("settings.json", `{"kiosk": {"idleSeconds": 3600}}`)
	g := r.start("-kiosk", r.words("planet"))
	g.seeLayoutFor(r.Size)
	g.click("language-sv", "hangman", "start")
	g.seeNewWord()
	for _, letter := range "pl" {
		g.loseSound(server)
		expect(t, "the visitor's language", g.Screen().Lang, "sv")
		server.start()
		heard := server.record()
		server.awaitPlayer(g)
		g.guess(letter)
		heard.awaitTones(yesHertz)
	}
	g.end(syscall.SIGTERM)
}

// An idle server takes up to 2 s to start a stream, so this one is stopped meanwhile.
func TestSoundLostWhileTheDeviceOpens(t *testing.T) {
	r, server := newSoundRoom(t, desk.Options{})
	g := r.startKiosk(patientKiosk, "-scene", "hangman", "-name", "Ada", r.words("planet"))
	server.awaitPlayer(g)
	server.stop()
	server.start()
	heard := server.record()
	server.awaitPlayer(g)
	g.guess('p')
	heard.awaitTones(yesHertz)
}

// When a computer shuts down, the sound server and the program are told at once.
func TestSignalDuringSoundLoss(t *testing.T) {
	r, server := newSoundRoom(t, desk.Options{})
	// With the lock taken, the program waits for its scores before it restarts.
	g := r.start("-kiosk", "-scene", "hangman", "-name", "Ada", r.words("planet"))
	server.awaitPlayer(g)
	server.record()
	g.solve("planet")
	r.lockData()
	g.click("stop")
	g.see("hangman", "run-over")
	server.stop()
	g.until("the window to close", func() bool { return g.Window() == "0" })
	g.end(syscall.SIGTERM)
	r.awaitScores("Ada 6 1")
}
