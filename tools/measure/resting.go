package main

import (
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
	return []row{compared("Start to a drawn 6×6 board", milliseconds, ours[0], "an empty window", theirs[0], 1.4)}, nil
}

func measureIdle(env *setup) ([]row, error) {
	ours, theirs, err := env.compareToEmpty(func(_ *subject, process *desk.Process, _ time.Duration) ([]float64, error) {
		err := waitUntilIdle(process)
		return []float64{cpuPercent(process, 3*time.Second)}, err
	}, "", 6)
	if err != nil {
		return nil, err
	}
	return []row{compared("Idle CPU on that board", percent, ours[0], "an empty window", theirs[0], 0.25)}, nil
}

func measureMemory(env *setup) ([]row, error) {
	ours, theirs, err := env.compareToEmpty(startAndMemory, "", 6)
	if err != nil {
		return nil, err
	}
	return []row{compared("Memory on that board", mebibytes, ours[restingMemory], "an empty window", theirs[restingMemory], 1.35)}, nil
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
	return []float64{startTime: inMilliseconds(start), startCPU: inMilliseconds(cpu), restingMemory: resting, peakMemory: peak}, err
}
