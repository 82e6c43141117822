//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"parlour/e2e/desk"
	"parlour/engine/platform"
	"parlour/engine/sound"
)

const yesHertz, noHertz = 900, 300

// newSilentRoom is a room with a plain tone for each sound, and a sound server that has not started.
// Its device never rests, so a sound process that ends there has ended for the test's own reason.
func newSilentRoom(t *testing.T, options desk.Options) (*room, *soundServer) {
	t.Helper()
	r := newRoom(t, options)
	r.put("yes.wav", toneFile(yesHertz))
	r.put("no.wav", toneFile(noHertz))
	r.restSoundAfter(time.Hour)
	return r, r.newSoundServer()
}

// newSoundRoom is such a room with its server running.
func newSoundRoom(t *testing.T, options desk.Options) (*room, *soundServer) {
	t.Helper()
	r, server := newSilentRoom(t, options)
	server.start()
	return r, server
}

func (r *room) restSoundAfter(rest time.Duration) {
	r.env = append(r.env, "PARLOUR_SOUND_REST="+rest.String())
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

// loseSound stops the server, and waits until the game has let go of it, in the window that it had.
func (g *game) loseSound(server *soundServer) {
	g.t.Helper()
	player := server.awaitPlayer(g)
	server.record() // Once samples flow, the device has finished opening.
	window := g.Window()
	server.stop()
	awaitEnd(g.t, player)
	expect(g.t, "the window's ID", g.Window(), window)
}

// regainSound starts the server again, and records it.
func (g *game) regainSound(server *soundServer) *recording {
	g.t.Helper()
	server.start()
	heard := server.record()
	server.awaitPlayerAtInput(g)
	return heard
}

func TestSoundLostWhileTheLoopSleeps(t *testing.T) {
	r, server := newSoundRoom(t, desk.Options{WindowManager: true})
	readVitals := r.watchVitals()
	g := r.start("-scene", "hangman", "-name", "Ada", r.words("planet"))
	g.solve("planet")
	g.key("Return")
	g.seeNewWord()
	g.write("xan")
	g.seeValue("word", "__an__")
	g.click("menu-game")
	picture, lines := g.awaitSleep(readVitals), g.mark()
	g.loseSound(server)
	g.awaitSleep(readVitals)
	g.seePixels("with the menu still open", picture)
	expect(t, "lines in the trace", g.mark(), lines)

	g.closeMenu()
	g.write("plet")
	g.click("stop")
	r.awaitScores("Ada 12 2")
	g.end(syscall.SIGTERM)
	expect(t, "standard error", g.Stderr(), "")
}

func TestSoundLostDuringReveal(t *testing.T) {
	r, server := newSoundRoom(t, desk.Options{WindowManager: true})
	g := r.start(append(memory4x4, "-delay", "2s")...)
	player := server.awaitPlayer(g)
	server.record() // Once samples flow, the device has finished opening.
	window := g.Window()
	mark := g.startReveal()
	server.stop()
	awaitEnd(t, player)

	outcome, _ := g.find(mark, "the next screen", func(desk.Screen) bool { return true })
	expect(t, "ticks from the second card to the next screen", outcome.Tick-g.Screens()[mark-1].Tick, 120)
	expect(t, "cards that are still open", len(places(outcome, "visible")), 0)
	expect(t, "the window's ID", g.Window(), window)
	g.turn(5, g.byMouse)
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
		heard := g.regainSound(server)
		g.guess(letter)
		heard.awaitTones(yesHertz)
	}
	g.end(syscall.SIGTERM)
}

func TestSoundDeviceThatComesLateIsFound(t *testing.T) {
	r, server := newSilentRoom(t, desk.Options{})
	g := r.start("-scene", "hangman", "-name", "Ada", r.words("planet"))
	g.seeNewWord()
	g.guess('x')
	time.Sleep(3 * time.Second) // By then that sound is too old to be played.
	heard := g.regainSound(server)
	g.guess('p')
	heard.awaitTones(yesHertz)
	expect(t, "standard error", g.Stderr(), "")
}

// An idle server takes up to 2 s to start a stream, so this one is stopped meanwhile.
func TestSoundLostWhileTheDeviceOpens(t *testing.T) {
	r, server := newSilentRoom(t, desk.Options{})
	server.startSink("")
	g := r.startKiosk(patientKiosk, "-scene", "hangman", "-name", "Ada", r.words("planet"))
	server.awaitPlayer(g)
	server.stop()
	heard := g.regainSound(server)
	g.guess('p')
	heard.awaitTones(yesHertz)
}

