package desk

import (
	"image"
	"slices"
	"strconv"
	"time"
)

// Xdotool runs xdotool on this desk.
func (d *Desk) Xdotool(args ...string) error { return d.run("xdotool", args...) }

// MoveTo moves the pointer.
func (d *Desk) MoveTo(at image.Point) error {
	return d.Xdotool("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y))
}

// ClickAt moves the pointer and clicks at once, as a touch screen does. Near the last click, it first waits as long
// as it takes not to be the second half of a double tap. The wait begins now, and not at that click, since the
// program dates a click when it reads it, which on a busy machine is late.
func (d *Desk) ClickAt(at image.Point) error {
	if apart := at.Sub(d.clickedAt); apart.In(image.Rect(-90, -90, 90, 90)) {
		time.Sleep(400 * time.Millisecond)
	}
	d.clickedAt = at
	return d.Xdotool("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y), "mousedown", "1", "mouseup", "1")
}

// Drag holds the button down while the pointer moves, slowly enough for each step to have a frame of its own.
func (d *Desk) Drag(from, to image.Point) error {
	const pause = "0.25"
	moveTo := func(at image.Point) []string {
		return []string{"mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y), "sleep", pause}
	}
	return d.Xdotool(slices.Concat(
		moveTo(from), []string{"mousedown", "1", "sleep", pause},
		moveTo(from.Add(to).Div(2)),
		moveTo(to), []string{"mouseup", "1"},
	)...)
}

// Key presses keys, one after the other, by xdotool's names: "Return", "ctrl+shift+o".
func (d *Desk) Key(keys ...string) error { return d.Xdotool(append([]string{"key"}, keys...)...) }

// Type types text. Letters that the desk's Keyboard lacks can be lost on a slow machine.
func (d *Desk) Type(text string) error { return d.Xdotool("type", "--", text) }
