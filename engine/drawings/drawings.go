// Package drawings is the built-in pictures, by name: those that are files
// under assets/CardImages, the dots and clock faces that code draws, and the emoji.
package drawings

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"path"
	"strings"
	"sync"

	"parlour/assets"
	"parlour/engine/emoji"
)

const dir = "CardImages"

// InDeck is the names of the pictures in a subfolder, or for "" in the main deck.
func InDeck(deck string) (names []string) {
	for _, file := range assets.DrawingPaths() {
		if path.Dir(file) == path.Join(dir, deck) {
			names = append(names, nameOf(file))
		}
	}
	return names
}

func nameOf(file string) string { return strings.TrimSuffix(path.Base(file), ".png") }

// files is each file's path, by its picture's name.
var files = sync.OnceValue(func() map[string]string {
	paths := map[string]string{}
	for _, file := range assets.DrawingPaths() {
		paths[nameOf(file)] = file
	}
	return paths
})

// generators maps the name of each picture that is drawn by code to the function that draws it.
var generators = sync.OnceValue(func() map[string]func() image.Image {
	draw := map[string]func() image.Image{}
	for count := 1; count <= MaxDots; count++ {
		draw[Dots(count)] = func() image.Image { return drawDots(count) }
	}
	for _, clock := range Clocks() {
		draw[clock.Name()] = clock.draw
	}
	return draw
})

// encoded maps the same names to functions that return the picture as a PNG file. The files are cached, since
// they are small and slow to make.
var encoded = sync.OnceValue(func() map[string]func() ([]byte, error) {
	encode := map[string]func() ([]byte, error){}
	for name, draw := range generators() {
		encode[name] = sync.OnceValues(func() ([]byte, error) {
			var file bytes.Buffer
			err := png.Encode(&file, draw())
			return file.Bytes(), err
		})
	}
	return encode
})

// Exists reports whether a picture has the name.
func Exists(name string) bool {
	return files()[name] != "" || generators()[name] != nil || emoji.Exists(name)
}

// IsLoading reports whether a page is still fetching the picture, so that Image would wait. An emoji is sent for
// by the first call.
func IsLoading(name string) bool {
	if emoji.Exists(name) {
		return !assets.RequestEmoji(name)
	}
	return files()[name] != "" && !assets.HasDrawing(files()[name])
}

// Image decodes or draws a picture. It is nil for an unknown name, and for an emoji that a page cannot fetch.
func Image(name string) image.Image {
	if emoji.Exists(name) {
		picture, _ := Emoji(name)
		return picture
	}
	if draw := generators()[name]; draw != nil {
		return draw()
	}
	data, _ := PNG(name)
	picture, _ := png.Decode(bytes.NewReader(data)) // It fails only for lack of data.
	return picture
}

// PNG is a picture as a file.
func PNG(name string) ([]byte, error) {
	if emoji.Exists(name) {
		return emojiPNG(name)
	}
	if encode := encoded()[name]; encode != nil {
		file, err := encode()
		return bytes.Clone(file), err
	}
	if files()[name] == "" {
		return nil, &fs.PathError{Op: "open", Path: name + ".png", Err: fs.ErrNotExist}
	}
	return assets.Drawing(files()[name])
}
