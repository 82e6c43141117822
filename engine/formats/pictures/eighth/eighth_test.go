package eighth

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"testing"

	"parlour/engine/formats/pictures/picturetest"
)

func stored(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("../testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func samples(t testing.TB) map[string][]byte {
	t.Helper()
	// Grain brings out the long code words, and the odd size the part blocks.
	grainy, random := picturetest.Quarters(75, 41), rand.New(rand.NewPCG(1, 2))
	for pixel := 0; pixel < len(grainy.Pix); pixel += 4 {
		grainy.Pix[pixel+1] = byte(60 + random.IntN(128))
	}
	grey := image.NewGray(grainy.Rect)
	draw.Draw(grey, grey.Rect, grainy, image.Point{}, draw.Src)
	all := map[string][]byte{
		"grainy": picturetest.WithEXIF(picturetest.JPEG(grainy), 1),
		"grey":   picturetest.JPEG(grey),
	}
	for _, name := range []string{"progressive.jpg", "restarts.jpg", "progressive-restarts.jpg"} {
		all[name] = stored(t, name)
	}
	return all
}

func sizeOf(data []byte) image.Point {
	config, _ := jpeg.DecodeConfig(bytes.NewReader(data))
	return image.Pt(config.Width, config.Height)
}

func brightness(picture image.Image, x, y int) int {
	if c, ok := picture.At(x, y).(color.YCbCr); ok {
		return int(c.Y)
	}
	return int(picture.At(x, y).(color.Gray).Y)
}

func TestEachPixelIsTheAverageOfItsBlock(t *testing.T) {
	for name, data := range samples(t) {
		t.Run(name, func(t *testing.T) {
			size := sizeOf(data)
			full, fullErr := jpeg.Decode(bytes.NewReader(data))
			small, err := Decode(data, size)
			if err := errors.Join(fullErr, err); err != nil {
				t.Fatal(err)
			}
			if got, want := small.Bounds().Size(), size.Add(image.Pt(7, 7)).Div(8); got != want {
				t.Fatalf("size = %v, want %v", got, want)
			}
			for block := range size.X / 8 * (size.Y / 8) {
				x, y, sum := block%(size.X/8), block/(size.X/8), 0
				for i := range 64 {
					sum += brightness(full, 8*x+i%8, 8*y+i/8)
				}
				if got, want := brightness(small, x, y), sum/64; got < want-2 || got > want+2 {
					t.Errorf("pixel %d, %d is %d, want %d", x, y, got, want)
				}
			}
		})
	}
}

func TestDecodeWholeAgreesWithTheStandardDecoder(t *testing.T) {
	all := samples(t)
	// Each has the same coefficients as its twin, which the standard decoder can read.
	for name, twin := range map[string]string{
		"progressive.jpg": "progressive.jpg", "progressive-restarts.jpg": "progressive-restarts.jpg", "grey": "grey",
		"halved-restarts.jpg": "progressive.jpg", "planes-restarts.jpg": "progressive.jpg",
	} {
		if all[name] == nil {
			all[name] = stored(t, name)
		}
		want, wantErr := jpeg.Decode(bytes.NewReader(all[twin]))
		got, err := DecodeWhole(all[name], sizeOf(all[name]))
		if err := errors.Join(wantErr, err); err != nil || got.Bounds() != want.Bounds() {
			t.Fatalf("%s: %v", name, err)
		}
		for i := range want.Bounds().Dx() * want.Bounds().Dy() {
			if x, y := i%want.Bounds().Dx(), i/want.Bounds().Dx(); got.At(x, y) != want.At(x, y) {
				t.Fatalf("%s: pixel %d, %d is %v, want %v", name, x, y, got.At(x, y), want.At(x, y))
			}
		}
	}
}

func TestWhatIsLeftToAFullDecoder(t *testing.T) {
	refused := func(what string, data []byte, size image.Point) {
		if _, err := Decode(data, size); !errors.Is(err, ErrUnusual) {
			t.Errorf("%s, %d bytes: error = %v", what, len(data), err)
		}
	}
	refused("CMYK", stored(t, "cmyk.jpg"), image.Pt(96, 64))
	refused("RGB", stored(t, "rgb.jpg"), image.Pt(96, 64))
	refused("another size", stored(t, "restarts.jpg"), image.Pt(8, 8))
	for name, data := range samples(t) {
		for length := range len(data) {
			refused(name, data[:length], sizeOf(data))
		}
	}
	whole := samples(t)["grainy"]
	refused(
		"cut short, with an end marker",
		append(bytes.Clone(whole[:len(whole)-200]), 0xff, endOfImage),
		sizeOf(whole),
	)
}

func FuzzDecode(f *testing.F) {
	for _, data := range samples(f) {
		f.Add(data, byte(sizeOf(data).X), byte(sizeOf(data).Y))
	}
	f.Fuzz(func(t *testing.T, data []byte, width, height byte) {
		size := image.Pt(int(width), int(height))
		if whole, err := DecodeWhole(data, size); err == nil && whole.Bounds().Size() != size {
			t.Errorf("%v became %v", size, whole.Bounds())
		}
		small, err := Decode(data, size)
		if err != nil {
			return
		}
		corner := small.Bounds().Max
		small.At(corner.X-1, corner.Y-1)
		if corner != size.Add(image.Pt(7, 7)).Div(8) {
			t.Errorf("%v became %v", size, corner)
		}
	})
}
