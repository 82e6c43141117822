package platform

import (
	"syscall/js"
	"time"

	"parlour/engine/input"
)

// eventKinds is the page's names for events.
var eventKinds = map[string]input.Kind{
	"move": input.Move, "down": input.Down, "up": input.Up, "char": input.Char,
	"confirm": input.Confirm, "space": input.Space, "back": input.Back, "erase": input.Erase,
	"north": input.North, "south": input.South, "west": input.West, "east": input.East,
	"next": input.Next, "previous": input.Previous, "page-up": input.PageUp, "page-down": input.PageDown,
	"home": input.Home, "end": input.End, "delete": input.Delete, "select-all": input.SelectAll, "paste": input.Paste,
	"undo": input.Undo, "redo": input.Redo,
	"menu": input.Menu, "operator": input.Operator, "other-key": input.OtherKey,
	"focus": input.Focus, "press": input.Press, "set-text": input.SetText, "drop": input.Drop,
	"leave": input.Leave, "fullscreen-lost": input.FullscreenLost, "activated": input.Activated,
	"refresh": input.Refresh,
}

// queueEvent queues an event from the page. Ebitengine's own input is a state that is
// read once a frame, and misses a tap that falls between two.
func (w *Window) queueEvent(_ js.Value, args []js.Value) any {
	heard := args[0]
	e := input.Event{
		Kind:   eventKinds[heard.Get("kind").String()],
		At:     time.Duration(heard.Get("at").Float() * float64(time.Millisecond)),
		Extend: heard.Get("extend").Truthy(),
		Repeat: heard.Get("repeat").Truthy(),
	}
	switch e.Kind {
	case input.Move, input.Down, input.Up:
		e.X, e.Y = heard.Get("x").Float(), heard.Get("y").Float()
	case input.Char, input.Paste:
		e.Text = heard.Get("text").String()
	case input.SetText:
		e.ID, e.Text = heard.Get("id").String(), heard.Get("text").String()
		e.Selection = &input.Selection{Anchor: heard.Get("anchor").Int(), Caret: heard.Get("caret").Int()}
	case input.Focus, input.Press:
		e.ID = heard.Get("id").String()
	case input.Drop:
		e.Files = newBlobFS(heard.Get("files"))
	}
	w.mu.Lock()
	w.events, w.pageWaits = append(w.events, e), true
	w.mu.Unlock()
	Wake()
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

// CaughtUp is told that all events so far have been handled, and tells the page.
func (w *Window) CaughtUp() {
	w.mu.Lock()
	tell := w.pageWaits && len(w.events) == 0
	w.pageWaits = w.pageWaits && !tell
	w.mu.Unlock()
	if tell {
		page.Call("caughtUp")
	}
}

// Busy is false, since the browser repeats a held key itself.
func (w *Window) Busy() bool { return false }
