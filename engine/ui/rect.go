package ui

import "math"

// Point is a position, in layout units.
type Point struct{ X, Y float64 }

// Rect is a box, in layout units.
type Rect struct{ X, Y, W, H float64 }

// Right is the box's right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the box's lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Middle is the box's centre.
func (r Rect) Middle() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Contains reports whether p lies in the box.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Overlap is the area that two boxes share.
func (r Rect) Overlap(other Rect) float64 {
	width := min(r.Right(), other.Right()) - max(r.X, other.X)
	height := min(r.Bottom(), other.Bottom()) - max(r.Y, other.Y)
	return max(0, width) * max(0, height)
}

// Inset shrinks the box on all sides.
func (r Rect) Inset(by float64) Rect { return r.Pad(by, by) }

// Pad shrinks the box at its sides, and at its top and bottom.
func (r Rect) Pad(x, y float64) Rect {
	return Rect{r.X + x, r.Y + y, max(0, r.W-2*x), max(0, r.H-2*y)}
}

// Shift moves the box.
func (r Rect) Shift(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Centre is a box in the middle of r, and no larger than r.
func (r Rect) Centre(w, h float64) Rect {
	w, h = min(w, r.W), min(h, r.H)
	return Rect{r.X + (r.W-w)/2, r.Y + (r.H-h)/2, w, h}
}

// Square is the largest square in the middle of r.
func (r Rect) Square() Rect { return r.Centre(min(r.W, r.H), min(r.W, r.H)) }

// CutTop takes a strip off the top of r, and a gap after it.
func (r *Rect) CutTop(h, gap float64) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h+gap, max(0, r.H-h-gap)
	return strip
}

// CutBottom takes a strip off the bottom of r, and a gap after it.
func (r *Rect) CutBottom(h, gap float64) Rect {
	strip := Rect{r.X, r.Bottom() - h, r.W, h}
	r.H = max(0, r.H-h-gap)
	return strip
}

// CutLeft takes a strip off the left of r, and a gap after it.
func (r *Rect) CutLeft(w, gap float64) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w+gap, max(0, r.W-w-gap)
	return strip
}

// CutRight takes a strip off the right of r, and a gap after it.
func (r *Rect) CutRight(w, gap float64) Rect {
	strip := Rect{r.Right() - w, r.Y, w, r.H}
	r.W = max(0, r.W-w-gap)
	return strip
}

// Grid divides r into equal cells, row by row.
func (r Rect) Grid(rows, columns int, gap float64) []Rect {
	w, h := PartLength(r.W, columns, gap), PartLength(r.H, rows, gap)
	cells := make([]Rect, 0, rows*columns)
	for row := range rows {
		for column := range columns {
			cells = append(cells, Rect{r.X + float64(column)*(w+gap), r.Y + float64(row)*(h+gap), w, h})
		}
	}
	return cells
}

// PartLength is the length of each of count parts of a whole, with gaps between.
func PartLength(whole float64, count int, gap float64) float64 {
	return max(0, (whole+gap)/float64(count)-gap)
}

// TotalLength is the length of count parts with gaps between.
func TotalLength(part float64, count int, gap float64) float64 {
	return max(0, float64(count)*(part+gap)-gap)
}

// CountThatFits is how many parts with gaps between fit in a whole; at least one.
func CountThatFits(whole, part, gap float64) int {
	return max(1, int(math.Floor((whole+gap)/(part+gap)+1e-9)))
}

// LineCount returns how many lines count items take at perLine to a line.
func LineCount(count, perLine int) int { return (count + perLine - 1) / perLine }
