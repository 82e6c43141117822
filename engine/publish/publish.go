// Package publish writes a game for a browser: as a web site, as one file or as a course package.
//
// It compiles nothing. It starts from an edition, which is the stock site that tools/dist has built.
package publish

import (
	"context"
	"fmt"
	"io"
	"io/fs"

	"parlour/engine/locale"
)

// A Form is what a game is published as. Its value is the word that -as takes.
type Form string

// The forms.
const (
	Site  Form = "site"  // a zip of a site, to unpack on a web host
	File  Form = "file"  // one HTML file
	Scorm Form = "scorm" // a SCORM 1.2 package
)

// Forms is every form.
var Forms = []Form{Site, File, Scorm}

// Extension is how the name of a file of this form ends.
func (f Form) Extension() string {
	if f == File {
		return ".html"
	}
	return ".zip"
}

// Game is what a published Parlour opens with. The zero value gives the stock Parlour.
type Game struct {
	Title    string
	Language string   // the title's, as a code such as "sv"
	Zip      []byte   // a game folder as "parlour pack" writes it
	Emoji    []string // the pictures that its cards need
	Homework string   // a link's fragment to open with
	// Warn is told if something that the game can do without was left out. It may be nil.
	Warn func(error)
}

// ErrNoEdition is the failure of a program that was built without the web edition. It says how to get one.
var ErrNoEdition error = locale.NewMessage("edition.none")

// writers has the function that writes each form.
var writers = map[Form]func(context.Context, io.Writer, *Edition, Game) error{
	Site:  writeSite,
	Scorm: writeScorm,
	File:  writeFile,
}

// Write writes a game in one form. The edition may be nil. Reading it may wait for the network.
func Write(ctx context.Context, w io.Writer, form Form, edition fs.FS, game Game) error {
	write := writers[form]
	if write == nil {
		return fmt.Errorf("a game cannot be published as %q", form)
	}
	opened, err := Open(edition)
	if err != nil {
		return err
	}
	return write(ctx, w, opened, game)
}
