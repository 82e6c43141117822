package game

import (
	"parlour/engine/cards"
	"parlour/engine/ui"
	"parlour/engine/widget"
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
	// EarnsSticker is true if the game, should it end now, earns each named player a sticker.
	EarnsSticker bool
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
	ID, Title string
	// Message tells the result in a sentence, and Plates show it. Without plates the sentence is shown.
	Message string
	Plates  []widget.Plate
	// Spoken is what a screen reader is told.
	Spoken string
	// Note stands below the result, and Fact above it. Either may be "".
	Note, Fact string
	// Again is the label of the button that plays again.
	Again string
	// Next, if it is given, is the game that this button leads on to.
	Next func() State
	// Missed lists the cards that are worth practising.
	Missed []cards.ID
	// LeadsToScores adds a button for the high scores.
	LeadsToScores bool
	// Layout replaces the usual dialog. It is given the result and the buttons, to place as it likes.
	Layout func(s *ui.Screen, view View, result ResultBlock, buttons []ui.Button)
}

// ResultBlock shows a result and the wins so far, within a height if it can.
type ResultBlock func(maxHeight float64) ui.Block

// PlateOf shows a seat with a number. Gentle play leaves the number out.
func PlateOf(table Table, seat int, number, unit string) widget.Plate {
	player := table.Seats()[seat]
	if table.Gentle() {
		return widget.Plate{Picture: player.Picture, Name: player.Name}
	}
	return widget.Plate{Picture: player.Picture, Name: player.Name, Number: number, Unit: unit}
}
