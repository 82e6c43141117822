package pixels

import (
	"image"
	"sync"

	"parlour/engine/drawings"
	"parlour/engine/emoji"
)

var (
	knownDrawings sync.Map
	recentEmoji   recentPictures
)

// Drawing returns a built-in picture that decorates a screen. It returns nil while the browser is still
// fetching the picture, since waiting would block the game.
func Drawing(name string) image.Image {
	if drawings.IsLoading(name) {
		return nil
	}
	return awaitDrawing(name)
}

// awaitDrawing returns a built-in picture, and waits for it if necessary, because a card must not be blank.
// Drawings are small, so it does not use a background worker.
func awaitDrawing(name string) image.Image {
	if emoji.Exists(name) {
		return recentEmoji.get(name, drawings.Image)
	}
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
