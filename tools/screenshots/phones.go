package main

import (
	"errors"
	"image"
	"image/color"
	"image/draw"
	"math"
)

const bezel, gap, screenRadius = 10, 32, 14

var casing = image.NewUniform(color.RGBA{0x0c, 0x0d, 0x10, 0xff})

// phones is three screens side by side, on a clear background, so that they suit a dark page too.
func (d *driver) phones() (image.Image, error) {
	menu, menuErr := d.menu(phone)
	hangman, hangmanErr := d.hangman(phone)
	memory, memoryErr := d.memory(phone, 5, 4)
	if err := errors.Join(menuErr, hangmanErr, memoryErr); err != nil {
		return nil, err
	}
	screens := []image.Image{menu, hangman, memory}
	body := image.Rect(0, 0, phone.X+2*bezel, phone.Y+2*bezel)
	picture := image.NewRGBA(image.Rect(0, 0, len(screens)*(body.Dx()+gap)-gap, body.Dy()))
	for _, screen := range screens {
		draw.DrawMask(
			picture,
			body,
			casing,
			image.Point{},
			rounded(body.Size(), screenRadius+bezel),
			image.Point{},
			draw.Over,
		)
		draw.DrawMask(
			picture,
			body.Inset(bezel),
			screen,
			image.Point{},
			rounded(phone, screenRadius),
			image.Point{},
			draw.Over,
		)
		body = body.Add(image.Pt(body.Dx()+gap, 0))
	}
	return picture, nil
}

// rounded is a mask with smooth corners.
func rounded(size image.Point, radius float64) *image.Alpha {
	mask := image.NewAlpha(image.Rectangle{Max: size})
	intoCorner := func(at, length int) float64 { return max(0, radius-float64(min(at, length-1-at))-0.5) }
	for y := range size.Y {
		for x := range size.X {
			inside := radius + 0.5 - math.Hypot(intoCorner(x, size.X), intoCorner(y, size.Y))
			mask.SetAlpha(x, y, color.Alpha{uint8(255 * max(0, min(1, inside)))})
		}
	}
	return mask
}
