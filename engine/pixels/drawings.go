package pixels

import (
	"image"
	"sync"

	"parlour/engine/drawings"
	"parlour/engine/ui"
)

var (
	knownDrawings  sync.Map // a *ui.LazyPicture for each name, since all their pixels would take 200 MB
	recentDrawings recentPictures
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
	if known, ok := knownDrawings.Load(name); ok {
		return known.(image.Image)
	}
	load := func() image.Image { return recentDrawings.get(name, drawings.Image) }
	drawing := load()
	if drawing == nil {
		return nil // It is painted as an empty tint.
	}
	known, _ := knownDrawings.LoadOrStore(name, ui.NewLazyPicture(drawing, load))
	return known.(image.Image)
}
