package main

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"time"

	"parlour/e2e/desk"
)

// pollInterval leaves nearly all of the processor to the program that is watched.
const pollInterval = time.Millisecond

// A subject is a command line, and what its rehearsal has shown.
type subject struct {
	program string
	args    []string
	line    image.Rectangle // of the desk, one pixel high
	drawn   []byte          // how the line looks once the program is up; nil if it keeps changing
	targets []image.Point   // to click, on the line
}

// board is Memory on a square board. The line goes through the last row.
func (l *lab) board(side int, args ...string) (*subject, error) {
	var lastRow []string
	for column := range side {
		lastRow = append(lastRow, "card-"+strconv.Itoa(side*(side-1)+column))
	}
	return l.rehearse(lastRow, append(boardArgs(side), args...)...)
}

func boardArgs(side int) []string {
	return []string{"-scene", "memory", "-rows", strconv.Itoa(side), "-columns", strconv.Itoa(side)}
}

// rehearse starts Parlour with a trace, to learn where some nodes in one row lie.
func (l *lab) rehearse(ids []string, args ...string) (*subject, error) {
	s := &subject{program: l.parlour, args: append([]string{"-seed", "1"}, args...)}
	app, err := l.trace(s.args)
	if err != nil {
		return nil, err
	}
	defer app.Kill()
	if _, err := app.Wait(ids[0]+" with no dialog", func(s desk.Screen) bool { return s.Has(ids[0]) && s.Dialog == "" }); err != nil {
		return nil, err
	}
	if err := comeToRest(app.Process); err != nil {
		return nil, err
	}
	window, err := app.Bounds()
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		node := app.Screen().Node(id)
		s.line, s.targets = s.line.Union(node.Box().Add(window.Min)), append(s.targets, node.Middle().Add(window.Min))
	}
	s.line.Min.Y, s.line.Max.Y = s.targets[0].Y, s.targets[0].Y+1
	if s.drawn, err = l.look(s.line); err == nil && bytes.Equal(s.drawn[4:], s.drawn[:len(s.drawn)-4]) {
		err = fmt.Errorf("the line through %s has one colour, so it cannot tell when that is drawn", ids[0])
	}
	return s, err
}

// emptyWindow is the baseline in one of its modes.
func (l *lab) emptyWindow(mode string) (*subject, error) {
	middle := l.desk.Size.Div(2)
	s := &subject{
		program: l.baseline, args: []string{mode},
		line: image.Rect(middle.X-300, middle.Y, middle.X+300, middle.Y+1), targets: slices.Repeat([]image.Point{middle}, 6),
	}
	process, _, err := l.launch(s)
	if err != nil {
		return nil, err
	}
	defer process.Kill()
	if mode != "fill" {
		if err = comeToRest(process); err == nil {
			s.drawn, err = l.look(s.line)
		}
	}
	return s, err
}

func (l *lab) trace(args []string) (*desk.App, error) {
	home, err := l.clearDesk()
	if err != nil {
		return nil, err
	}
	return l.desk.Start(desk.Command{Path: l.parlour, Args: args, Dir: home, Env: []string{"HOME=" + home}})
}

// launch starts a subject, and waits until it is drawn.
func (l *lab) launch(s *subject) (process *desk.Process, took time.Duration, err error) {
	home, err := l.clearDesk()
	if err != nil {
		return nil, 0, err
	}
	bare, err := l.look(s.line)
	if err != nil {
		return nil, 0, err
	}
	command := exec.Command(s.program, s.args...)
	command.Dir, command.Env = home, append(l.desk.Environment(), "HOME="+home)
	began := time.Now()
	if process, err = l.desk.Spawn(command); err != nil {
		return nil, 0, err
	}
	err = l.watch(process, s.line, func(pixels []byte) bool {
		return bytes.Equal(pixels, s.drawn) || s.drawn == nil && !bytes.Equal(pixels, bare)
	})
	if took = time.Since(began); err != nil {
		process.Kill()
	}
	return process, took, err
}

// clearDesk gives the next program an empty home, no hover, and no window of the one before.
func (l *lab) clearDesk() (home string, err error) {
	time.Sleep(200 * time.Millisecond)
	home, err = os.MkdirTemp(l.scratch, "home")
	return home, cmp.Or(err, l.desk.MoveTo(image.Point{}))
}

// A trial is what is done with a subject once it is drawn. It gives some figures.
type trial func(s *subject, process *desk.Process, start time.Duration) ([]float64, error)

// compare gives the medians of a trial, by subject and then by figure.
func (l *lab) compare(t trial, subjects ...*subject) ([][]float64, error) {
	return interleave(l.runs, func(s *subject) ([]float64, error) {
		process, start, err := l.launch(s)
		if err != nil {
			return nil, err
		}
		defer process.Kill()
		figures, err := t(s, process, start)
		if process.Ended() {
			return nil, fmt.Errorf("%s ended by itself\n%s", s.program, process.Stderr())
		}
		return figures, err
	}, subjects...)
}

// compareToEmpty gives the medians of a trial for a board, and for the baseline in a mode.
func (l *lab) compareToEmpty(t trial, mode string, side int, args ...string) (ours, theirs []float64, err error) {
	board, err := l.board(side, args...)
	if err != nil {
		return nil, nil, err
	}
	empty, err := l.emptyWindow(mode)
	if err != nil {
		return nil, nil, err
	}
	medians, err := l.compare(t, board, empty)
	if err != nil {
		return nil, nil, err
	}
	return medians[0], medians[1], nil
}

func (l *lab) look(line image.Rectangle) ([]byte, error) {
	picture, err := l.desk.GrabArea(line)
	if err != nil {
		return nil, err
	}
	return picture.Pix, nil
}

// watch shows a line's pixels to done, again and again until it has seen enough.
func (l *lab) watch(process *desk.Process, line image.Rectangle, done func(pixels []byte) bool) error {
	for deadline := time.Now().Add(desk.Patience); time.Now().Before(deadline) && !process.Ended(); time.Sleep(pollInterval) {
		if pixels, err := l.look(line); err != nil || done(pixels) {
			return err
		}
	}
	return fmt.Errorf("the pixels at %v never came\n%s", line, process.Stderr())
}

func inMilliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
