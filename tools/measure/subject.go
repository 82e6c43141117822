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

// A subject is a command line, and what its dry run has shown.
type subject struct {
	program string
	args    []string
	line    image.Rectangle // of the desk, one pixel high
	drawn   []byte          // how the line looks once the program is up; nil if it keeps changing
	targets []image.Point   // to click, on the line
}

// board is Memory on a square board. The line goes through the last row.
func (env *setup) board(side int, args ...string) (*subject, error) {
	var lastRow []string
	for column := range side {
		lastRow = append(lastRow, "card-"+strconv.Itoa(side*(side-1)+column))
	}
	return env.dryRun(lastRow, append(boardArgs(side), args...)...)
}

func boardArgs(side int) []string {
	return []string{"-scene", "memory", "-rows", strconv.Itoa(side), "-columns", strconv.Itoa(side)}
}

// dryRun starts Parlour with a trace, to learn where some nodes in one row lie.
func (env *setup) dryRun(ids []string, args ...string) (*subject, error) {
	s := &subject{program: env.parlour, args: append([]string{"-seed", "1"}, args...)}
	app, err := env.trace(s.args)
	if err != nil {
		return nil, err
	}
	defer app.Kill()
	if _, err := app.Wait(ids[0]+" with no dialog", func(s desk.Screen) bool {
		return s.Has(ids[0]) && s.Dialog == ""
	}); err != nil {
		return nil, err
	}
	if err := waitUntilIdle(app.Process); err != nil {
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
	s.drawn, err = env.readLine(s.line)
	if err == nil && bytes.Equal(s.drawn[4:], s.drawn[:len(s.drawn)-4]) {
		err = fmt.Errorf("the line through %s has one colour, so it cannot tell when that is drawn", ids[0])
	}
	return s, err
}

// emptyWindow is the baseline in one of its modes.
func (env *setup) emptyWindow(mode string) (*subject, error) {
	middle := env.desk.Size.Div(2)
	s := &subject{
		program: env.baseline,
		args:    []string{mode},
		line: image.Rect(
			middle.X-300,
			middle.Y,
			middle.X+300,
			middle.Y+1,
		),
		targets: slices.Repeat([]image.Point{middle}, 6),
	}
	process, _, err := env.launch(s)
	if err != nil {
		return nil, err
	}
	defer process.Kill()
	if mode != "fill" {
		err = waitUntilIdle(process)
		if err == nil {
			s.drawn, err = env.readLine(s.line)
		}
	}
	return s, err
}

func (env *setup) trace(args []string) (*desk.App, error) {
	home, err := env.clearDesk()
	if err != nil {
		return nil, err
	}
	return env.desk.Start(desk.Command{Path: env.parlour, Args: args, Dir: home, Env: []string{"HOME=" + home}})
}

// launch starts a subject, and waits until it is drawn.
func (env *setup) launch(s *subject) (process *desk.Process, took time.Duration, err error) {
	home, err := env.clearDesk()
	if err != nil {
		return nil, 0, err
	}
	bare, err := env.readLine(s.line)
	if err != nil {
		return nil, 0, err
	}
	command := exec.Command(s.program, s.args...)
	command.Dir, command.Env = home, slices.Concat(env.desk.Environment(), env.variables, []string{"HOME=" + home})
	began := time.Now()
	process, err = env.desk.Spawn(command)
	if err != nil {
		return nil, 0, err
	}
	err = env.watch(process, s.line, func(pixels []byte) bool {
		return bytes.Equal(pixels, s.drawn) || s.drawn == nil && !bytes.Equal(pixels, bare)
	})
	took = time.Since(began)
	if err != nil {
		process.Kill()
	}
	return process, took, err
}

// clearDesk gives the next program an empty home, no hover, and no window of the one before.
func (env *setup) clearDesk() (home string, err error) {
	time.Sleep(200 * time.Millisecond)
	home, err = os.MkdirTemp(env.scratch, "home")
	return home, cmp.Or(err, env.desk.MoveTo(image.Point{}))
}

// A trial is what is done with a subject once it is drawn. It gives some figures.
type trial func(s *subject, process *desk.Process, start time.Duration) ([]float64, error)

// compare gives the medians of a trial, by subject and then by figure.
func (env *setup) compare(t trial, subjects ...*subject) ([][]float64, error) {
	return interleave(env.runs, func(s *subject) ([]float64, error) {
		process, start, err := env.launch(s)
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
func (env *setup) compareToEmpty(t trial, mode string, side int, args ...string) (ours, theirs []float64, err error) {
	board, err := env.board(side, args...)
	if err != nil {
		return nil, nil, err
	}
	empty, err := env.emptyWindow(mode)
	if err != nil {
		return nil, nil, err
	}
	medians, err := env.compare(t, board, empty)
	if err != nil {
		return nil, nil, err
	}
	return medians[0], medians[1], nil
}

func (env *setup) readLine(line image.Rectangle) ([]byte, error) {
	picture, err := env.desk.GrabArea(line)
	if err != nil {
		return nil, err
	}
	return picture.Pix, nil
}

// watch shows a line's pixels to done, again and again until it has seen enough.
func (env *setup) watch(process *desk.Process, line image.Rectangle, done func(pixels []byte) bool) error {
	for deadline := time.Now().Add(desk.Patience); time.Now().Before(deadline) && !process.Ended(); time.Sleep(pollInterval) {
		if pixels, err := env.readLine(line); err != nil || done(pixels) {
			return err
		}
	}
	return fmt.Errorf("the pixels at %v never came\n%s", line, process.Stderr())
}

func inMilliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
