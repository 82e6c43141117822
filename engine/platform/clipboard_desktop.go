//go:build !js

package platform

import (
	"slices"
	"sync"
	"testing/fstest"
	"time"

	"parlour/engine/input"
)

// pasteTimeout is how long the program that holds the clipboard's text may take to hand it over.
const pasteTimeout = 2 * time.Second

// clipboardAccess reads and writes the system's clipboard. All of it may block.
type clipboardAccess struct {
	read  func() (string, error)
	write func(string) error

	paths   func() []string // of copied files
	picture func() []byte   // a file in any format
}

// paste is a Drop of copied files or of a copied picture, or else a Paste. Text
// goes before a picture, since a spreadsheet offers its cells as both.
func (a clipboardAccess) paste() input.Event {
	if files := filesAt(a.paths()); files != nil {
		return input.Event{Kind: input.Drop, Files: files}
	}
	text, _ := a.read() // A clipboard with no text in it is no failure.
	if text == "" {
		if picture := a.picture(); len(picture) > 0 { // The format is told by the content, not by the name.
			return input.Event{Kind: input.Drop, Files: fstest.MapFS{"image.png": {Data: picture}}}
		}
	}
	return input.Event{Kind: input.Paste, Text: text}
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

// copy puts a text on the clipboard. Unlike write, it waits and returns any error.
func (c *clipboard) copy(text func() (string, error)) error {
	ready, err := text()
	if err != nil {
		return err
	}
	failure := make(chan error)
	c.queue(func() { failure <- c.access.write(ready) })
	return <-failure
}

// pastes fills each Paste event with the clipboard's text, or turns it into a Drop. Later events
// are held back until then, so that an Enter right after a paste finds the text in the field.
type pastes struct {
	held  []input.Event    // from the first Paste on
	found chan input.Event // nil until the clipboard has been asked
}

// pass takes new events, and returns those that can go on.
func (p *pastes) pass(events []input.Event) (passed []input.Event) {
	p.held = append(p.held, events...)
	select {
	case found := <-p.found:
		p.held[0].Kind, p.held[0].Text, p.held[0].Files = found.Kind, found.Text, found.Files
		passed, p.held, p.found = slices.Clone(p.held[:1]), p.held[1:], nil
	default:
	}
	for len(p.held) > 0 && p.held[0].Kind != input.Paste {
		passed, p.held = append(passed, p.held[0]), p.held[1:]
	}
	return passed
}

// read asks for the text if a Paste waits. It is called when the events before it have acted, since one may be a Copy.
func (p *pastes) read(c *clipboard, wake func()) {
	if len(p.held) == 0 || p.found != nil {
		return
	}
	first := make(chan input.Event, 2) // The first to come counts.
	p.found = first
	answer := func(found input.Event) {
		first <- found
		wake()
	}
	time.AfterFunc(pasteTimeout, func() { answer(input.Event{Kind: input.Paste}) })
	c.queue(func() { answer(c.access.paste()) })
}

// maxPastedBytes is the size of the largest picture that the program reads.
const maxPastedBytes = 64 << 20
