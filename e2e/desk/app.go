package desk

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"slices"
)

// Command is how to start the program.
type Command struct {
	Path string
	Args []string // -trace is added after them
	Dir  string   // the working directory; an empty one by default
	Env  []string // laid over the desk's Environment
}

// App is the running program, as its trace and its window show it.
type App struct {
	*Process
	desk    *Desk
	trace   *os.File
	partial []byte // of a line that is being written
	screens []Screen
	err     error
}

// Start starts the program, and waits for its window and its first screen.
func (d *Desk) Start(c Command) (*App, error) {
	a, err := d.Launch(c)
	if err != nil {
		return nil, err
	}
	_, err = a.Wait("the window", func(Screen) bool { return a.window() != 0 })
	return a, err
}

// Launch starts the program, and waits for nothing.
func (d *Desk) Launch(c Command) (*App, error) {
	trace, err := os.CreateTemp(d.dir, "trace")
	if err != nil {
		return nil, err
	}
	command := exec.Command(c.Path, append(slices.Clone(c.Args), "-trace", trace.Name())...)
	command.Env = append(d.Environment(), c.Env...)
	command.Dir = c.Dir
	if c.Dir == "" {
		command.Dir = d.dir
	}
	process, err := d.Spawn(command)
	return &App{Process: process, desk: d, trace: trace}, err
}

// Screens is every line of the trace so far.
func (a *App) Screens() []Screen {
	more, err := io.ReadAll(a.trace)
	if err != nil {
		a.err = err
	}
	a.partial = append(a.partial, more...)
	for {
		line, rest, whole := bytes.Cut(a.partial, []byte("\n"))
		if !whole {
			return a.screens
		}
		var screen Screen
		if err := json.Unmarshal(line, &screen); err != nil {
			a.err = fmt.Errorf("the trace has the line %q: %w", line, err)
		}
		a.screens, a.partial = append(a.screens, screen), rest
	}
}

// Screen is the latest line of the trace, or the zero value.
func (a *App) Screen() Screen {
	if screens := a.Screens(); len(screens) > 0 {
		return screens[len(screens)-1]
	}
	return Screen{}
}

// Forget drops all lines but the latest, so that a long run stays small.
func (a *App) Forget() { a.screens = slices.Clone(a.screens[max(0, len(a.screens)-1):]) }

// Wait waits until the latest screen meets a condition.
func (a *App) Wait(what string, holds func(Screen) bool) (screen Screen, err error) {
	err = a.until(what, func() bool {
		screen = a.Screen()
		return screen.Scene != "" && holds(screen)
	})
	return screen, err
}

// Find waits for a line, from an index of Screens on, that meets a condition,
// and returns its index. Unlike Wait, it cannot miss a screen that soon passes.
func (a *App) Find(from int, what string, holds func(Screen) bool) (index int, err error) {
	index = from
	err = a.until(what, func() bool {
		for screens := a.Screens(); index < len(screens); index++ {
			if holds(screens[index]) {
				return true
			}
		}
		return false
	})
	return index, err
}

func (a *App) until(what string, holds func() bool) error {
	held := false
	err := Until(what, func() bool {
		ended := a.Ended()
		held = holds()
		return held || ended || a.err != nil
	})
	switch {
	case a.err != nil:
		return a.err
	case held:
		return nil
	case err == nil:
		err = fmt.Errorf("the program ended while we waited for %s", what)
	}
	return fmt.Errorf("%w\nlast screen: %v\nstandard error: %s", err, a.Screen(), a.Stderr())
}

// Click waits until a node is offered and the window has stopped moving, and clicks it.
// Wait for its effect before the next: of two clicks in one frame, the program sees only the last.
func (a *App) Click(id string) error {
	at, err := a.Locate(id)
	if err != nil {
		return err
	}
	return a.desk.ClickAt(at)
}

// Locate waits until a node is offered and the window has stopped moving, and
// returns the node's middle on the desk.
func (a *App) Locate(id string) (at image.Point, err error) {
	steady := 0
	_, err = a.Wait(id+" to be offered", func(s Screen) bool {
		window, err := a.Bounds()
		before := at
		at = window.Min.Add(s.Node(id).Middle())
		steady++
		if err != nil || !s.Offers(id) || at != before || !at.In(window) {
			steady = 0
		}
		return steady > 0
	})
	return at, err
}
