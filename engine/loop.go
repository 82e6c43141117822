package engine

import (
	"cmp"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"parlour/engine/input"
	"parlour/engine/paint"
	"parlour/engine/platform"
	"parlour/engine/prefs"
	"parlour/engine/shell"
	"parlour/engine/sound"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// lingerFrames is how long the loop stays awake after a change. Ebitengine
// shows each picture four times, and would otherwise do that during our sleep.
const lingerFrames = 5

// Loop is the ebiten.Game. It feeds the Stage, paints its screen, and sleeps
// whenever it rests.
type Loop struct {
	Stage   *Stage
	Shell   *shell.Shell
	Window  *platform.Window
	Speaker *sound.Speaker
	// PointerRests reports whether the pointer should be hidden.
	PointerRests func() bool

	gamepads     platform.Gamepads
	events       []input.Event
	viewport     ui.Viewport // the window's
	laidOut      ui.Viewport // the stage's
	painter      paint.Painter
	painted      *ui.Screen
	canvas       *ebiten.Image
	vitals       vitals
	alarm        *time.Timer // for the next moment that is due
	began        time.Time
	ticked, held time.Time // the last tick, and when a kiosk last took the screen back

	frames        int
	quietFrames   int
	asleep        bool
	pressWaits    bool // the stage has yet to handle a press or a release
	soundPrepared bool
	pointerHidden bool
}

// Run runs the loop until the player quits or something fails.
func (l *Loop) Run() error {
	ebiten.SetScreenClearedEveryFrame(false)
	l.vitals, l.began = openVitals(), time.Now()
	go func() {
		for range time.Tick(time.Second) { // A sleeping loop does not hear of a new gamepad.
			platform.Wake()
		}
	}()
	l.alarm = time.AfterFunc(time.Second, platform.Wake)
	return l.Window.Run(l)
}

// Update implements ebiten.Game.
func (l *Loop) Update() error {
	if l.Window.Closing() || l.Shell.HasQuit() {
		return ebiten.Termination
	}
	l.events = l.gamepads.AppendEvents(l.Window.AppendEvents(l.events[:0]))
	for i := range l.events {
		l.events[i].At = cmp.Or(l.events[i].At, time.Since(l.began))
	}
	if l.asleep {
		l.Stage.Slept(int(time.Since(l.ticked)*tick.PerSecond/time.Second) - 1)
	}
	l.ticked = time.Now()
	l.followViewport()
	l.Stage.Tick(l.laidOut, l.events)
	if l.Stage.CaughtUp() {
		l.Window.CaughtUp()
	}
	l.prepareSound()
	l.tendKiosk()
	l.vitals.note(l)
	watching := l.Window.Busy() || l.gamepads.Connected()
	isNews := l.Stage.Screen() != l.painted &&
		l.Stage.Screen().Due == 0 // A screen that is due again needs no lingering.
	if watching || isNews || l.laidOut != l.viewport || !l.Stage.Resting() || l.Shell.HasQuit() {
		l.quietFrames = 0
	}
	l.sleep(l.quietFrames > lingerFrames)
	if due := l.Stage.Due(); l.asleep && due != 0 {
		l.alarm.Reset(time.Duration(due-l.Stage.Now()) * time.Second / tick.PerSecond)
	}
	return nil
}

// followViewport keeps the layout until the input that was aimed at it is handled.
// A kiosk's first touch, for one, also brings fullscreen, where its button lies elsewhere.
func (l *Loop) followViewport() {
	isPress := func(e input.Event) bool { return e.Kind == input.Down || e.Kind == input.Up }
	if slices.ContainsFunc(l.events, isPress) {
		l.pressWaits = true
	} else if l.Stage.CaughtUp() {
		l.pressWaits = false
	}
	if !l.pressWaits || l.frames == 0 {
		l.laidOut = l.viewport
	}
}

func (l *Loop) sleep(asleep bool) {
	if asleep == l.asleep {
		return
	}
	// Asleep, each frame is one tick. So the frame that input wakes handles it
	// at once, and no ticks are owed for the time slept.
	l.Window.SetAsleep(asleep)
	l.asleep = asleep
	if asleep {
		ebiten.SetTPS(ebiten.SyncWithFPS)
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum) //nolint:staticcheck // Nothing else stops the loop.
		platform.Wake()                                  // A wake that came just now was not heard.
	} else {
		ebiten.SetTPS(tick.PerSecond)
		ebiten.SetVsyncEnabled(true)
	}
}

// prepareSound has the device open before a move needs it: once the first frame
// is up, and at all input after that.
func (l *Loop) prepareSound() {
	if l.frames > 1 && (!l.soundPrepared || len(l.events) > 0) && prefs.Sound.Get(l.Shell.Prefs) {
		l.soundPrepared = true
		l.Speaker.Prepare()
	}
}

func (l *Loop) tendKiosk() {
	if hidden := l.PointerRests(); hidden != l.pointerHidden {
		l.pointerHidden = hidden
		l.Window.ShowPointer(!hidden)
	}
	if l.Shell.Kiosk.On() && time.Since(l.held) > 900*time.Millisecond {
		l.held = time.Now()
		l.Window.HoldKiosk()
	}
}

// Draw implements ebiten.Game. It leaves the window untouched if nothing has changed.
func (l *Loop) Draw(canvas *ebiten.Image) {
	l.quietFrames++
	if exposed := l.Window.Exposed(); exposed || canvas != l.canvas {
		l.canvas, l.painted = canvas, nil
		l.painter.Forget()
	}
	screen := l.Stage.Screen()
	if screen != l.painted && len(screen.Shapes) > 0 {
		l.painter.Paint(canvas, screen)
		l.painted = screen
	}
	if l.painted != nil {
		l.frames++
		if l.frames == 2 {
			l.Window.Started()
		}
	}
}

// LayoutF implements ebiten.LayoutFer, with one pixel to each of the screen's.
func (l *Loop) LayoutF(width, height float64) (float64, float64) {
	l.viewport = l.Window.Viewport(width, height)
	return float64(l.viewport.Width), float64(l.viewport.Height)
}

// Layout implements ebiten.Game. LayoutF is called instead.
func (l *Loop) Layout(width, height int) (int, int) { return width, height }

// Textures is how many textures are held.
func (l *Loop) Textures() int { return l.painter.Textures() }
