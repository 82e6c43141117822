package main

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"parlour/e2e/desk"
)

const settings = `{"memory": {"players": 2, "seats": [{"name": "Ada"}, {"name": "Oskar"}]}}`

// driver is the program, and the desk that it is played on.
type driver struct {
	desk    *desk.Desk
	program string
	scratch string
	seed    uint64
}

// newDriver builds the program, unless it is given one.
func newDriver(program string, seed uint64) (d *driver, err error) {
	d = &driver{seed: seed}
	d.scratch, err = os.MkdirTemp("", "parlour-screenshots-")
	if err != nil {
		return nil, err
	}
	if program == "" {
		d.program = filepath.Join(d.scratch, "parlour")
		build := exec.Command("go", "build", "-o", d.program, "parlour")
		build.Stderr = os.Stderr
		err = build.Run()
	} else {
		d.program, err = filepath.Abs(program)
	}
	if err == nil {
		d.desk, err = desk.Open(desk.Options{Size: image.Pt(1280, 1000)})
	}
	if err != nil {
		d.close()
		return nil, err
	}
	return d, nil
}

func (d *driver) close() {
	if d.desk != nil {
		d.desk.Close()
	}
	_ = os.RemoveAll(d.scratch)
}

// A playthrough is one start of the program. After an error, it does nothing more,
// so that a scene can be written as a plain list of moves.
type playthrough struct {
	app  *desk.App
	desk *desk.Desk
	err  error
}

// start gives the program a folder of its own, so that no saved game shows.
func (d *driver) start(size image.Point, args ...string) *playthrough {
	folder, err := os.MkdirTemp(d.scratch, "game")
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, "settings.json"), []byte(settings), 0o644)
	}
	if err != nil {
		return &playthrough{desk: d.desk, err: err}
	}
	return d.startIn(folder, size, args)
}

// startIn runs the program in a folder. The given flags come last, so they win over the usual ones.
func (d *driver) startIn(folder string, size image.Point, flags []string) *playthrough {
	window := fmt.Sprintf("%dx%d", size.X, size.Y)
	args := append([]string{"-data", "data", "-lang", "en", "-seed", fmt.Sprint(d.seed), "-size", window}, flags...)
	g := &playthrough{desk: d.desk}
	g.app, g.err = d.desk.Start(desk.Command{Path: d.program, Args: args, Dir: folder})
	_, g.err = g.grabWhenStill() // A click before the first frame can be lost.
	return g
}

func (g *playthrough) end() {
	if g.app != nil && g.app.Process != nil {
		g.app.Kill()
	}
}

func (g *playthrough) wait(what string, holds func(desk.Screen) bool) {
	if g.err == nil {
		_, g.err = g.app.Wait(what, holds)
	}
}

// click returns the first screen after the click that meets a condition.
func (g *playthrough) click(id string, answered func(desk.Screen) bool) desk.Screen {
	if g.err != nil {
		return desk.Screen{}
	}
	index := len(g.app.Screens())
	g.err = g.app.Click(id)
	if g.err == nil {
		index, g.err = g.app.Find(index, "an answer to the click on "+id, answered)
	}
	if g.err != nil {
		return desk.Screen{}
	}
	return g.app.Screens()[index]
}

// grabWhenStill is the window with no pointer on it, once it is drawn and nothing moves.
func (g *playthrough) grabWhenStill() (image.Image, error) {
	if g.err == nil {
		g.err = g.desk.MoveTo(image.Point{})
	}
	if g.err != nil {
		return nil, g.err
	}
	before := &image.RGBA{}
	g.err = desk.Until("the window to stand still", func() bool {
		time.Sleep(500 * time.Millisecond)
		now, err := g.app.Grab()
		if err != nil {
			return false
		}
		unchanged, plain := bytes.Equal(now.Pix, before.Pix), bytes.Equal(now.Pix[4:], now.Pix[:len(now.Pix)-4])
		before = now
		return unchanged && !plain
	})
	return before, g.err
}

func (d *driver) menu(size image.Point) (image.Image, error) {
	g := d.start(size)
	defer g.end()
	g.wait("the menu", desk.Showing("menu", ""))
	return g.grabWhenStill()
}
