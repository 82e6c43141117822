package main

import (
	"fmt"
	"image"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
)

// side is the width and height of every picture, in pixels.
const side = 512

// render draws a square SVG file. An element that oksvg does not know is an
// error, so that no part of a drawing goes missing unnoticed.
func render(path string) (*image.RGBA, error) {
	svg, err := oksvg.ReadIcon(path, oksvg.StrictErrorMode)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if svg.ViewBox.W <= 0 || svg.ViewBox.W != svg.ViewBox.H {
		return nil, fmt.Errorf("%s: the viewBox must be a square", path)
	}
	svg.SetTarget(0, 0, side, side)
	// oksvg scales a path but not the pen that strokes it.
	for i := range svg.SVGPaths {
		svg.SVGPaths[i].LineWidth *= side / svg.ViewBox.W
	}
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	scanner := rasterx.NewScannerGV(side, side, picture, picture.Bounds())
	svg.Draw(rasterx.NewDasher(side, side, scanner), 1)
	return picture, nil
}
