package paint

import (
	"image"
	"image/color"
	"image/draw"
	"testing"
)

// striped has edges that are not of one colour, as a photo's are not.
func striped(w, h int) *image.RGBA {
	photo := image.NewRGBA(image.Rect(0, 0, w, h))
	draw.Draw(photo, photo.Rect, image.NewUniform(color.RGBA{200, 0, 0, 255}), image.Point{}, draw.Src)
	draw.Draw(photo, image.Rect(0, h/2, w, h), image.NewUniform(color.RGBA{0, 120, 0, 255}), image.Point{}, draw.Src)
	return photo
}

func TestAPhotoFillsItsCardOrIsWholeOnACalmGround(t *testing.T) {
	top := func(picture image.Image) color.RGBA {
		return pictureSpec{picture: picture, w: 100, h: 100}.render().At(50, 1).(color.RGBA)
	}
	if got := top(striped(300, 200)); got != (color.RGBA{200, 0, 0, 255}) {
		t.Errorf("a camera's photo has %v at its top", got)
	}
	if got := top(striped(600, 200)); got.G < 150 || got.B > got.R {
		t.Errorf("a panorama lies on %v", got)
	}
	object := image.NewRGBA(image.Rect(0, 0, 300, 200))
	draw.Draw(object, object.Rect, image.Black, image.Point{}, draw.Src)
	draw.Draw(object, object.Rect.Inset(10), image.White, image.Point{}, draw.Src)
	card := (pictureSpec{picture: object, w: 100, h: 100}).render()
	if card.At(1, 50) != top(object) || top(object) != (color.RGBA{A: 255}) {
		t.Errorf("an object on black is cropped, or lies on %v", top(object))
	}
}
