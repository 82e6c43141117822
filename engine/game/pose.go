package game

import (
	"image"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/prefs"
	"parlour/engine/tick"
)

// Pose is a moment in a game's miniature.
type Pose struct {
	Move  int         // how many moves into a round
	Moved tick.Moment // when the last move was made
	Round int         // a later round shows other cards
	Prefs *prefs.Prefs

	// IsOwn is true if the game is played with another set than the built-in one.
	// Set then has a few of its cards, or is nil while they are being read.
	IsOwn  bool
	Set    *catalog.Set
	Pixels func(*cards.Picture) image.Image
}
