// Baseline is the least that an Ebitengine program can do, for Parlour to be
// measured against. With no argument it fills its window once. With "click" it
// changes colour at each click, and with "fill" at each frame.
package main

import (
	"image/color"
	"log"
	"os"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

type window struct {
	eachClick, eachFrame bool

	filled bool
	blue   uint8
}

func (w *window) Update() error {
	if w.eachClick && inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		w.filled = false
	}
	return nil
}

func (w *window) Draw(screen *ebiten.Image) {
	if !w.filled || w.eachFrame {
		w.filled, w.blue = true, w.blue+7
		screen.Fill(color.RGBA{R: 255, G: 210, B: w.blue, A: 255})
	}
}

func (*window) Layout(width, height int) (int, int) { return width, height }

func main() {
	ebiten.SetWindowSize(1024, 700)
	ebiten.SetScreenClearedEveryFrame(false)
	err := ebiten.RunGame(&window{
		eachClick: slices.Contains(os.Args, "click"),
		eachFrame: slices.Contains(os.Args, "fill"),
	})
	if err != nil {
		log.Fatal(err)
	}
}
