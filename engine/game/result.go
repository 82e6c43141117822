package game

import (
	"parlour/engine/cards"
	"parlour/engine/ui"
)

// Result is how a game stands.
type Result struct {
	Over bool
	// Score is what enters the high scores if the game ends now. It is nil if nothing does.
	Score *Score
	// Winners lists the seats that lead. There are several in a tie.
	Winners []int
	// Finished is for a run of several games: how many of them have been played to their end.
	Finished int
}

// Score is a single player's entry in the high scores.
type Score struct {
	Table  string // for a game that has several, such as "4x4"
	Value  int    // what it is ranked by
	Rounds int    // at least 1, and higher at each later stage of the same game
}

// Place is where a game's score stands in its table, counted from 1.
type Place struct{ Number, Of int }

// Closing is the game's part of the closing dialog.
type Closing struct {
	ID, Title, Message string
	// Spoken is what a screen reader is told.
	Spoken string
	// Question follows the message, and Fact stands above it. Either may be "".
	Question, Fact string
	// Again is the label of the button that plays again.
	Again string
	// Next, if it is given, is the game that this button leads on to.
	Next func() State
	// Missed lists the cards that are worth practising.
	Missed []cards.ID
	// LeadsToScores adds a button for the high scores.
	LeadsToScores bool
	// Layout replaces the usual dialog. Tally is the wins so far, or "".
	Layout func(s *ui.Screen, view View, tally string, buttons []ui.Button)
}