// When a computer shuts down, the sound server and the program are told at once.
func TestSignalDuringSoundLoss(t *testing.T) {
	r, server := newSoundRoom(t, desk.Options{})
	g := r.start("-kiosk", "-scene", "hangman", "-name", "Ada", r.words("planet"))
	player := server.awaitPlayer(g)
	g.solve("planet")
	// A write that met the lock before the click would cover the button with a message.
	g.until("the visit's game to be stored", func() bool {
		stored, _ := os.ReadFile(filepath.Join(r.data, "visits.json"))
		return strings.Contains(string(stored), `"games":1`)
	})
	r.lockData() // So the program is still waiting to write its score when the device goes.
	mark := g.mark()
	g.click("stop")
	g.find(mark, "the end of the run", desk.Showing("hangman", "run-over"))
	must(t, server.process.Signal(syscall.SIGTERM))
	g.end(syscall.SIGTERM)
	awaitEnd(t, player)
	r.awaitScores("Ada 6 1")
}

func TestSoundProcessEndsWhenTheGameIsKilled(t *testing.T) {
	r, server := newSoundRoom(t, desk.Options{})
	g := r.start()
	player := server.awaitPlayer(g)
	if player == g.ID() {
		t.Fatal("the game's own process has the device open")
	}
	g.Kill()
	awaitEnd(t, player)
}

func TestSoundRestsAndTheNextOneIsWhole(t *testing.T) {
	r, server := newSoundRoom(t, desk.Options{})
	r.restSoundAfter(3 * time.Second) // A sound may start that late, and a shorter rest would then cut it off.
	heard := server.record()
	g := r.start("-scene", "hangman", "-name", "Ada", r.words("planet"))
	g.seeNewWord()
	awaitEnd(t, server.awaitPlayerAtInput(g))
	g.until("the server to have no stream", func() bool { return server.player() == 0 })

	afterRest := heard.delay(func() { g.write("p") }) // The key that opens the device also asks for the sound.
	heard.awaitTones(yesHertz)
	g.until("the whole second of the sound", func() bool { return heard.audible() >= time.Second-5*time.Millisecond })
	heard.awaitSilence()
	whileOpen := heard.delay(func() { g.write("l") })
	t.Log("from key to sound:", afterRest, "after a rest, and", whileOpen, "with the device open")
}

func TestSoundChannelsMixAndReplace(t *testing.T) {
	_, server := newSoundRoom(t, desk.Options{})
	// Only this test's sound process inherits these. Other programs get their desk's environment.
	must(t, os.Setenv("PULSE_SERVER", "unix:"+server.socket()))
	must(t, os.Setenv("ALSA_CONFIG_PATH", os.DevNull))
	heard := server.record()
	speaker := sound.NewSpeaker(platform.SoundOutput())
	speaker.Load(map[sound.Name][]byte{sound.Yes: longTone(yesHertz), sound.No: longTone(noHertz), "none": nil})
	must(t, desk.Until("the device to open", func() bool {
		speaker.Prepare()
		return server.player() != 0
	}))

	// A tone counts as heard only while it is alone.
	speaker.Play(sound.Yes, 100)
	heard.awaitTones(yesHertz)
	speaker.Play(sound.No, 100)
	heard.awaitTones(yesHertz, noHertz)
	speaker.PlayVoice(longTone(1500), 100)
	must(t, desk.Until("both at once", func() bool { return slices.Max(heard.samples()) > 1.5*toneLevel }))
	speaker.Play("none", 100)
	heard.awaitTones(yesHertz, noHertz, 1500)
	speaker.PlayVoice(longTone(600), 50)
	heard.awaitTones(yesHertz, noHertz, 1500, 600)
	samples := heard.samples()
	if peak := slices.Max(samples[len(samples)-sampleRate/25:]); peak > toneLevel/3 {
		t.Errorf("at half the volume the level is %d of %d", peak, toneLevel)
	}
	speaker.PlayVoice(nil, 100)
	heard.awaitSilence()
}

func TestMutedGameLeavesTheDeviceAlone(t *testing.T) {
	r, server := newSoundRoom(t, desk.Options{})
	heard := server.record()
	g := r.start("-mute", "-scene", "hangman", "-name", "Ada", r.words("planet"))
	g.seeNewWord()
	g.guess('x')
	g.click("menu-settings")
	expect(t, "the process that has the device open", server.player(), 0)
	g.click("item-sound")
	server.awaitPlayer(g)
	g.guess('p')
	heard.awaitTones(yesHertz)
}
