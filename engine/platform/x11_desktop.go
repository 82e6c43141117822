//go:build !js

package platform

import (
	"io"
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// onX11 is true where Ebitengine's window is an X window, as it is under Wayland too.
const onX11 = runtime.GOOS != "windows" && runtime.GOOS != "darwin"

// xWindow is our own window, through a connection of our own. Ebitengine does
// not tell when X has thrown pixels away, nor when a window manager has hidden
// the window or taken it out of fullscreen.
type xWindow struct {
	x        *xgb.Conn
	id, root xproto.Window
}

// findXWindow waits for the window to appear. It returns nil if it cannot be found.
func findXWindow() *xWindow {
	xgb.Logger.SetOutput(io.Discard)
	x, err := xgb.NewConn()
	if err != nil {
		return nil
	}
	w := &xWindow{x: x, root: xproto.Setup(x).DefaultScreen(x).Root}
	for wait := 50 * time.Millisecond; wait < time.Minute; wait *= 2 {
		w.id = w.search()
		if w.id != 0 {
			return w
		}
		time.Sleep(wait)
	}
	x.Close()
	return nil
}

func (w *xWindow) search() xproto.Window {
	pid := w.atom("_NET_WM_PID")
	for queue := []xproto.Window{w.root}; len(queue) > 0; queue = queue[1:] {
		window := queue[0]
		// A process ID alone could be that of a program in another container.
		if slices.Contains(w.numbers(window, pid), uint32(os.Getpid())) &&
			string(w.property(window, xproto.AtomWmClass)) == x11Instance+"\x00"+x11Class+"\x00" {
			return window
		}
		if tree, err := xproto.QueryTree(w.x, window).Reply(); err == nil && tree != nil {
			queue = append(queue, tree.Children...)
		}
	}
	return 0
}

// watchExposure calls exposed whenever a part of the window has to be shown
// again, which happens where no compositor keeps it. It returns with the connection's end.
func (w *xWindow) watchExposure(exposed func()) {
	mask := []uint32{xproto.EventMaskExposure}
	if err := xproto.ChangeWindowAttributesChecked(w.x, w.id, xproto.CwEventMask, mask).Check(); err != nil {
		return
	}
	exposed() // The window may have been exposed before we began to listen.
	for {
		event, err := w.x.WaitForEvent()
		if event == nil && err == nil {
			return
		}
		if _, ok := event.(xproto.ExposeEvent); ok {
			exposed()
		}
	}
}

// holdScreen asks for the whole screen back, if the window has lost it.
func (w *xWindow) holdScreen() {
	// A window manager obeys a pager, but may refuse a program that asks for itself.
	const add, fromPager, everyDesktop = 1, 2, 0xFFFFFFFF
	state, fullscreen := w.atom("_NET_WM_STATE"), uint32(w.atom("_NET_WM_STATE_FULLSCREEN"))
	attributes, err := xproto.GetWindowAttributes(w.x, w.id).Reply()
	if err != nil || attributes == nil {
		return
	}
	if attributes.MapState != xproto.MapStateViewable {
		xproto.MapWindow(w.x, w.id)
		w.askManager(w.atom("_NET_WM_DESKTOP"), [5]uint32{everyDesktop, fromPager})
		w.askManager(w.atom("_NET_ACTIVE_WINDOW"), [5]uint32{fromPager})
	}
	if !slices.Contains(w.numbers(w.id, state), fullscreen) {
		w.askManager(state, [5]uint32{add, fullscreen, 0, fromPager})
	}
}

func (w *xWindow) askManager(request xproto.Atom, data [5]uint32) {
	event := xproto.ClientMessageEvent{
		Format: 32,
		Window: w.id,
		Type:   request,
		Data:   xproto.ClientMessageDataUnionData32New(data[:]),
	}
	const mask = xproto.EventMaskSubstructureRedirect | xproto.EventMaskSubstructureNotify
	xproto.SendEvent(w.x, false, w.root, mask, string(event.Bytes()))
}

func (w *xWindow) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(w.x, false, uint16(len(name)), name).Reply()
	if err != nil || reply == nil {
		return xproto.AtomNone
	}
	return reply.Atom
}

func (w *xWindow) property(window xproto.Window, name xproto.Atom) []byte {
	reply, err := xproto.GetProperty(w.x, false, window, name, xproto.AtomAny, 0, 64).Reply()
	if err != nil || reply == nil {
		return nil
	}
	return reply.Value
}

func (w *xWindow) numbers(window xproto.Window, name xproto.Atom) (numbers []uint32) {
	for data := w.property(window, name); len(data) >= 4; data = data[4:] {
		numbers = append(numbers, xgb.Get32(data))
	}
	return numbers
}
