//go:build !js

package platform

import (
	"slices"
	"sync"
	"time"

	"parlour/engine/input"
)

// pastePatience is how long the program that holds the clipboard's text may take to hand it over.
const pastePatience = 2 * time.Second

// clipboardAccess reads and writes the system's clipboard. Both may block.
type clipboardAccess struct {
	read  func() (string, error)
	write func(string) error
}

// clipboard does its work off the loop, in the order that it was asked for.
type clipboard struct {
	access clipboardAccess

	mu   sync.Mutex
	done chan struct{} // closed when the latest work is
}

func (c *clipboard) queue(work func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	before, done := c.done, make(chan struct{})
	c.done = done
	go func() {
		if before != nil {
			<-before
		}
		work()
		close(done)
	}()
}

// write ignores a failure, which is a display that has gone away.
func (c *clipboard) write(text string) { c.queue(func() { _ = c.access.write(text) }) }

// copy waits to hear how it went.
func (c *clipboard) copy(text func() (string, error)) error {
	ready, err := text()
	if err != nil {
		return err
	}
	failure := make(chan error)
	c.queue(func() { failure <- c.access.write(ready) })
	return <-failure
}

// pastes gives each Paste its text, and holds back the events after it until
// then. So an Enter that follows at once finds the text in the field.
type pastes struct {
	held []input.Event // from the first Paste on
	text chan string   // nil until the clipboard has been asked
}

// pass takes new events, and returns those that can go on.
func (p *pastes) pass(events []input.Event) (passed []input.Event) {
	p.held = append(p.held, events...)
	select {
	case text := <-p.text:
		p.held[0].Text = text
		passed, p.held, p.text = slices.Clone(p.held[:1]), p.held[1:], nil
	default:
	}
	for len(p.held) > 0 && p.held[0].Kind != input.Paste {
		passed, p.held = append(passed, p.held[0]), p.held[1:]
	}
	return passed
}

// read asks for the text if a Paste waits. It is called when the events before it have acted, since one may be a Copy.
func (p *pastes) read(c *clipboard, wake func()) {
	if len(p.held) == 0 || p.text != nil {
		return
	}
	text := make(chan string, 2) // The first to come counts.
	p.text = text
	answer := func(found string) {
		text <- found
		wake()
	}
	time.AfterFunc(pastePatience, func() { answer("") })
	c.queue(func() {
		found, _ := c.access.read() // A clipboard with no text in it is no failure.
		answer(found)
	})
}
