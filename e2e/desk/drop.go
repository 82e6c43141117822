package desk

import (
	"errors"
	"image"
	"net/url"

	"github.com/jezek/xgb/xproto"
)

// Drop drops files on the window, as a file manager does by the XDND protocol.
// The paths must be absolute.
func (a *App) Drop(paths ...string) error { return a.drop(paths, false) }

// DropAndVanish is Drop from a window that is gone before the program has answered it.
func (a *App) DropAndVanish(paths ...string) error { return a.drop(paths, true) }

func (a *App) drop(paths []string, vanishes bool) error {
	const version = 5
	d := a.desk
	bounds, err := a.Bounds()
	if err != nil {
		return err
	}
	source, err := d.newWindow(image.Rect(0, 0, 1, 1))
	if err != nil {
		return err
	}
	middle := bounds.Min.Add(bounds.Size().Div(2))
	if err := errors.Join(
		xproto.SetSelectionOwnerChecked(d.x, source, d.atom("XdndSelection"), xproto.TimeCurrentTime).Check(),
		a.send("XdndEnter", uint32(source), version<<24, uint32(d.atom("text/uri-list"))),
		a.send("XdndPosition", uint32(source), 0, uint32(middle.X<<16|middle.Y), 0, uint32(d.atom("XdndActionCopy"))),
		a.send("XdndDrop", uint32(source)),
	); err != nil {
		return err
	}

	var request xproto.SelectionRequestEvent
	if err := a.until("the program to ask for the dropped files", func() (asked bool) {
		event, _ := d.x.PollForEvent()
		request, asked = event.(xproto.SelectionRequestEvent)
		return asked
	}); err != nil {
		return err
	}
	if vanishes {
		if err := xproto.DestroyWindowChecked(d.x, source).Check(); err != nil {
			return err
		}
	}
	var list []byte
	for _, path := range paths {
		list = append(list, (&url.URL{Scheme: "file", Path: path}).String()+"\r\n"...)
	}
	answer := xproto.SelectionNotifyEvent{
		Time:      request.Time,
		Requestor: request.Requestor,
		Selection: request.Selection,
		Target:    request.Target,
		Property:  request.Property,
	}
	return errors.Join(
		xproto.ChangePropertyChecked(d.x, xproto.PropModeReplace, request.Requestor, request.Property, request.Target, 8, uint32(len(list)), list).
			Check(),
		xproto.SendEventChecked(d.x, false, request.Requestor, 0, string(answer.Bytes())).Check(),
	)
}
