// Package input is what players do, as plain data. Mouse, touch, keyboard,
// gamepad and screen reader all become the same few events.
package input

import (
	"io/fs"
	"time"
)

// Kind is what happened.
type Kind int

// The kinds of event.
const (
	// The pointer, at X and Y.
	Move Kind = iota
	Down
	Up

	// Char is a typed character, in Text.
	Char

	// Keys and gamepad buttons, by what they mean.
	Confirm // Enter, or the gamepad's A
	Space
	Back
	Erase
	North
	South
	West
	East
	Next
	Previous
	PageUp
	PageDown
	Home
	End
	Delete
	SelectAll
	Cut
	Copy
	Paste // the clipboard's Text
	Undo
	Redo
	Menu // F10, or the gamepad's Start
	Fullscreen
	Operator // Ctrl+Shift+O
	OtherKey // any other key, which only shows that the player is not idle

	// From the elements of a web page, for the node with that ID.
	Focus
	Press
	SetText // the field's whole Text, and its Selection

	// From the browser.
	Leave          // the browser's Back button
	FullscreenLost // it has left fullscreen, or refused it

	// Activated says that the window has got the focus, or has come into view. It is nothing that a player did in it.
	Activated
	// Refresh says that something which the screen shows has changed, such as a picture that has arrived.
	Refresh

	// Drop brings Files.
	Drop
)

// Event is one thing that a player did.
type Event struct {
	Kind Kind
	// At is when it happened, measured from any fixed moment. Ticks cannot be used for this, since they stop while
	// nothing moves.
	At    time.Duration
	X, Y  float64 // in window pixels; negative when the pointer has left
	Text  string
	ID    string
	Files fs.FS

	Selection *Selection // nil puts the caret at the end
	Extend    bool       // Shift is held, so the caret selects as it moves
	ByWord    bool       // Ctrl is held, or Option on a Mac, so a key moves or erases by a word
	Gamepad   bool       // its arrows move the focus even out of a field
	Repeat    bool       // the key is only being held down
}

// Selection is a stretch of a text, counted in runes. The caret is the end that moves.
type Selection struct{ Anchor, Caret int }

// Pointer reports whether the event comes from a mouse or a finger.
func (e Event) Pointer() bool { return e.Kind <= Up }
