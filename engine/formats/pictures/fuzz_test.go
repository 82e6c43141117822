package pictures

import (
	"encoding/binary"
	"errors"
	"slices"
	"testing"

	"parlour/engine/formats/pictures/picturetest"
	"parlour/engine/problem"
)

// FuzzPicture covers the headers, EXIF, BMP and WebP frames, and file names.
func FuzzPicture(f *testing.F) {
	all := everyFormat(f)
	for name, data := range all {
		f.Add(name, data)
	}
	f.Add("01. fox (2).jpg!Large.jpg", picturetest.WithEXIF(all["plain.jpg"], 6))
	f.Add("IMG_0001.png", picturetest.WithEXIF(all["plain.png"], 3))
	withEXIF := slices.Concat(
		all["animated.webp"],
		[]byte("EXIF\x40\x00\x00\x00"),
		picturetest.EXIF(binary.BigEndian, 8),
	)
	withEXIF[20] |= 1 << 3
	f.Add("a.webp", withEXIF)
	f.Fuzz(func(t *testing.T, name string, data []byte) {
		deck := []Picture{{Name: nameOf(name)}}
		dropNumbering(deck)
		deck[0].IsWord()
		if deck[0].Name == "" {
			t.Errorf("%q gives no name", name)
		}
		// Our own parsers are called directly, since readHeader would hide their panics.
		file := inMemory(data)
		_, _ = readJPEGHeader(file)
		for _, o := range []orientation{exifOrientation(file), pngOrientation(file), webpOrientation(file)} {
			if o < 0 || o > 8 {
				t.Errorf("orientation = %d", o)
			}
		}
		h, err := readHeader(file, name)
		if err != nil || h.width*h.height > 1<<18 {
			return
		}
		if h.format.extension == "bmp" || h.format.extension == "webp" {
			_, _ = h.format.decode(file.fromStart())
		}
		picture := readOne(t, data)
		card, err := picture.Decode()
		if err != nil {
			if !errors.As(err, new(problem.Problem)) {
				t.Errorf("%v names no file", err)
			}
			return
		}
		size := card.Bounds().Size()
		isSmall := max(picture.Width, picture.Height) <= CardSize
		if card.Bounds().Empty() || max(size.X, size.Y) > CardSize ||
			isSmall && (size.X != picture.Width || size.Y != picture.Height) {
			t.Errorf("a picture of %d × %d gave a card of %v", picture.Width, picture.Height, size)
		}
	})
}
