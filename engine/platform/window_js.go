package platform

import (
	"bytes"
	"encoding/json"
	"io"
	"io/fs"
	"math"
	"runtime/debug"
	"sync"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"parlour/engine/input"
	"parlour/engine/locale"
	"parlour/engine/typeface"
	"parlour/engine/ui"
)

// Window is the web page.
type Window struct {
	device Device

	mu        sync.Mutex
	events    []input.Event
	pageWaits bool // to hear that its events have been handled
}

const usualGCPercent = 100

// Browser is true in the build for the web.
const Browser = true

// HasDisplay is true: the page has looked for WebGL before it starts the program.
func HasDisplay() bool { return true }

// Open connects the page to the program.
func Open(options Options) *Window {
	w := &Window{device: Device{
		Browser:             true,
		WantsContrast:       func() bool { return page.Call("prefersContrast").Bool() },
		ReducedMotion:       func() bool { return page.Call("prefersReducedMotion").Bool() },
		Address:             page.Call("address").String(),
		Send:                shareSheet(),
		Speech:              pageSpeech(),
		Scanner:             pageScanner{},
		PickFiles:           func(accept string) (fs.FS, error) { return pickFiles(accept), nil },
		Copy:                copyText,
		ToggleFullscreen:    toggleFullscreen,
		Shrink:              shrinkTo(options.PhotoSize),
		ShrinkForBoard:      shrinkTo(options.BoardPhotoSize),
		NeedsStorageWarning: func() bool { return page.Call("needsStorageWarning").Bool() },
		NoteStorageWarning:  func() { page.Call("noteStorageWarning") },
		OpenMicrophone:      openMicrophone,
		Export:              export,
	}}
	page.Call("open", js.FuncOf(w.queueEvent), map[string]any{
		"kiosk": options.Kiosk, "fullscreen": options.Fullscreen, "firstDensity": ebiten.Monitor().DeviceScaleFactor(),
	})
	return w
}

// Run runs the game in the page. The focus is for the mirror's elements, not the canvas.
func (w *Window) Run(game ebiten.Game) error {
	defer page.Call("endFrames")
	if err := ebiten.RunGameWithOptions(game, &ebiten.RunGameOptions{InitUnfocused: true}); err != nil {
		return locale.NewMessage("start.no-window", err)
	}
	return nil
}

// Started is called once the first frame has been shown. The rest of the start waits a little, since the browser
// is still busy with that frame, and a press should come first.
func (w *Window) Started() { time.AfterFunc(time.Second/2, finishStart) }

// finishStart gives the page's text fields the same fonts as the canvas, and has the page fetch the rest of the site.
func finishStart() {
	typeface.LendToPage()
	page.Call("storeLateFiles")
	debug.SetGCPercent(usualGCPercent) // program.js has put off the first collection until now.
}

// Viewport is the canvas in real pixels. Ebitengine reports its size at the
// density that the page had at the start, and misses all zooming after that.
func (w *Window) Viewport(width, height float64) ui.Viewport {
	pixels := func(length float64) int { return max(1, int(math.Floor(length*ebiten.Monitor().DeviceScaleFactor()))) }
	return ui.Viewport{
		Width:   pixels(width),
		Height:  pixels(height),
		Density: js.Global().Get("devicePixelRatio").Float(),
	}
}

// Exposed is never true, since a browser keeps the canvas's pixels.
func (w *Window) Exposed() bool { return false }

// IsSignalled is false, since a page gets no signals.
func (w *Window) IsSignalled() bool { return false }

// IsCloseRequested is false, since the browser closes a page itself. See AskBeforeLeaving.
func (w *Window) IsCloseRequested() bool { return false }

// Fullscreen reports whether the page fills the screen.
func (w *Window) Fullscreen() bool { return page.Call("isFullscreen").Bool() }

// SetFullscreen enters or leaves fullscreen.
func (w *Window) SetFullscreen(on bool) { page.Call("setFullscreen", on) }

// SetKiosk takes the whole screen and holds it, or gives it back.
func (w *Window) SetKiosk(on bool) { page.Call("setKiosk", on) }

// HoldKiosk does nothing: a browser gives the screen back only at a touch, and the page asks then.
func (w *Window) HoldKiosk() {}

// ShowPointer shows or hides the mouse pointer.
func (w *Window) ShowPointer(shown bool) { page.Call("showPointer", shown) }

// MaxSize is the size of the browser's window.
func (w *Window) MaxSize() (width, height int) {
	return js.Global().Get("innerWidth").Int(), js.Global().Get("innerHeight").Int()
}

// Fit does nothing, since the size is the browser's.
func (w *Window) Fit(_, _ int) {}

// Mirror is the function that turns the screen description into elements.
func (w *Window) Mirror() func(ui.Description) {
	return func(d ui.Description) {
		encoded, _ := json.Marshal(struct {
			ui.Description
			ui.PageNeeds
		}{d, d.Page}) // Marshalling these plain values cannot fail.
		page.Call("show", string(encoded))
	}
}

// Device is what a browser can do.
func (w *Window) Device() Device { return w.device }

func shrinkTo(longest int) func(original []byte) ([]byte, error) {
	return func(original []byte) ([]byte, error) {
		return awaitBytes(page.Call("shrink", jsBytes(original), longest))
	}
}

// export hands the file to the browser as a download.
func export(name string, write func(io.Writer) error) (string, error) {
	var file bytes.Buffer
	if err := write(&file); err != nil {
		return name, err
	}
	page.Call("download", name, jsBytes(file.Bytes()))
	return name, nil
}
