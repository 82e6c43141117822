package pixels

import (
	"bytes"
	"image"
	"image/png"
	"sync"

	"parlour/assets"
)

var drawings sync.Map

// Drawing is a built-in picture. They are small, so it is decoded there and then.
func Drawing(name string) image.Image {
	if known, ok := drawings.Load(name); ok {
		return known.(image.Image)
	}
	data, _ := assets.Content.ReadFile("CardImages/" + name + ".png")
	drawing, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil // It is painted as an empty tint.
	}
	known, _ := drawings.LoadOrStore(name, drawing)
	return known.(image.Image)
}
