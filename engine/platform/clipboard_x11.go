//go:build !js && !windows && !darwin

package platform

import (
	"errors"
	"io"
	"slices"
	"sync/atomic"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

const (
	longestPaste = 4 << 20 // bytes
	// longestXRequest is a little under what the protocol allows, and far more than a field holds.
	longestXRequest = 250_000
)

var errNoText = errors.New("the clipboard has no text")

// xClipboard speaks X's selection protocol, so that nothing need be installed.
// X keeps no text: the program that copied hands it to each one that pastes.
// The zero value is ready, and connects at its first use.
type xClipboard struct {
	*xWindow // an unseen one, which the protocol's messages are addressed to

	selection, utf8, targets, inPieces xproto.Atom

	copied  atomic.Pointer[string]
	answers chan xproto.Atom // the property that has the text, or the next piece of it
}

func systemClipboard() clipboardAccess {
	x := new(xClipboard)
	return clipboardAccess{x.read, x.write, x.paths, x.picture}
}

func (c *xClipboard) connect() error {
	if c.xWindow != nil {
		return nil
	}
	xgb.Logger.SetOutput(io.Discard)
	x, err := xgb.NewConn()
	if err != nil {
		return err
	}
	w := &xWindow{x: x, root: xproto.Setup(x).DefaultScreen(x).Root}
	w.id, err = xproto.NewWindowId(x)
	if err == nil {
		err = xproto.CreateWindowChecked(x, 0, w.id, w.root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0,
			xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange}).Check()
	}
	if err != nil {
		x.Close()
		return err
	}
	c.xWindow, c.answers = w, make(chan xproto.Atom, 16)
	c.selection = w.atom("CLIPBOARD")
	c.utf8 = w.atom("UTF8_STRING")
	c.targets = w.atom("TARGETS")
	c.inPieces = w.atom("INCR")
	go c.listen()
	return nil
}

func (c *xClipboard) listen() {
	answer := func(property xproto.Atom) {
		select {
		case c.answers <- property:
		default: // Nobody waits for it.
		}
	}
	for {
		event, err := c.x.WaitForEvent()
		switch event := event.(type) {
		case nil:
			if err == nil {
				return
			}
		case xproto.SelectionRequestEvent:
			c.handOver(event)
		case xproto.SelectionNotifyEvent:
			answer(event.Property)
		case xproto.PropertyNotifyEvent:
			if event.State == xproto.PropertyNewValue {
				answer(event.Atom)
			}
		}
	}
}

func (c *xClipboard) write(text string) error {
	if err := c.connect(); err != nil {
		return err
	}
	c.copied.Store(&text)
	return xproto.SetSelectionOwnerChecked(c.x, c.id, c.selection, xproto.TimeCurrentTime).Check()
}

// handOver answers a program that pastes.
func (c *xClipboard) handOver(asked xproto.SelectionRequestEvent) {
	reply := xproto.SelectionNotifyEvent{
		Time:      asked.Time,
		Requestor: asked.Requestor,
		Selection: asked.Selection,
		Target:    asked.Target,
		Property:  asked.Property,
	}
	setProperty := func(kind xproto.Atom, bits byte, count uint32, data []byte) {
		xproto.ChangeProperty(c.x, xproto.PropModeReplace, asked.Requestor, asked.Property, kind, bits, count, data)
	}
	switch text := c.copied.Load(); {
	case asked.Target == c.targets:
		offered := make([]byte, 8)
		xgb.Put32(offered, uint32(c.targets))
		xgb.Put32(offered[4:], uint32(c.utf8))
		setProperty(xproto.AtomAtom, 32, 2, offered)
	case asked.Target == c.utf8 && text != nil && len(*text) <= longestXRequest:
		setProperty(c.utf8, 8, uint32(len(*text)), []byte(*text))
	default:
		reply.Property = xproto.AtomNone
	}
	xproto.SendEvent(c.x, false, asked.Requestor, 0, string(reply.Bytes()))
}

func (c *xClipboard) read() (string, error) {
	if err := c.connect(); err != nil {
		return "", err
	}
	offered := c.offered()
	if len(offered) > 0 && !slices.Contains(offered, c.utf8) && !slices.Contains(offered, xproto.AtomString) {
		return "", errNoText // Some owners would answer with their picture.
	}
	text, err := c.fetch(c.utf8, longestPaste)
	return string(text), err
}

func (c *xClipboard) paths() []string {
	return localPaths(lines(string(c.firstOf(longestPaste, "text/uri-list"))))
}

func (c *xClipboard) picture() []byte {
	return c.firstOf(maxPastedBytes, "image/png", "image/jpeg", "image/webp", "image/gif", "image/bmp", "image/tiff")
}

// offered is the formats that the owner has.
func (c *xClipboard) offered() (targets []xproto.Atom) {
	list, _ := c.fetch(c.targets, longestPaste) // With no answer, there are none.
	for ; len(list) >= 4; list = list[4:] {
		targets = append(targets, xproto.Atom(xgb.Get32(list)))
	}
	return targets
}

// firstOf is the clipboard in the first of the formats that it has, or nil.
func (c *xClipboard) firstOf(longest int, formats ...string) []byte {
	if c.connect() != nil {
		return nil
	}
	offered := c.offered()
	for _, format := range formats {
		if target := c.atom(format); slices.Contains(offered, target) {
			data, _ := c.fetch(target, longest) // After an error, data is nil.
			return data
		}
	}
	return nil
}

func (c *xClipboard) fetch(target xproto.Atom, longest int) ([]byte, error) {
	for len(c.answers) > 0 {
		<-c.answers
	}
	xproto.ConvertSelection(c.x, c.id, c.selection, target, c.selection, xproto.TimeCurrentTime)
	deadline := time.After(pasteTimeout)
	piece, err := c.nextPiece(deadline, longest)
	if err != nil {
		return nil, err
	}
	if piece.Type != c.inPieces {
		return piece.Value, nil
	}
	var data []byte
	for len(data) <= longest {
		piece, err = c.nextPiece(deadline, longest)
		if err != nil {
			return nil, err
		} else if len(piece.Value) == 0 {
			return data, nil
		}
		data = append(data, piece.Value...)
	}
	return nil, errNoText
}

// nextPiece waits for the clipboard's owner to set a property on our window, and reads it.
// Reading also deletes the property, which tells the owner to send the next piece.
func (c *xClipboard) nextPiece(deadline <-chan time.Time, longest int) (*xproto.GetPropertyReply, error) {
	for {
		select {
		case <-deadline:
			return nil, errNoText
		case property := <-c.answers:
			if property == xproto.AtomNone {
				return nil, errNoText
			}
			piece, err := xproto.GetProperty(c.x, true, c.id, property, xproto.AtomAny, 0, uint32(longest/4)).Reply()
			if err != nil || piece == nil || piece.BytesAfter > 0 {
				return nil, errNoText
			}
			if piece.Type != xproto.AtomNone { // The first is announced twice.
				return piece, nil
			}
		}
	}
}
