package paint

import (
	"image"
	"math"
	"slices"

	"parlour/engine/typeface"
	"parlour/engine/ui"
)

// maxRegions is where repainting one large region gets cheaper than many.
const maxRegions = 48

// changedRegions is the regions, none overlapping, that hold every shape which is new
// on the screen or gone from it.
func changedRegions(s *ui.Screen, before []ui.Shape) []image.Rectangle {
	after := s.Shapes
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	added := make(map[ui.Shape]int, len(after))
	for _, shape := range before {
		added[shape]--
	}
	for _, shape := range after {
		added[shape]++
	}
	var regions []image.Rectangle
	for shape, count := range added {
		if count != 0 {
			regions = merge(regions, pixelBounds(s, &shape))
		}
	}
	if len(regions) > maxRegions {
		return []image.Rectangle{image.Rect(0, 0, s.Viewport.Width, s.Viewport.Height)}
	}
	return regions
}

func merge(regions []image.Rectangle, region image.Rectangle) []image.Rectangle {
	for {
		i := slices.IndexFunc(regions, region.Overlaps)
		if i < 0 {
			return append(regions, region)
		}
		region = region.Union(regions[i])
		regions = slices.Delete(regions, i, i+1)
	}
}

// pixelBounds is all the pixels that a shape may touch.
func pixelBounds(s *ui.Screen, shape *ui.Shape) image.Rectangle {
	reach := 0.5 // Accents and descenders reach outside a line's box.
	if shape.Shaped {
		reach += typeface.Reach
	}
	box := shape.Box.Inset(-shape.Size*reach - math.Abs(shape.Tilt)*max(shape.Box.W, shape.Box.H))
	from := shape.Motion.Apply(ui.Point{X: box.X, Y: box.Y})
	to := shape.Motion.Apply(ui.Point{X: box.Right(), Y: box.Bottom()})
	scale := s.Viewport.Scale()
	pixel := func(units float64) int { return int(math.Round(units * scale)) }
	return image.Rect(pixel(from.X), pixel(from.Y), pixel(to.X), pixel(to.Y)).Inset(-1)
}
