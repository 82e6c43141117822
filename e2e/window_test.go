//go:build e2e

package e2e

import (
	"image"
	"strconv"
	"testing"

	"parlour/e2e/desk"
)

// seeLayoutFor waits until the scene is laid out for a window of that size.
func (g *game) seeLayoutFor(size image.Point) {
	g.t.Helper()
	g.awaitSize(size)
	g.wait("a layout that fills the window", func(s desk.Screen) bool {
		var used image.Rectangle
		for _, n := range s.Nodes {
			used = used.Union(n.Box())
		}
		title := s.Node("title").Middle().X - size.X/2
		return used.In(image.Rectangle{Max: size}) && used.Dy() > size.Y*3/4 &&
			(size.X < 700 || max(title, -title) <= 2)
	})
}

func (g *game) resize(size image.Point) {
	g.t.Helper()
	must(g.t, g.room.Xdotool("windowsize", g.Window(), strconv.Itoa(size.X), strconv.Itoa(size.Y)))
	g.seeLayoutFor(size)
}

func TestF11(t *testing.T) {
	withAndWithoutWindowManager(t, func(t *testing.T, managed bool) {
		r := newRoom(t, desk.Options{WindowManager: managed})
		g := r.start()
		before := g.bounds().Size()
		g.key("F11")
		g.seeLayoutFor(r.Size)
		expect(t, "the window's corner", g.bounds().Min, image.Point{})
		g.key("F11")
		g.seeLayoutFor(before)
		g.click("quit")
		g.expectCleanExit()

		g = r.start("-fullscreen")
		g.seeLayoutFor(r.Size)
		g.key("F11")
		g.seeLayoutFor(before)
	})
}

func TestResizing(t *testing.T) {
	r := newRoom(t, desk.Options{WindowManager: true, Size: image.Pt(1600, 1200)})
	g := r.start(memory4x4...)
	g.seeBoard(16)
	g.turn(0, g.byMouse) // By now Ebitengine has stopped setting the size itself.
	for _, size := range []image.Point{{1100, 500}, {400, 760}, {640, 400}} {
		g.resize(size)
		g.screenshot(strconv.Itoa(size.X))
	}
	g.turn(15, g.byMouse)
}

// chooseBoard deals a board with fewer or more rows and columns.
func (g *game) chooseBoard(cards int, steps ...string) {
	g.t.Helper()
	g.click("menu-settings", "item-size")
	g.click(steps...)
	g.click("start")
	g.seeBoard(cards)
}

func TestWindowFollowsTheBoard(t *testing.T) {
	withAndWithoutWindowManager(t, func(t *testing.T, managed bool) {
		r := newRoom(t, desk.Options{WindowManager: managed, Size: image.Pt(1600, 1000)})
		g := r.start(memory4x4...)
		g.seeBoard(16)
		square := g.bounds().Size()

		g.chooseBoard(24, "rows-less", "columns-more", "columns-more", "columns-more", "columns-more")
		g.until("a wider and lower window, all on the screen", func() bool {
			window := g.bounds()
			return window.Dx() > square.X && window.Dy() < square.Y && window.In(image.Rectangle{Max: r.Size})
		})
		g.seeLayoutFor(g.bounds().Size())
		g.screenshot("wide")
		g.chooseBoard(16, "rows-more", "columns-less", "columns-less", "columns-less", "columns-less")
		g.seeLayoutFor(square)
	})
}

func TestSizeFlagKeepsTheWindow(t *testing.T) {
	g := newRoom(t, desk.Options{WindowManager: true}).start(append(memory4x4, "-size", "900x600")...)
	g.seeBoard(16)
	g.chooseBoard(24, "columns-more", "columns-more")
	g.turn(23, g.byMouse)
	expect(t, "the window", g.bounds().Size(), image.Pt(900, 600))
}

func TestDenseScreen(t *testing.T) {
	r := newRoom(t, desk.Options{Size: image.Pt(1600, 1200), DPI: 192})
	g := r.start(append(memory4x4, "-size", "700x500")...)
	g.seeBoard(16)
	g.seeLayoutFor(image.Pt(1400, 1000))
	g.turn(15, g.byMouse)
	g.screenshot("board")
}

// awaitSleep waits until the loop all but stands still, and returns the window's pixels.
func (g *game) awaitSleep(read func() []vitals) *image.RGBA {
	g.t.Helper()
	from := len(read())
	g.until("the loop to sleep", func() bool {
		lines := read()[from:]
		return len(lines) >= 2 && lines[len(lines)-1].Tick-lines[len(lines)-2].Tick < 15
	})
	return g.grab()
}

func (g *game) seePixels(when string, want *image.RGBA) {
	g.t.Helper()
	var got *image.RGBA
	err := desk.Until("the same pixels "+when, func() bool {
		got = g.grab()
		if got.Rect != want.Rect {
			return false
		}
		for i, level := range want.Pix {
			if max(level, got.Pix[i])-min(level, got.Pix[i]) > 2 { // Textures may round differently.
				return false
			}
		}
		return true
	})
	if err != nil {
		g.keepPicture("got", got)
		g.keepPicture("wanted", want)
		g.t.Fatal(err)
	}
}

// A resize repaints everything, so it also shows whether all the small repaints
// before it added up to the right picture.
func TestRepainting(t *testing.T) {
	withAndWithoutWindowManager(t, func(t *testing.T, managed bool) {
		r := newRoom(t, desk.Options{WindowManager: managed})
		readVitals := r.watchVitals()
		g := r.start("-scene", "hangman", "-name", "Ada", r.words("planet"))
		g.solve("planet")
		g.click("keep-playing")
		g.seeNewWord()
		g.click("key-x", "key-a", "menu-game")
		g.wait("the menu", func(s desk.Screen) bool { return s.Has("item-quit") })
		g.closeMenu()
		g.write("zqt")
		g.seeValue("word", "__a__t")
		window := g.bounds()
		must(t, r.MoveTo(window.Min.Add(image.Pt(5, 100))))
		resting := g.awaitSleep(readVitals)

		uncover, err := r.Cover(window.Inset(150))
		must(t, err)
		must(t, uncover())
		g.seePixels("after being covered", resting)

		g.resize(image.Pt(800, 560))
		g.resize(window.Size())
		g.seePixels("after being resized", resting)

		g.awaitSleep(readVitals)
		id := g.Window()
		must(t, r.Xdotool("windowunmap", "--sync", id, "windowmap", "--sync", id))
		g.bounds()
		g.seePixels("after being hidden", resting)
	})
}
