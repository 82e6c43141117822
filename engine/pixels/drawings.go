package pixels

import (
	"image"
	"sync"

	"parlour/engine/drawings"
)

var knownDrawings sync.Map

// Drawing is a built-in picture. They are small, so it is decoded or drawn there and then.
func Drawing(name string) image.Image {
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
