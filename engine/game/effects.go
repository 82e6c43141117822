package game

import (
	"parlour/engine/cards"
	"parlour/engine/records/progress"
	"parlour/engine/sound"
	"parlour/engine/ui"
	"parlour/engine/voice"
)

// Effect is something that a move asks the session to do. It is one of the types in this file.
type Effect any

// Sound plays yes.wav or no.wav.
type Sound sound.Name

// Say tells a screen reader what has happened.
type Say string

// Toast shows a sentence for a moment.
type Toast string

// Speak speaks a word if speech is on. With Always, it does so whatever that setting is.
type Speak struct {
	Word   voice.Utterance
	Always bool
	// PlaysRecording has the word's recording played even if speech is off.
	PlaysRecording bool
	// Whole has it played to its end, as a song is. It too does not depend on speech.
	Whole bool
}

// Celebrate throws confetti.
type Celebrate struct{}

// Timer sends a move after so many ticks, in place of any timer that is running.
type Timer struct {
	Ticks int
	Move  Move
}

// Answer records an answer in the player's progress.
type Answer struct {
	Card         cards.Card
	Asked, Shown cards.Side
	// Change may be called more than once, and must have no other effect.
	Change func(progress.Card) progress.Card
}

// NeedPictures names the pictures that are in play. They are decoded in the
// background, and each that fails comes back as a PictureFailed.
type NeedPictures []*cards.Picture

// FitWindow gives the size that a desktop window should have, within the room on the screen.
type FitWindow func(roomWidth, roomHeight int) (width, height int)

// NewScreen closes every dialog, and lets the focus start afresh.
type NewScreen struct{}

// Focus moves the focus to the node with this ID.
type Focus string

// Dialog opens a dialog over the game.
type Dialog func(s *ui.Screen, view View)

// CloseDialog closes the top dialog.
type CloseDialog struct{}

// Text opens a dialog with a text that had no room where it stood.
type Text struct{ ID, Title, Text string }

// Prompt opens a dialog that asks for a line of text.
type Prompt ui.Prompt

// Pick opens a dialog that picks one of some options.
type Pick struct {
	ID, Title string
	Options   []ui.Option
	Current   string
	Picked    func(id string)
}

// ShowOpening opens the opening screen over the game.
type ShowOpening struct{}

// ShowClosing opens the closing dialog of a game that is over. If that tells the
// player's place, it first gives the score a moment to reach the disk.
type ShowClosing struct{ TellsPlace bool }
