package desk

import (
	"image"

	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// GrabArea is a picture of a part of the desk. A small one is quick enough to poll.
func (d *Desk) GrabArea(area image.Rectangle) (*image.RGBA, error) { return d.grab(area) }

// Clicker returns a function that clicks where the pointer is. It starts no
// process, as ClickAt does, so the click can be timed.
func (d *Desk) Clicker() (click func() error, err error) {
	button := func(event byte) error { return xtest.FakeInputChecked(d.x, event, 1, 0, d.root, 0, 0, 0).Check() }
	return func() error {
		if err := button(xproto.ButtonPress); err != nil {
			return err
		}
		return button(xproto.ButtonRelease)
	}, xtest.Init(d.x)
}
