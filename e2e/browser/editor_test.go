//go:build e2e && full

package browser

import (
	"fmt"
	"image"
	"image/color"
	"path/filepath"
	"strings"
	"testing"

	"parlour/engine/formats/pictures/picturetest"
)

func TestAListIsTypedAndADeckIsEdited(t *testing.T) {
	var photos []string
	dir := t.TempDir()
	for i := range 10 {
		photo := image.NewPaletted(image.Rect(0, 0, 800, 600), color.Palette{color.RGBA{uint8(25 * i), 120, 60, 255}})
		photos = append(
			photos,
			writeFile(t, filepath.Join(dir, fmt.Sprintf("IMG_%04d.jpg", i)), picturetest.JPEG(photo)),
		)
	}
	inChromiumAndWebKit(t, plainSite, desktop, func(_ *testing.T, b *tab) {
		b.open("?rows=3&columns=6&scene=menu")
		b.press("library", "new-list")
		b.untilFocus("text")
		b.keys("Enter")
		b.untilFocus("text-1-1")
		for letter := 'a'; letter < 'a'+15; letter++ {
			b.keys("w", string(letter), "Tab", string(letter), "Enter")
		}
		b.untilFocus("text-16-1")
		b.keys("ArrowUp", "Backspace", "x")
		b.untilText("entry-15", "wx: o")
		b.untilText("entry-14", "wn: n")

		b.press("close")
		b.pick(photos...)
		b.press("keep", "item-2", "edit", "text-1-1")
		for _, name := range strings.Split("abcdefghij", "") {
			b.keys(name, "Enter")
		}
		b.untilText("entry-10", "j")
		b.press("picture-9", "crop", "zoom-more", "ok")
		b.untilScreen("library", "card")
		b.press("close", "remove-10", "play-memory", "card-17")
		b.until(`/^visible [a-i]$/.test(document.getElementById("card-17").dataset.value)`)
	})
}
