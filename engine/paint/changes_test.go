package paint

import (
	"image"
	"math"
	"strings"
	"testing"

	"parlour/engine/typeface"
	"parlour/engine/ui"
)

func TestAllInkOfATallLineIsRepainted(t *testing.T) {
	for _, text := range []string{"น้ำที่ปู่", "لَأَعْيُنِهِمْ", "བསྒྲུབས", "ก" + strings.Repeat("้", 20), "ب" + strings.Repeat("ِ", 20)} {
		s := &ui.Screen{Viewport: ui.Viewport{Width: 1000, Height: 700, Density: 1}}
		s.DrawText(ui.Rect{X: 300, Y: 300, W: 400, H: 50}, text, ui.TextStyle{Size: 40})
		shape := s.Shapes[0]
		line := typeface.Line{Text: shape.Text, RightToLeft: shape.RightToLeft}
		origin := image.Pt(300, int(math.Round(shape.Box.Middle().Y+shape.Size*typeface.CapHeight/2)))
		ink := line.Picture(shape.Size, shape.Color.NRGBA()).Bounds().Add(origin)
		if repainted := changedRegions(s, nil)[0]; !ink.In(repainted) {
			t.Errorf("%s is drawn in %v, but only %v is repainted", text, ink, repainted)
		}
	}
}
