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

// lingerFrames is how many frames the loop stays awake after a change. Ebitengine
// presents each new frame four times, and would otherwise do that while the loop sleeps.
const lingerFrames = 5

// Loop is the ebiten.Game. It passes input to the Stage, paints the Stage's screen, and sleeps
// whenever the Stage has nothing to do.
type Loop struct {
	Stage   *Stage
	Shell   *shell.Shell
	Window  *platform.Window
	Speaker *sound.Speaker
	// ShouldHidePointer reports whether the pointer should be hidden.
	ShouldHidePointer func() bool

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
	pressPending  bool // the stage has yet to handle a press or a release
	soundPrepared bool
	pointerHidden bool
}

// Run runs the loop until the player quits or something fails.
func (l *Loop) Run() error {
	ebiten.SetScreenClearedEveryFrame(false)
	l.vitals = openVitals()
	l.began = time.Now()
	go func() {
		for range time.Tick(time.Second) { // A sleeping loop does not hear of a new gamepad.
			platform.Wake()
		}
	}()
	l.alarm = time.AfterFunc(time.Second, platform.Wake)
	l.Window.AskBeforeLeaving(func() bool { return l.Shell.MustAskBeforeLeaving(l.Stage.Screen()) })
	return l.Window.Run(l)
}

// Update implements ebiten.Game.
func (l *Loop) Update() error {
	if l.Window.IsCloseRequested() {
		l.Shell.CloseWindow()
	}
	if l.Window.IsSignalled() || l.Shell.HasQuit() {
		return ebiten.Termination
	}
	l.events = l.Window.AppendEvents(l.events[:0])
	l.events = l.gamepads.AppendEvents(l.events)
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
	l.updateKiosk()
	l.vitals.note(l)
	mustPoll := l.Window.Busy() || l.gamepads.Connected()
	// The loop need not stay awake for a new screen that is already due to be described again.
	screen := l.Stage.Screen()
	hasNewScreen := screen != l.painted && screen.Due == 0
	if mustPoll || hasNewScreen || l.laidOut != l.viewport || !l.Stage.Resting() || l.Shell.HasQuit() {
		l.quietFrames = 0
	}
	l.sleep(l.quietFrames > lingerFrames)
	if due := l.Stage.Due(); l.asleep && due != 0 {
		l.alarm.Reset(time.Duration(due-l.Stage.Now()) * time.Second / tick.PerSecond)
	}
	return nil
}

// followViewport adopts the window's size, but only once pending presses have been handled in the
// old layout. For example, a kiosk's first touch also enters fullscreen, which moves the buttons.
func (l *Loop) followViewport() {
	isPress := func(e input.Event) bool { return e.Kind == input.Down || e.Kind == input.Up }
	if slices.ContainsFunc(l.events, isPress) {
		l.pressPending = true
	} else if l.Stage.CaughtUp() {
		l.pressPending = false
	}
	if !l.pressPending || l.frames == 0 {
		l.laidOut = l.viewport
	}
}

func (l *Loop) sleep(asleep bool) {
	if asleep == l.asleep {
		return
	}
	// While the loop sleeps, each frame runs exactly one tick. So a frame that is caused by input
	// handles it at once, and Ebitengine does not try to catch up on the ticks that were skipped.
	l.Window.SetAsleep(asleep)
	l.asleep = asleep
	if asleep {
		ebiten.SetTPS(ebiten.SyncWithFPS)
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum) //nolint:staticcheck // Nothing else stops the loop.
		platform.Wake()                                  // A call of Wake just before this was lost.
	} else {
		ebiten.SetTPS(tick.PerSecond)
		ebiten.SetVsyncEnabled(true)
	}
}

// prepareSound opens the sound device before a move needs it. It does so once the first frame
// has been shown, and again at every input after that.
func (l *Loop) prepareSound() {
	if l.frames > 1 && (!l.soundPrepared || len(l.events) > 0) && prefs.Sound.Get(l.Shell.Prefs) {
		l.soundPrepared = true
		l.Speaker.Prepare()
	}
}

func (l *Loop) updateKiosk() {
	if hidden := l.ShouldHidePointer(); hidden != l.pointerHidden {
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
	exposed := l.Window.Exposed()
	if exposed || canvas != l.canvas {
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

// LayoutF implements ebiten.LayoutFer. The canvas gets one pixel for each physical pixel.
func (l *Loop) LayoutF(width, height float64) (float64, float64) {
	l.viewport = l.Window.Viewport(width, height)
	return float64(l.viewport.Width), float64(l.viewport.Height)
}

// Layout implements ebiten.Game. LayoutF is called instead.
func (l *Loop) Layout(width, height int) (int, int) { return width, height }

// Textures is how many textures are held.
func (l *Loop) Textures() int { return l.painter.Textures() }
