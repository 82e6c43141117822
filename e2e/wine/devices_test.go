//go:build e2e && linux

package wine

import (
	"bytes"
	"image"
	"os"
	"syscall"
	"testing"

	"parlour/e2e/desk"
)

// Wine has no touch screen. So this reads the flag that makes Windows pass a finger on
// as a mouse button at once, and then holds that button.
func TestAFingerCanBeHeld(t *testing.T) {
	const disablePressAndHold = "1"
	u := newUser(t)
	g := u.start("-kiosk")
	g.see("menu", "")
	u.must(desk.Until("press-and-hold to be off", func() bool {
		return u.run(standIn, "gestures") == disablePressAndHold
	}))
	g.wait("the whole screen", func(desk.Screen) bool {
		bounds, _ := g.Bounds()
		return bounds.Size() == screen
	})
	u.must(pc.Xdotool("mousemove", "10", "10", "mousedown", "1"))
	g.see("menu", "operator")
	u.must(pc.Xdotool("mouseup", "1"))

	g.click("operator-close", "memory", "start")
	at, err := g.Locate("card-0")
	u.must(err)
	u.must(pc.MoveTo(at))
	u.must(pc.Xdotool("mousedown", "1", "sleep", "1.2", "mouseup", "1"))
	g.wait("a slow press to turn the card", func(s desk.Screen) bool { return s.Value("card-0") != "hidden" })
}

func TestALargeBoardStaysAboveTheTaskbar(t *testing.T) {
	u := newUser(t)
	g := u.start("-scene", "memory", "-rows", "6", "-columns", "6")
	var bounds image.Rectangle
	if _, err := g.Wait("a tall window in the work area", func(s desk.Screen) bool {
		bounds, _ = g.Bounds()
		return s.Has("card-35") && bounds.In(workArea) && bounds.Dy() > workArea.Dy()*9/10
	}); err != nil {
		t.Fatalf("the window is at %v: %v", bounds, err)
	}
	g.click("card-35")
	g.close()
}

func TestSoundComesWithTheFirstDevice(t *testing.T) {
	u := newUser(t)
	g := u.start("-scene", "memory", "-rows", "4", "-columns", "4", "-delay", "0.2s", "-seed", "1")
	missPair := func() {
		g.click("card-0", "card-15")
		g.seeValue("card-0", "hidden")
	}
	missPair()

	server, err := pc.StartSound(pc.soundSocket(), "norewinds=1")
	u.must(err)
	defer func() {
		_, err := server.Stop(syscall.SIGTERM)
		u.must(err)
	}()
	recording, err := os.CreateTemp(pc.dir, "recording")
	u.must(err)
	defer recording.Close()
	parec := pc.command("parec", "-d", "t.monitor", "--format=s16le", "--latency-msec=10")
	parec.Stdout = recording
	_, err = pc.Spawn(parec)
	u.must(err)

	u.must(desk.Until("a sound", func() bool {
		missPair()
		samples, err := os.ReadFile(recording.Name())
		u.must(err)
		return len(bytes.Trim(samples, "\x00")) > 0
	}))
	g.close()
}
