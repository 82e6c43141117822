package pixels

import (
	"errors"
	"image"
	"reflect"
	"strconv"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/drawings"
	"parlour/engine/ui"
)

func TestAnEmojiThatCannotBeFetchedFailsAloneAndOnlyUntilItComes(t *testing.T) {
	dog, cow, fox := &cards.Picture{Drawing: "🐶"}, &cards.Picture{Drawing: "🐮"}, &cards.Picture{Drawing: "fox"}
	var work func() func()
	l := NewLoader(nil, func(next func() func()) { work = next })
	l.isLoading = func(string) bool { return true }
	l.fetch = func(string) (image.Image, error) { return nil, errors.New("offline") }
	if l.Get(dog) != nil || !l.Prioritize(dog) {
		t.Fatal("the dog is not awaited")
	}
	work()()
	if l.Failure(dog) == nil || l.Failure(cow) != nil || l.Failure(fox) != nil {
		t.Errorf("the failures are %v", l.failures)
	}
	l.isLoading = func(string) bool { return false }
	if l.Failure(dog) != nil || l.Get(dog) == nil || l.Prioritize(dog) {
		t.Error("the dog has come, but is not shown")
	}
}

func TestOnlyRecentPicturesAreKept(t *testing.T) {
	var recent recentPictures
	load := func(string) image.Image { return image.NewRGBA(image.Rect(0, 0, 512, 512)) }
	shown, passed := recent.get("shown", load), recent.get("passed", load)
	for i := range 2 * generationBytes >> 20 {
		recent.get(strconv.Itoa(i), load)
		if recent.get("shown", load) != shown {
			t.Fatal("a picture that is in use was loaded again")
		}
	}
	if recent.get("passed", load) == passed {
		t.Error("a picture that is long out of use was kept")
	}
}

func TestADrawingStaysTheSameAfterItsPixelsAreFreed(t *testing.T) {
	fox := Drawing("fox")
	for count := 1; count <= drawings.MaxDots; count++ {
		ui.PixelsOf(Drawing(drawings.Dots(count)))
	}
	if Drawing("fox") != fox {
		t.Error("the fox would need a new texture")
	}
	if recentDrawings.find("fox") != nil {
		t.Error("the fox's pixels were kept")
	}
	if !reflect.DeepEqual(ui.PixelsOf(fox), drawings.Image("fox")) {
		t.Error("the fox came back with other pixels")
	}
}
