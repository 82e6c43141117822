package shelf

import (
	"bytes"
	"image"
	"image/png"
	"sync"

	"parlour/assets"
	"parlour/engine/formats/pictures"
	"parlour/engine/locale"
)

const drawingsDir = "CardImages"

var (
	drawings      sync.Map
	drawingsTitle = locale.NewMessage("shelf.drawings")
)

// Drawing is a built-in picture. They are small, so it is decoded there and then.
func Drawing(name string) image.Image {
	if known, ok := drawings.Load(name); ok {
		return known.(image.Image)
	}
	data, _ := assets.Content.ReadFile(drawingsDir + "/" + name + ".png")
	drawing, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil // It is painted as an empty tint.
	}
	known, _ := drawings.LoadOrStore(name, drawing)
	return known.(image.Image)
}

func builtInDeck() *Deck {
	deck := &Deck{Title: drawingsTitle}
	files, _ := assets.Content.ReadDir(drawingsDir) // It is built in.
	for _, file := range files {
		deck.Pictures = append(deck.Pictures, &Picture{Picture: pictures.Picture{File: file.Name()}, drawing: stem(file.Name())})
	}
	return deck
}
