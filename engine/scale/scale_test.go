package scale

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"image/jpeg"
	"testing"
)

var red, blue = color.RGBA{255, 0, 0, 255}, color.RGBA{0, 0, 255, 255}

// kinds is a square, red on the left and blue on the right, in each kind of image that has its own path.
func kinds(t testing.TB, side int) map[string]image.Image {
	plain := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(plain, plain.Rect, image.NewUniform(blue), image.Point{}, draw.Src)
	draw.Draw(plain, image.Rect(0, 0, side/2, side), image.NewUniform(red), image.Point{}, draw.Src)
	paletted := image.NewPaletted(plain.Rect, palette.WebSafe)
	draw.Draw(paletted, plain.Rect, plain, image.Point{}, draw.Src)
	var file bytes.Buffer
	_ = jpeg.Encode(&file, plain, &jpeg.Options{Quality: 100}) // A buffer does not fail.
	photo, err := jpeg.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return map[string]image.Image{"RGBA": plain, "paletted": paletted, "photo": photo}
}

func wantColor(t *testing.T, picture *image.RGBA, x, y int, want color.RGBA) {
	t.Helper()
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 4 }
	got := picture.RGBAAt(x, y)
	if !near(got.R, want.R) || !near(got.G, want.G) || !near(got.B, want.B) || got.A != want.A {
		t.Errorf("the pixel at %d, %d is %v, want %v", x, y, got, want)
	}
}

func TestAnEdgeStaysSharpAndInItsPlace(t *testing.T) {
	part := image.Rect(33, 11, 93, 71) // The edge is 15 pixels in, at a quarter.
	for name, picture := range kinds(t, 96) {
		for side, blur := range map[int]int{8: 0, 28: 0, 44: 2, 60: 0, 120: 3} {
			t.Run(fmt.Sprint(name, side), func(t *testing.T) {
				scaled := To(image.Pt(side, side), picture, part)
				if scaled.Rect != image.Rect(0, 0, side, side) {
					t.Fatalf("the bounds are %v", scaled.Rect)
				}
				if name == "photo" {
					blur++ // A JPEG has one colour for two pixels.
				}
				for _, y := range []int{0, side - 1} {
					wantColor(t, scaled, side/4-1-blur, y, red)
					wantColor(t, scaled, side/4+blur, y, blue)
					wantColor(t, scaled, side-1, y, blue)
				}
			})
		}
	}
}

func TestAPixelThatIsCutCountsByItsShare(t *testing.T) {
	line := &image.Gray{Pix: []byte{0, 0, 250, 0, 100}, Stride: 5, Rect: image.Rect(0, 0, 5, 1)}
	scaled := To(image.Pt(2, 1), line, line.Rect)
	wantColor(t, scaled, 0, 0, color.RGBA{50, 50, 50, 255})
	wantColor(t, scaled, 1, 0, color.RGBA{90, 90, 90, 255})
}

func TestTheColourOfClearPixelsDoesNotSpread(t *testing.T) {
	line := &image.NRGBA{
		Pix:    bytes.Repeat([]byte{255, 0, 0, 255, 0, 255, 0, 0}, 4),
		Stride: 32,
		Rect:   image.Rect(0, 0, 8, 1),
	}
	for _, width := range []int{2, 6, 20} {
		scaled := To(image.Pt(width, 1), line, line.Rect)
		for x := range width {
			if c := scaled.RGBAAt(x, 0); c.G != 0 || c.R != c.A {
				t.Errorf("at a width of %d, pixel %d is %v", width, x, c)
			}
		}
	}
}

// A card is scaled in the frame that first shows it.
func BenchmarkCard(b *testing.B) {
	for name, picture := range kinds(b, 512) {
		for _, side := range []int{64, 180, 300} {
			b.Run(fmt.Sprint(name, "-", side), func(b *testing.B) {
				for b.Loop() {
					To(image.Pt(side, side), picture, picture.Bounds())
				}
			})
		}
	}
}
