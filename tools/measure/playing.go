package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"time"

	"parlour/e2e/desk"
)

// With the shortest delay, two cards turn back just as the second has turned up.
var fastPlay = []string{"-size", "1024x700", "-delay", "0.2s"}

func measureClick(env *setup) ([]row, error) {
	ours, theirs, err := env.compareToEmpty(env.clickToPixels, "click", 6, fastPlay...)
	if err != nil {
		return nil, err
	}
	return []row{
		compared("Click to changed pixels", fineMilliseconds, ours[0], "a window that changes colour", theirs[0], 1.25),
	}, nil
}

func (env *setup) clickToPixels(s *subject, process *desk.Process, _ time.Duration) ([]float64, error) {
	var delays []float64
	for _, target := range s.targets {
		before, err := env.hover(s, process, target)
		if err != nil {
			return nil, err
		}
		clicked := time.Now()
		if err := env.click(); err != nil {
			return nil, err
		}
		if err := env.watch(process, s.line, func(pixels []byte) bool {
			return !bytes.Equal(pixels, before)
		}); err != nil {
			return nil, err
		}
		delays = append(delays, inMilliseconds(time.Since(clicked)))
	}
	return []float64{median(delays)}, nil
}

// hover moves the pointer, and returns the line once it has been still for long
// enough that the loop sleeps.
func (env *setup) hover(s *subject, process *desk.Process, target image.Point) (still []byte, err error) {
	if err := env.desk.MoveTo(target); err != nil {
		return nil, err
	}
	// A fixed wait would put every click at the same point of the baseline's frame.
	wait, changed := 400*time.Millisecond+rand.N(50*time.Millisecond), time.Now()
	err = env.watch(process, s.line, func(pixels []byte) bool {
		if !bytes.Equal(pixels, still) {
			still, changed = pixels, time.Now()
		}
		return time.Since(changed) > wait
	})
	return still, err
}

func measureFrame(env *setup) ([]row, error) {
	ours, theirs, err := env.compareToEmpty(env.frameCost, "fill", 10, fastPlay...)
	if err != nil {
		return nil, err
	}
	const against = "a window that is only filled"
	return []row{
		compared("CPU time a frame while cards turn, on 10×10", fineMilliseconds, ours[0], against, theirs[0], 1.5),
		compared("Frames that then reach the screen", "%.0f a second", ours[1], against, theirs[1], 0),
	}, nil
}

// motion is the frames after a first one, and what they took.
type motion struct {
	frames    int
	cpu, wall time.Duration
}

// frameCost gives the CPU time a frame, and the frames a second.
func (env *setup) frameCost(s *subject, process *desk.Process, _ time.Duration) ([]float64, error) {
	var total motion
	for _, target := range s.targets[:6] {
		if s.program == env.parlour {
			if _, err := env.hover(s, process, target); err != nil {
				return nil, err
			}
			if err := env.click(); err != nil {
				return nil, err
			}
		}
		m, err := env.countFrames(s, process)
		if err != nil {
			return nil, err
		}
		total = motion{total.frames + m.frames, total.cpu + m.cpu, total.wall + m.wall}
	}
	if total.frames == 0 {
		return nil, errors.New("nothing moved")
	}
	return []float64{
		inMilliseconds(total.cpu) / float64(total.frames),
		float64(total.frames) / total.wall.Seconds(),
	}, nil
}

// countFrames counts the line's changes for as long as three cards take to turn.
func (env *setup) countFrames(s *subject, process *desk.Process) (m motion, err error) {
	shown, err := env.readLine(s.line)
	if err != nil {
		return m, err
	}
	var began time.Time
	var cpuBefore time.Duration
	err = env.watch(process, s.line, func(pixels []byte) bool {
		switch {
		case bytes.Equal(pixels, shown):
		case began.IsZero():
			began, cpuBefore = time.Now(), cpuTime(process)
		default:
			m = motion{m.frames + 1, cpuTime(process) - cpuBefore, time.Since(began)}
		}
		shown = pixels
		return !began.IsZero() && time.Since(began) > 600*time.Millisecond
	})
	return m, err
}

func measureReveal(env *setup) ([]row, error) {
	const delay = 1500 * time.Millisecond
	medians, err := interleave(env.runs, env.revealTime, delay)
	if err != nil {
		return nil, err
	}
	r := compared(
		"The reveal, after the loop has slept",
		milliseconds,
		medians[0][0],
		"as set",
		inMilliseconds(delay),
		0,
	)
	r.least = 0.98 // Each end is known only to the nearest tick.
	return []row{r}, nil
}

func (env *setup) revealTime(delay time.Duration) ([]float64, error) {
	app, err := env.trace(append(boardArgs(6), "-seed", "1", "-delay", delay.String()))
	if err != nil {
		return nil, err
	}
	defer app.Kill()
	if err := errors.Join(waitUntilIdle(app.Process), app.Click("card-0")); err != nil {
		return nil, err
	}
	second, err := app.Locate("card-1")
	if err != nil {
		return nil, err
	}
	if err := errors.Join(env.desk.MoveTo(second), waitUntilIdle(app.Process), env.click()); err != nil {
		return nil, err
	}
	var turned time.Time
	for deadline := time.Now().Add(desk.Patience); time.Now().Before(deadline); time.Sleep(pollInterval) {
		switch visible := strings.HasPrefix(app.Screen().Value("card-1"), "visible"); {
		case visible && turned.IsZero():
			turned = time.Now()
		case !visible && !turned.IsZero():
			return []float64{inMilliseconds(time.Since(turned))}, nil
		}
	}
	return nil, fmt.Errorf("no reveal came to an end; last screen: %v", app.Screen())
}
