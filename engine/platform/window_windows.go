package platform

import (
	"image"
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/windows"
)

// handle is the window as Windows knows it, or 0 before there is one. Ebitengine does not tell it.
func (w *Window) handle() (window uintptr) {
	title := windows.StringToUTF16Ptr(w.options.Title)
	for {
		window, _, _ = user32.NewProc("FindWindowExW").Call(0, window, 0, uintptr(unsafe.Pointer(title)))
		if window == 0 {
			return 0
		}
		var owner uint32
		_, err := windows.GetWindowThreadProcessId(windows.HWND(window), &owner)
		if err == nil && owner == windows.GetCurrentProcessId() {
			return window
		}
	}
}

// afterFirstFrame does what can be done only once the window is up.
func (w *Window) afterFirstFrame() {
	w.turnOffPressAndHold()
	if w.followsBoard() { // Ebitengine places a new window with no regard to the taskbar.
		w.keepOnScreen(ebiten.WindowSize())
	}
}

// turnOffPressAndHold makes a finger's press arrive at once. Windows would keep
// it back until the finger lifts, and make a right click of a long one.
func (w *Window) turnOffPressAndHold() {
	const disablePressAndHold = 1
	name := windows.StringToUTF16Ptr("MicrosoftTabletPenServiceProperty")
	// A failure is ignored, since taps work without this property.
	_, _, _ = user32.NewProc("SetPropW").Call(w.handle(), uintptr(unsafe.Pointer(name)), disablePressAndHold)
}

// usable is the part of a screen where the window's contents can lie, with
// room for its title bar and clear of the taskbar.
func (w *Window) usable(screen image.Rectangle) image.Rectangle {
	const titleBar = 32
	var info struct { // MONITORINFO
		size      uint32
		all, work windows.Rect
		_         uint32
	}
	info.size = uint32(unsafe.Sizeof(info))
	known, _, _ := user32.NewProc("GetMonitorInfoW").Call(w.monitor(), uintptr(unsafe.Pointer(&info)))
	if known == 0 || info.all.Right <= info.all.Left {
		return screen
	}
	// Windows counts real pixels, from the corner of the first monitor.
	point := func(x, y int32) image.Point {
		return image.Pt(int(x-info.all.Left), int(y-info.all.Top)).
			Mul(screen.Dx()).
			Div(int(info.all.Right - info.all.Left))
	}
	return image.Rectangle{
		Min: point(info.work.Left, info.work.Top).Add(image.Pt(0, titleBar)),
		Max: point(info.work.Right, info.work.Bottom),
	}
}

// monitor is the one that the window is on. Ebitengine opens it on the one with the pointer.
func (w *Window) monitor() (monitor uintptr) {
	const orNearest = 2
	if window := w.handle(); window != 0 {
		monitor, _, _ = user32.NewProc("MonitorFromWindow").Call(window, orNearest)
		return monitor
	}
	var pointer struct{ x, y int32 }
	// If this fails, the pointer stays at 0, 0, which is on the first monitor.
	_, _, _ = user32.NewProc("GetCursorPos").Call(uintptr(unsafe.Pointer(&pointer)))
	around := windows.Rect{Left: pointer.x, Top: pointer.y, Right: pointer.x + 1, Bottom: pointer.y + 1}
	monitor, _, _ = user32.NewProc("MonitorFromRect").Call(uintptr(unsafe.Pointer(&around)), orNearest)
	return monitor
}
