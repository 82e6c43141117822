//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"parlour/e2e/desk"
	"parlour/engine/formats/pictures/picturetest"
)

func TestFifteenPairsAreTypedAndOneCorrected(t *testing.T) {
	g := newRoom(t, desk.Options{}).start()
	g.click("library", "new-list")
	g.see("library", "item-name")
	g.key("Return")
	g.see("library", "editor")
	for letter := 'a'; letter < 'a'+15; letter++ {
		g.write(fmt.Sprintf("w%c\th%[1]c\n", letter))
	}
	g.seeValue("text-15-2", "ho")
	g.key("Up", "Up", "End", "BackSpace", "x")
	expect(t, "the next word", g.seeValue("entry-14", "wx").Value("entry-15"), "wo")
}

func TestTenPhotosAreNamedOneCroppedOneRemovedAndPlayed(t *testing.T) {
	r := newRoom(t, desk.Options{})
	var photos []string
	for i := range 10 {
		photo := image.NewPaletted(image.Rect(0, 0, 800, 600), color.Palette{color.RGBA{uint8(25 * i), 120, 60, 255}})
		photos = append(photos, r.put(fmt.Sprintf("IMG_%04d.jpg", i), string(picturetest.JPEG(photo))))
	}
	g := r.start("-rows", "3", "-columns", "6", "-delay", "0.2s")
	g.see("menu", "")
	must(t, g.Drop(photos...))
	g.click("keep", "item-1", "edit", "text-1-1")
	names := strings.Fields("ant bee cat dog eel fox gnu hen ibis jay")
	g.write(strings.Join(names, "\n"))
	g.seeValue("entry-10", "jay")
	g.click("picture-9", "crop", "zoom-more", "crop-left", "ok")
	g.see("library", "card")
	g.screenshot("cropped")
	g.click("close", "remove-10", "play-memory")
	g.seeBoard(18)
	name, _ := g.turn(0, g.byMouse)
	expect(t, name+" is one of the nine", slices.Contains(names[:9], name), true)
	expect(t, "standard error", g.Stderr(), "")
}
