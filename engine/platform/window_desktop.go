//go:build !js

package platform

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"parlour/engine/scale"
	"parlour/engine/ui"
)

// Window is the program's window.
type Window struct {
	options   Options
	started   bool // the first frame is up
	hasSlept  bool
	exposed   atomic.Bool
	isKiosk   atomic.Bool
	signalled atomic.Bool // the system has told the process to end

	pointer    [2]float64
	buttonDown bool
	lacksFocus bool
	keysDown   []ebiten.Key
	lastWheel  time.Time
	clipboard  *clipboard
	pastes     pastes
}

// Browser is true in the build for the web.
const Browser = false

const x11Class, x11Instance = "Parlour", "parlour"

// HasDisplay reports whether a window can be opened.
func HasDisplay() bool { return ebiten.Monitor() != nil }

// Open prepares the window, which appears when Run is called.
func Open(options Options) *Window {
	w := &Window{options: options, clipboard: &clipboard{access: systemClipboard()}}
	ebiten.SetWindowTitle(options.Title)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	if size := options.Size; size != (image.Point{}) {
		ebiten.SetWindowSize(size.X, size.Y)
	} else {
		ebiten.SetWindowSizeLimits(320, 320, -1, -1)
		w.Fit(1024, 700)
	}
	ebiten.SetFullscreen(options.Fullscreen || options.Kiosk)
	w.markKiosk(options.Kiosk)

	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		<-signals
		signal.Stop(signals) // A second one ends even a program that hangs.
		w.signalled.Store(true)
		ebiten.ScheduleFrame()
	}()
	return w
}

// Run shows the window and runs the game in it, until the game ends. Its error is a message for the user.
func (w *Window) Run(game ebiten.Game) error {
	surviveClosedWindows()
	quietGraphics()
	return w.explainFailure(ebiten.RunGameWithOptions(game, &ebiten.RunGameOptions{
		X11ClassName:    x11Class,
		X11InstanceName: x11Instance,
	}))
}

// Started is told that the first frame is up, and does what could wait for that.
func (w *Window) Started() {
	w.started = true
	w.afterFirstFrame()
	go func() {
		if icon, err := png.Decode(bytes.NewReader(w.options.Icon)); err == nil {
			ebiten.SetWindowIcon([]image.Image{
				scale.To(image.Pt(128, 128), icon, icon.Bounds()),
				scale.To(image.Pt(32, 32), icon, icon.Bounds()),
			})
		}
	}()
	if onX11 {
		go w.watchXWindow()
	}
}

func (w *Window) watchXWindow() {
	window := findXWindow()
	if window == nil {
		return
	}
	go window.watchExposure(func() {
		w.exposed.Store(true)
		ebiten.ScheduleFrame()
	})
	for range time.Tick(time.Second) {
		if w.isKiosk.Load() {
			window.holdScreen()
		}
	}
}

// Exposed reports, once, that the screen has lost some of the window's pixels.
func (w *Window) Exposed() bool { return w.exposed.Swap(false) }

// Viewport is the window in real pixels, given the size that Ebitengine reports.
func (w *Window) Viewport(width, height float64) ui.Viewport {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil { // A screen can be unplugged.
		density = monitor.DeviceScaleFactor()
	}
	pixels := func(length float64) int { return max(1, int(math.Round(length*density))) }
	return ui.Viewport{Width: pixels(width), Height: pixels(height), Density: density}
}

// IsSignalled reports whether the system has told the program to end.
func (w *Window) IsSignalled() bool { return w.signalled.Load() }

// IsCloseRequested reports whether the user has asked to close the window since the last tick.
func (w *Window) IsCloseRequested() bool { return ebiten.IsWindowBeingClosed() && !w.isKiosk.Load() }

// AskBeforeLeaving does nothing, since the program itself answers a request to close its window.
func (w *Window) AskBeforeLeaving(func() bool) {}

// Fullscreen reports whether the window fills the screen.
func (w *Window) Fullscreen() bool { return ebiten.IsFullscreen() }

// SetFullscreen enters or leaves fullscreen.
func (w *Window) SetFullscreen(on bool) { ebiten.SetFullscreen(on) }

// SetKiosk takes the whole screen and holds it, or gives it back.
func (w *Window) SetKiosk(on bool) {
	w.markKiosk(on)
	ebiten.SetFullscreen(on)
}

func (w *Window) markKiosk(on bool) {
	if w.isKiosk.Swap(on) != on {
		allowShutdown(on)
	}
}

// HoldKiosk is called about once a second in a kiosk, and takes back the screen
// if it was lost.
func (w *Window) HoldKiosk() {
	// On X11 that is left to holdScreen, since RestoreWindow hangs if the window manager refuses.
	if !onX11 && ebiten.IsWindowMinimized() {
		ebiten.RestoreWindow()
	}
	if !ebiten.IsFullscreen() {
		ebiten.SetFullscreen(true)
	}
}

// ShowPointer shows or hides the mouse pointer.
func (w *Window) ShowPointer(shown bool) {
	mode := ebiten.CursorModeHidden
	if shown {
		mode = ebiten.CursorModeVisible
	}
	ebiten.SetCursorMode(mode)
}

// screen is the monitor that the window is on. It is empty if that has been unplugged.
func screen() image.Rectangle {
	if monitor := ebiten.Monitor(); monitor != nil {
		return image.Rectangle{Max: image.Pt(monitor.Size())}
	}
	return image.Rectangle{}
}

// MaxSize is the largest size that Fit gives.
func (w *Window) MaxSize() (width, height int) {
	whole := screen()
	most, usable := whole.Size().Mul(9).Div(10), w.usable(whole).Size()
	return max(320, min(most.X, usable.X)), max(320, min(most.Y, usable.Y))
}

// Fit gives the window a size, unless the user has fixed one. It stays on the screen.
func (w *Window) Fit(width, height int) {
	if !w.followsBoard() {
		return
	}
	roomX, roomY := w.MaxSize()
	width, height = min(width, roomX), min(height, roomY)
	ebiten.SetWindowSize(width, height)
	if ebiten.Tick() > 0 {
		w.keepOnScreen(width, height)
	}
}

func (w *Window) followsBoard() bool {
	return w.options.Size == (image.Point{}) && !ebiten.IsFullscreen() && !ebiten.IsWindowMaximized()
}

func (w *Window) keepOnScreen(width, height int) {
	usable := w.usable(screen())
	x, y := ebiten.WindowPosition()
	toX := max(usable.Min.X, min(x, usable.Max.X-width))
	toY := max(usable.Min.Y, min(y, usable.Max.Y-height))
	if toX != x || toY != y {
		ebiten.SetWindowPosition(toX, toY)
	}
}

// Mirror is the function that hands the screen description to screen readers.
// A desktop window has none.
func (w *Window) Mirror() func(ui.Description) { return nil }

// Device is what a desktop can do.
func (w *Window) Device() Device {
	return Device{
		PickFiles:      pickFiles,
		Export:         export,
		OpenMicrophone: openMicrophone,
		ShowPage:       showPage,
		Copy:           w.clipboard.copy,
		CopySelection:  w.clipboard.write,
		Speech:         systemSpeech(),
	}
}
