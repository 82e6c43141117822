package publishing

import (
	"io/fs"

	"parlour/engine/cards"
	"parlour/engine/formats"
)

// What a picture takes in the game's zip, roughly.
const (
	largestPhotoBytes = 300_000 // a larger one is shrunk
	drawingBytes      = 10_000
)

// weight is what some sets add to a game.
type weight struct{ photos, recordings, bytes int }

func (w weight) plus(other weight) weight {
	return weight{w.photos + other.photos, w.recordings + other.recordings, w.bytes + other.bytes}
}

// weigh estimates a set without reading its files. It blocks.
func weigh(set cards.Set) weight {
	w := weight{bytes: formats.TextBytes(set) / 2}
	for _, card := range set.Cards {
		if card.Recording != nil {
			w.recordings++
			w.bytes += sizeOf(*card.Recording)
		}
		switch {
		case card.Picture == nil:
		case card.Picture.Drawing != "":
			w.bytes += drawingBytes
		default:
			w.photos++
			w.bytes += min(sizeOf(card.Picture.File), largestPhotoBytes)
		}
	}
	return w
}

// sizeOf is 0 for a file that is gone. Packing tells of that.
func sizeOf(file cards.File) int {
	if file.FS == nil {
		return 0
	}
	info, err := fs.Stat(file.FS, file.Path)
	if err != nil {
		return 0
	}
	return int(info.Size())
}
