package platform

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"parlour/engine/input"
)

// eventKinds is the page's names for events.
var eventKinds = map[string]input.Kind{
	"move": input.Move, "down": input.Down, "up": input.Up, "char": input.Char,
	"confirm": input.Confirm, "space": input.Space, "back": input.Back, "erase": input.Erase,
	"north": input.North, "south": input.South, "west": input.West, "east": input.East,
	"next": input.Next, "previous": input.Previous, "page-up": input.PageUp, "page-down": input.PageDown,
	"menu": input.Menu, "operator": input.Operator, "other-key": input.OtherKey,
	"focus": input.Focus, "press": input.Press, "set-text": input.SetText, "drop": input.Drop,
}

// hear queues an event from the page. Ebitengine's own input is a state that is
// read once a frame, and misses a tap that falls between two.
func (w *Window) hear(_ js.Value, args []js.Value) any {
	heard := args[0]
	e := input.Event{Kind: eventKinds[heard.Get("kind").String()]}
	switch e.Kind {
	case input.Move, input.Down, input.Up:
		e.X, e.Y = heard.Get("x").Float(), heard.Get("y").Float()
	case input.Char, input.SetText:
		e.Text = heard.Get("text").String()
	case input.Focus, input.Press:
		e.ID = heard.Get("id").String()
	case input.Drop:
		e.Files = newBlobFS(heard.Get("files"))
	}
	w.mu.Lock()
	w.events = append(w.events, e)
	w.mu.Unlock()
	ebiten.ScheduleFrame()
	return nil
}

// AppendEvents adds the events that the page has had since the last tick.
func (w *Window) AppendEvents(events []input.Event) []input.Event {
	w.mu.Lock()
	defer w.mu.Unlock()
	events = append(events, w.events...)
	w.events = nil
	return events
}

// Busy is false, since the browser repeats a held key itself.
func (w *Window) Busy() bool { return false }
