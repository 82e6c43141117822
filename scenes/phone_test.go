package scenes_test

import (
	"fmt"
	"slices"
	"testing"

	"parlour/engine/ui"
)

func onAPhone(t *testing.T) *player {
	r := newRoom(t)
	r.viewport = ui.Viewport{Width: 375, Height: 667, Density: 1}
	return r.start()
}

func TestChosenPhotosFillAPhonesPreview(t *testing.T) {
	t.Parallel()
	p := onAPhone(t)
	var files []string
	for i := 1; i <= 5; i++ {
		files = append(files, fmt.Sprintf("IMG_000%d.png", i), picture(i))
	}
	p.drop(dropped(files...))
	p.at("library", "preview")
	large := 0
	for _, shape := range p.stage.Screen().Shapes {
		if shape.Picture != nil && shape.Box.W >= 120 {
			large++
		}
	}
	if large != 5 {
		t.Errorf("%d of 5 photos are large", large)
	}
}

func TestTheEditorSaysDoneOnAPhone(t *testing.T) {
	t.Parallel()
	p := onAPhone(t)
	p.drop(dropped("Week 1.txt", "dog\ncat\n"))
	p.click("keep", "item-1", "edit")
	if !slices.ContainsFunc(p.stage.Screen().Shapes, func(shape ui.Shape) bool { return shape.Text == "Done" }) {
		t.Error("the way out has no word on it")
	}
}
