package ui

import (
	"image"
	"image/color"
)

// LazyPicture is a picture that does not hold its pixels. Layout and the painter's cache of textures can keep it
// for as long as they like, since the pixels are only needed to make a new texture.
type LazyPicture struct {
	load   func() image.Image
	bounds image.Rectangle
	isPale bool
}

// NewLazyPicture returns a stand-in for the pixels. The function load gives the same pixels again, or nil.
func NewLazyPicture(pixels image.Image, load func() image.Image) *LazyPicture {
	return &LazyPicture{load: load, bounds: pixels.Bounds(), isPale: isPale(pixels)}
}

// Bounds implements image.Image.
func (p *LazyPicture) Bounds() image.Rectangle { return p.bounds }

// ColorModel implements image.Image.
func (p *LazyPicture) ColorModel() color.Model { return color.RGBA64Model }

// At implements image.Image. It is slow, so a caller that reads many pixels should use PixelsOf.
func (p *LazyPicture) At(x, y int) color.Color { return p.ColorModel().Convert(PixelsOf(p).At(x, y)) }

// PixelsOf loads a LazyPicture, and returns any other picture as it is. One that cannot be loaded is transparent.
func PixelsOf(picture image.Image) image.Image {
	lazy, isLazy := picture.(*LazyPicture)
	if !isLazy {
		return picture
	}
	if pixels := lazy.load(); pixels != nil {
		return pixels
	}
	return image.NewRGBA(lazy.bounds)
}
