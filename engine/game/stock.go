package game

import (
	"errors"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/ui"
	"parlour/engine/voice"
)

// The errors of Definition.Restore.
var (
	// ErrDamaged means that no play could have led to the saved state. It is set aside.
	ErrDamaged = errors.New("the saved game makes no sense")
	// ErrUnreachable means that its words or pictures cannot be found now. It is kept.
	ErrUnreachable = errors.New("the saved game's cards cannot be found")
)

// Source is what a game is prepared or restored from.
type Source struct {
	// Set is nil only for a saved game, whose set may be gone.
	Set *catalog.Set
	// ReadMainSet reads the main list, or the main deck, in place of a set that is gone.
	ReadMainSet func() *catalog.Set
	Language    locale.Language
	// Settings is a copy, which is safe to read off the game loop.
	Settings *prefs.Prefs
	// FitsSet asks the game to adapt its options to a small set. Otherwise it should object.
	FitsSet  bool
	Notebook *Notebook
}

// Stock is a set that is ready to be dealt from.
type Stock interface {
	// Sides tells which sides of the cards are played.
	Sides() Sides
	// Controls describes the game's own part of the opening screen.
	Controls(s *ui.Screen, form Form) Controls
	// Objection says why no game can be dealt with the present options, or is "".
	Objection(table Table) string
	// Deal makes a new game. It is called only if there is no objection.
	Deal(table Table) State
}

// Sides is the two sides of a set that a game plays. The opening screen lets the player change them.
type Sides struct {
	Asked, Shown cards.Side
	// OnlyAsked is for a game that always shows the pictures, and OnlyTexts for one that never does.
	OnlyAsked, OnlyTexts bool
}

// Form is the opening screen, as a game's controls see it. Its Table has those who are about to play.
type Form interface {
	Table
	// Show opens a dialog, or says something.
	Show(Effect)
	// Reload prepares the set again, after a change to a setting that Prepare reads.
	Reload()
	// StartWith starts a game with cards of the game's own, and with at least so many seats.
	StartWith(stock Stock, leastSeats int)
}

// Controls is a game's own part of the opening screen.
type Controls struct {
	// Rows stand below the sets.
	Rows []ui.Row
	// Choices stand along the bottom, and More after the choice of sides.
	Choices, More []ui.QuietButton
	// Typed is the choices that lead to typing, which a public screen does not allow.
	Typed []ui.QuietButton
	// Spoken is a word that the game needs a voice for. If it would not be heard, the screen says why.
	Spoken voice.Utterance
}
