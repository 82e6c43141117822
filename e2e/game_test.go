//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlour/e2e/desk"
)

// game is the running program. Its methods fail the test instead of returning errors.
type game struct {
	*desk.App
	room *room
	t    *testing.T
}

func (g *game) wait(what string, holds func(desk.Screen) bool) desk.Screen {
	g.t.Helper()
	screen, err := g.Wait(what, holds)
	must(g.t, err)
	return screen
}

// see waits for a scene, with that dialog or "".
func (g *game) see(scene, dialog string) desk.Screen {
	g.t.Helper()
	return g.wait(fmt.Sprintf("the scene %s with the dialog %q", scene, dialog), desk.Showing(scene, dialog))
}

func (g *game) seeValue(id, value string) desk.Screen {
	g.t.Helper()
	return g.wait(fmt.Sprintf("%s to be %q", id, value), func(s desk.Screen) bool { return s.Value(id) == value })
}

// mark is where the trace stands, for find.
func (g *game) mark() int { return len(g.Screens()) }

// find waits for a line from a mark on, and returns it and the mark after it.
func (g *game) find(from int, what string, holds func(desk.Screen) bool) (desk.Screen, int) {
	g.t.Helper()
	index, err := g.Find(from, what, holds)
	must(g.t, err)
	return g.Screens()[index], index + 1
}

// click waits for each click to show, since two within one frame would be seen as one.
func (g *game) click(ids ...string) {
	g.t.Helper()
	for _, id := range ids {
		at, err := g.Locate(id)
		must(g.t, err)
		from := g.mark()
		must(g.t, g.room.ClickAt(at))
		g.until("the click on "+id+" to show", func() bool { return g.mark() > from || g.Ended() })
	}
}

func (g *game) key(keys ...string) {
	g.t.Helper()
	must(g.t, g.room.Key(keys...))
}

func (g *game) write(text string) {
	g.t.Helper()
	must(g.t, g.room.Type(text))
}

// closeMenu waits until the menu has gone. Letters that came in the same frame as Esc would count as typed before it.
func (g *game) closeMenu() {
	g.t.Helper()
	g.key("Escape")
	g.wait("the menu to close", func(s desk.Screen) bool { return !s.Has("item-main-menu") })
}

func (g *game) until(what string, holds func() bool) {
	g.t.Helper()
	_, err := g.Wait(what, func(desk.Screen) bool { return holds() })
	must(g.t, err)
}

func (g *game) bounds() (bounds image.Rectangle) {
	g.t.Helper()
	g.until("a window", func() bool {
		var err error
		bounds, err = g.Bounds()
		return err == nil
	})
	return bounds
}

func (g *game) awaitSize(want image.Point) {
	g.t.Helper()
	g.until(fmt.Sprint("a window of ", want), func() bool { return g.bounds().Size() == want })
}

func (g *game) expectCleanExit() {
	g.t.Helper()
	status, err := g.Status()
	must(g.t, err)
	if status != 0 {
		g.t.Fatalf("exit status %d\n%s", status, g.Stderr())
	}
}

// end sends a signal, which must end the program cleanly.
func (g *game) end(signal os.Signal) {
	g.t.Helper()
	_, err := g.Stop(signal)
	must(g.t, err)
	g.expectCleanExit()
}

func (g *game) grab() *image.RGBA {
	g.t.Helper()
	picture, err := g.Grab()
	must(g.t, err)
	return picture
}

// screenshot saves the window, if that was asked for, once it stands still or a while has gone.
func (g *game) screenshot(name string) {
	g.t.Helper()
	if *screenshots == "" {
		return
	}
	picture := g.grab()
	for range 8 {
		time.Sleep(time.Second / 2)
		before := picture
		picture = g.grab()
		if bytes.Equal(before.Pix, picture.Pix) {
			break
		}
	}
	g.keepPicture(name, picture)
}

func (g *game) keepPicture(name string, picture image.Image) {
	g.t.Helper()
	if *screenshots == "" {
		return
	}
	var file bytes.Buffer
	must(g.t, png.Encode(&file, picture))
	must(g.t, os.MkdirAll(*screenshots, 0o755))
	name = strings.ReplaceAll(g.t.Name(), "/", "-") + "-" + name + ".png"
	must(g.t, os.WriteFile(filepath.Join(*screenshots, name), file.Bytes(), 0o644))
}

// position is all that a player would call the state of either game.
func position(s desk.Screen) string {
	parts := []string{s.Scene, s.Dialog}
	for _, n := range s.Nodes {
		switch kind, _, _ := strings.Cut(n.ID, "-"); kind {
		case "card", "player", "turn", "guesses", "word", "tries", "points", "key":
			parts = append(parts, n.ID+"="+n.Value)
		}
	}
	return strings.Join(parts, " ")
}
