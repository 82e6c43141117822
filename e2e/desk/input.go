package desk

import (
	"image"
	"strconv"
	"time"
)

// Xdotool runs xdotool on this desk.
func (d *Desk) Xdotool(args ...string) error { return d.run("xdotool", args...) }

// MoveTo moves the pointer.
func (d *Desk) MoveTo(at image.Point) error { return d.xdotoolAt(at) }

// ClickAt moves the pointer and clicks at once, as a touch screen does.
func (d *Desk) ClickAt(at image.Point) error {
	d.avoidDoubleTap(at)
	return d.xdotoolAt(at, "mousedown", "1", "mouseup", "1")
}

// HoldAt moves the pointer and holds the button down.
func (d *Desk) HoldAt(at image.Point) error {
	d.avoidDoubleTap(at)
	return d.xdotoolAt(at, "mousedown", "1")
}

// ReleaseAt moves the pointer and lets the button go.
func (d *Desk) ReleaseAt(at image.Point) error { return d.xdotoolAt(at, "mouseup", "1") }

// avoidDoubleTap waits before a press that is near the last one. The wait begins now, and not at that press, since
// the program dates a press when it reads it, which on a busy machine is late.
func (d *Desk) avoidDoubleTap(at image.Point) {
	if apart := at.Sub(d.pressedAt); apart.In(image.Rect(-90, -90, 90, 90)) {
		time.Sleep(400 * time.Millisecond)
	}
	d.pressedAt = at
}

func (d *Desk) xdotoolAt(at image.Point, then ...string) error {
	return d.Xdotool(append([]string{"mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y)}, then...)...)
}

// Key presses keys, one after the other, by xdotool's names: "Return", "ctrl+shift+o".
func (d *Desk) Key(keys ...string) error { return d.Xdotool(append([]string{"key"}, keys...)...) }

// Type types text. Letters that the desk's Keyboard lacks can be lost on a slow machine.
func (d *Desk) Type(text string) error { return d.Xdotool("type", "--", text) }
