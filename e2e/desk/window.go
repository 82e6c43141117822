package desk

import (
	"errors"
	"image"
	"strconv"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

var errNoWindow = errors.New("the program shows no window")

func (d *Desk) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(d.x, false, uint16(len(name)), name).Reply()
	if err != nil {
		return xproto.AtomNone
	}
	return reply.Atom
}

// window is the program's visible window, or 0.
func (a *App) window() xproto.Window {
	d, pid := a.desk, a.desk.atom("_NET_WM_PID")
	for queue := []xproto.Window{d.root}; len(queue) > 0; queue = queue[1:] {
		window := queue[0]
		state, err := xproto.GetWindowAttributes(d.x, window).Reply()
		if err != nil || state.MapState != xproto.MapStateViewable {
			continue
		}
		owner, err := xproto.GetProperty(d.x, false, window, pid, xproto.AtomCardinal, 0, 1).Reply()
		if err == nil && len(owner.Value) == 4 && int(xgb.Get32(owner.Value)) == a.ID() {
			return window
		}
		if tree, err := xproto.QueryTree(d.x, window).Reply(); err == nil {
			queue = append(queue, tree.Children...)
		}
	}
	return 0
}

// Window is the X window's ID, as xdotool takes it; "0" if there is none.
func (a *App) Window() string { return strconv.Itoa(int(a.window())) }

// Bounds is where the window lies on the desk, without its frame.
func (a *App) Bounds() (image.Rectangle, error) {
	window := a.window()
	if window == 0 {
		return image.Rectangle{}, errNoWindow
	}
	size, err := xproto.GetGeometry(a.desk.x, xproto.Drawable(window)).Reply()
	if err != nil {
		return image.Rectangle{}, err
	}
	at, err := xproto.TranslateCoordinates(a.desk.x, window, a.desk.root, 0, 0).Reply()
	if err != nil {
		return image.Rectangle{}, err
	}
	return image.Rect(0, 0, int(size.Width), int(size.Height)).Add(image.Pt(int(at.DstX), int(at.DstY))), nil
}

// RequestClose asks the window to close, as its close button would.
func (a *App) RequestClose() error {
	return a.send("WM_PROTOCOLS", uint32(a.desk.atom("WM_DELETE_WINDOW")))
}

// LeaveFullscreen asks the window manager to take the window out of fullscreen,
// as a shortcut of its own would.
func (a *App) LeaveFullscreen() error {
	const remove, toManager = 0, xproto.EventMaskSubstructureRedirect | xproto.EventMaskSubstructureNotify
	event := a.message("_NET_WM_STATE", remove, uint32(a.desk.atom("_NET_WM_STATE_FULLSCREEN")))
	return xproto.SendEventChecked(a.desk.x, false, a.desk.root, toManager, string(event.Bytes())).Check()
}

func (a *App) send(kind string, data ...uint32) error {
	event := a.message(kind, data...)
	if event.Window == 0 {
		return errNoWindow
	}
	return xproto.SendEventChecked(a.desk.x, false, event.Window, 0, string(event.Bytes())).Check()
}

func (a *App) message(kind string, data ...uint32) xproto.ClientMessageEvent {
	return xproto.ClientMessageEvent{
		Format: 32, Window: a.window(), Type: a.desk.atom(kind),
		Data: xproto.ClientMessageDataUnionData32New(append(data, make([]uint32, 5-len(data))...)),
	}
}

// SetWorkArea tells programs which part of the desk no taskbar covers, as a window manager would.
func (d *Desk) SetWorkArea(area image.Rectangle) error {
	data := make([]byte, 16)
	for i, value := range []int{area.Min.X, area.Min.Y, area.Dx(), area.Dy()} {
		xgb.Put32(data[4*i:], uint32(value))
	}
	return xproto.ChangePropertyChecked(d.x, xproto.PropModeReplace, d.root, d.atom("_NET_WORKAREA"), xproto.AtomCardinal, 32, 4, data).
		Check()
}

// Cover lays a red window over a part of the desk, until uncover is called.
func (d *Desk) Cover(area image.Rectangle) (uncover func() error, err error) {
	window, err := d.newWindow(area)
	if err == nil {
		err = xproto.MapWindowChecked(d.x, window).Check()
	}
	return func() error { return xproto.DestroyWindowChecked(d.x, window).Check() }, err
}

// newWindow is a red window that a window manager leaves alone.
func (d *Desk) newWindow(area image.Rectangle) (xproto.Window, error) {
	window, err := xproto.NewWindowId(d.x)
	if err != nil {
		return 0, err
	}
	return window, xproto.CreateWindowChecked(d.x, 0, window, d.root,
		int16(area.Min.X), int16(area.Min.Y), uint16(area.Dx()), uint16(area.Dy()), 0,
		xproto.WindowClassInputOutput, 0, xproto.CwBackPixel|xproto.CwOverrideRedirect, []uint32{0xFF0000, 1}).Check()
}
