package drawings

import (
	"image/color"
	"testing"
)

func TestAPictureHasAsManyDotsAsItsNameSays(t *testing.T) {
	for count := 1; count <= MaxDots; count++ {
		picture, tops := Image(Dots(count)), 0
		isHighlight := func(x, y int) bool { return picture.At(x, y) == cream }
		for y := range side {
			for x := range side { // Each dot has one round highlight, which has one first pixel.
				isFirst := isHighlight(x, y) && !isHighlight(x-1, y)
				for right := x; isFirst && isHighlight(right, y); right++ {
					isFirst = !isHighlight(right, y-1)
				}
				if isFirst {
					tops++
				}
			}
		}
		if tops != count {
			t.Errorf("%s has %d", Dots(count), tops)
		}
	}
}

func TestTheHandsPointAtTheTime(t *testing.T) {
	for name, hands := range map[string]map[[2]int]color.RGBA{
		"clock-0900": {{-90, 0}: red.lit, {0, -130}: ink, {0, 130}: cream},
		"clock-0130": {{64, -64}: red.lit, {0, 130}: ink, {0, -130}: cream},
	} {
		for at, want := range hands {
			if got := Image(name).At(side/2+at[0], side/2+at[1]); got != want {
				t.Errorf("%s has %v at %v, want %v", name, got, at, want)
			}
		}
	}
}

func TestAnUnknownNameIsNoPicture(t *testing.T) {
	for _, name := range []string{"", "dots-0", "dots-21", "clock-2599", "classroom", "classroom/book", "../icon"} {
		if _, err := PNG(name); err == nil || Exists(name) || Image(name) != nil {
			t.Errorf("%q is a picture", name)
		}
	}
}

func BenchmarkClock(b *testing.B) {
	for b.Loop() {
		Image("clock-0330")
	}
}
