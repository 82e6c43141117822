package words

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
)

// These are far beyond any real file, and keep a damaged one from using up memory.
const (
	maxDepth      = 100
	maxAttributes = 1000
	maxTokenBytes = 1 << 20 // a tag, or the text between two
)

var errTooLarge = errors.New("an element is too large, or nested too deeply")

// tokenLimit fails once more is read than is left for one token.
type tokenLimit struct {
	io.Reader
	left int
}

func (r *tokenLimit) Read(p []byte) (int, error) {
	if r.left <= 0 {
		return 0, errTooLarge
	}
	n, err := r.Reader.Read(p)
	r.left -= n
	return n, err
}

// element is an XML element that is being read.
type element struct {
	name       string
	attributes []xml.Attr
	line       int
	text       []byte // its own, without that of its children
	gathered   []byte // what a reader has kept of its children
	cells      int    // in gathered, if it is a row
	span       int    // how many columns it fills, if it is a cell
}

func (e element) attribute(name string) string {
	for _, a := range e.attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// elementPath is the open elements, from the outermost to the innermost.
type elementPath []element

// up returns the element the given number of levels above the innermost one.
func (t elementPath) up(steps int) element { return t[len(t)-1-steps] }

// endsWith reports whether the innermost elements have these names.
func (t elementPath) endsWith(names ...string) bool {
	return len(t) >= len(names) &&
		slices.EqualFunc(t[len(t)-len(names):], names, func(e element, name string) bool { return e.name == name })
}

// inside is the nearest element of this name around the innermost, or nil.
func (t elementPath) inside(name string) *element {
	for i := len(t) - 2; i >= 0; i-- {
		if t[i].name == name {
			return &t[i]
		}
	}
	return nil
}

// gather adds text to the nearest element of this name, if there is one.
func (t elementPath) gather(name, text string) bool {
	e := t.inside(name)
	if e != nil {
		e.gathered = append(e.gathered, text...)
	}
	return e != nil
}

// gatherCell is gather for a row, which keeps no more cells than a table has columns.
func (t elementPath) gatherCell(row, text string) {
	if e := t.inside(row); e != nil && e.cells < maxColumns {
		e.gathered = append(e.gathered, text...)
		e.cells++
	}
}

// walk calls visit at the end of each element, with the number of bytes read.
// It gives the line where it stopped. Unlike xml.Unmarshal, it holds only one
// branch in memory at a time.
func walk(source io.Reader, visit func(open elementPath, done int) error) (line int, err error) {
	limit := &tokenLimit{Reader: source}
	decoder := xml.NewDecoder(limit)
	decoder.Strict = false // People type a bare & when they edit a file by hand.
	decoder.Entity = xml.HTMLEntity
	// The source is UTF-8 by now, whatever it says of itself.
	decoder.CharsetReader = func(_ string, source io.Reader) (io.Reader, error) { return source, nil }
	var open elementPath
	for err == nil {
		var token xml.Token
		limit.left = maxTokenBytes
		token, err = decoder.Token()
		line, _ = decoder.InputPos()
		switch token := token.(type) {
		case xml.StartElement:
			open = append(open, element{name: token.Name.Local, attributes: token.Attr, line: line})
			if len(open) > maxDepth || len(token.Attr) > maxAttributes {
				err = errTooLarge
			}
		case xml.CharData:
			if len(open) > 0 {
				open[len(open)-1].text = append(open[len(open)-1].text, token...)
			}
		case xml.EndElement:
			err = visit(open, int(decoder.InputOffset()))
			open = open[:len(open)-1]
		}
	}
	if errors.Is(err, io.EOF) {
		return line, nil
	}
	return line, err
}

// content is the innermost element's text.
func (t elementPath) content() string { return strings.TrimSpace(string(t.up(0).text)) }
