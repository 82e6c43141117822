package main

import (
	"os"
	"path/filepath"
	"testing/fstest"
	"time"

	"parlour/e2e/desk"
)

func measureStart(env *setup) ([]row, error) {
	ours, theirs, err := env.compareToEmpty(func(_ *subject, _ *desk.Process, start time.Duration) ([]float64, error) {
		return []float64{inMilliseconds(start)}, nil
	}, "", 6)
	if err != nil {
		return nil, err
	}
	return []row{compared("Start to a drawn 6×6 board", milliseconds, ours[0], "an empty window", theirs[0], 1.25)}, nil
}

func measureIdle(env *setup) ([]row, error) { return env.idleRow("Idle CPU on that board") }

func measureKiosk(env *setup) ([]row, error) {
	return env.idleRow("A kiosk on a still board", "-kiosk")
}

func (env *setup) idleRow(what string, args ...string) ([]row, error) {
	ours, theirs, err := env.compareToEmpty(
		func(_ *subject, process *desk.Process, _ time.Duration) ([]float64, error) {
			err := waitUntilIdle(process)
			time.Sleep(2 * time.Second) // A kiosk ticks until it has hidden the pointer.
			return []float64{cpuPercent(process, 3*time.Second)}, err
		},
		"",
		6,
		args...)
	if err != nil {
		return nil, err
	}
	return []row{compared(what, percent, ours[0], "an empty window", theirs[0], 0.25)}, nil
}

func measureAttract(env *setup) ([]row, error) {
	folder := filepath.Join(env.scratch, "kiosk")
	if err := os.CopyFS(
		folder,
		fstest.MapFS{"settings.json": {Data: []byte(`{"kiosk": {"idleSeconds": 5}}`)}},
	); err != nil {
		return nil, err
	}
	medians, err := interleave(env.runs, func(args []string) ([]float64, error) {
		app, err := env.trace(args)
		if err != nil {
			return nil, err
		}
		defer app.Kill()
		_, err = app.Wait("the attract screen", desk.Showing("attract", ""))
		time.Sleep(2 * time.Second)
		return []float64{cpuPercent(app.Process, 44*time.Second)}, err
	}, []string{"-kiosk", "-dir", folder})
	if err != nil {
		return nil, err
	}
	return []row{compared("The attract screen", percent, medians[0][0], "one core", 100, 0.15)}, nil
}

// The figures of startAndMemory.
const (
	startTime = iota
	startCPU
	restingMemory
	peakMemory
)

func startAndMemory(_ *subject, process *desk.Process, start time.Duration) ([]float64, error) {
	cpu := cpuTime(process)
	if err := waitUntilIdle(process); err != nil {
		return nil, err
	}
	resting, peak, err := residentMemory(process)
	return []float64{
		startTime:     inMilliseconds(start),
		startCPU:      inMilliseconds(cpu),
		restingMemory: resting,
		peakMemory:    peak,
	}, err
}
