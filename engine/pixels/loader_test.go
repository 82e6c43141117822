package pixels

import (
	"bytes"
	"image"
	"image/jpeg"
	"testing"
	"testing/fstest"

	"parlour/engine/cards"
	"parlour/engine/formats/pictures"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

func TestSharpPixelsFollowTheOrdinaryAndAreFreedFirst(t *testing.T) {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 4000, 400)), nil); err != nil {
		t.Fatal(err)
	}
	photo := new(cards.Picture)
	photo.Key = "a"
	photo.FS = fstest.MapFS{"a.jpg": {Data: file.Bytes()}}
	photo.Path = "a.jpg"
	var work func() func()
	l := NewLoader(pictures.Picture.Decode, func(next func() func()) { work = next })
	expect := func(got image.Image, width int) {
		t.Helper()
		if got == nil || got.Bounds().Dx() != width {
			t.Fatalf("the picture is not %d wide", width)
		}
	}
	var now tick.Moment
	l.Sharp(photo)
	work()()
	expect(l.Sharp(photo), 500)
	work()()
	l.Tick(now, new(ui.Screen))
	expect(l.Sharp(photo), pictures.SharpSize)
	l.Tick(now, new(ui.Screen))
	expect(l.Get(photo), 500)
	l.Tick(now, new(ui.Screen))
	expect(l.Sharp(photo), 500)
}
