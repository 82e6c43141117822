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
		row := int(letter-'a') + 1
		g.fill("w"+string(letter), "Tab", fmt.Sprintf("text-%d-2", row))
		g.fill("h"+string(letter), "Return", fmt.Sprintf("text-%d-1", row+1))
	}
	g.seeValue("text-15-2", "ho")
	g.fill("", "Up", "text-15-1")
	g.fill("", "Up", "text-14-1")
	g.key("BackSpace")
	g.seeValue("entry-14", "w")
	g.write("x")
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
	for i, name := range names {
		g.fill(name, "Return", fmt.Sprintf("text-%d-1", i+2))
	}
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

// fill types a text and a key, and waits for the focus to move. A window is not told the order of keys within one frame.
func (g *game) fill(text, key, next string) {
	g.t.Helper()
	g.write(text)
	g.key(key)
	g.wait("the focus on "+next, func(s desk.Screen) bool { return s.Focus == next })
}
