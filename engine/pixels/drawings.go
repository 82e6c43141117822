package pixels

import (
	"image"
	"sync"

	"parlour/engine/drawings"
)

var knownDrawings sync.Map

// Drawing is a built-in picture that adorns a screen. It is nil while a page
// is fetching it, since to wait for it would stop the game.
func Drawing(name string) image.Image {
	if drawings.IsOnItsWay(name) {
		return nil
	}
	return awaitDrawing(name)
}

// awaitDrawing is for a card, which must not be blank. Drawings are small, so it is decoded or drawn there and then.
func awaitDrawing(name string) image.Image {
	if known, ok := knownDrawings.Load(name); ok {
		return known.(image.Image)
	}
	drawing := drawings.Image(name)
	if drawing == nil {
		return nil // It is painted as an empty tint.
	}
	known, _ := knownDrawings.LoadOrStore(name, drawing)
	return known.(image.Image)
}
