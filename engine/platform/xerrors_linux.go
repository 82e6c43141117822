package platform

import "github.com/ebitengine/purego"

// xError is the start of Xlib's XErrorEvent.
type xError struct {
	_    int32
	_    [3]uintptr // the display, the resource and the request's number
	code byte
}

// surviveClosedWindows keeps Xlib from ending the process when Ebitengine answers
// a window that has closed, as the source of a drop may. Other errors end it as before.
func surviveClosedWindows() {
	const badWindow = 3
	xlib, err := purego.Dlopen("libX11.so.6", purego.RTLD_LAZY)
	if err != nil {
		return // Then there is no X window either.
	}
	var setHandler func(handler uintptr) uintptr
	var usual func(display uintptr, failure *xError) int32
	purego.RegisterLibFunc(&setHandler, xlib, "XSetErrorHandler")
	purego.RegisterFunc(&usual, setHandler(purego.NewCallback(func(display uintptr, failure *xError) int32 {
		if failure.code == badWindow {
			return 0
		}
		return usual(display, failure)
	})))
}
