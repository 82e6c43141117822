package main

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"parlour/e2e/desk"
)

// compareWithSound is compareToEmpty on a 6×6 board, with a sound device for as long as that takes.
func (env *setup) compareWithSound(t trial) (ours, theirs []float64, err error) {
	dir, err := os.MkdirTemp(env.scratch, "pulse") // A server that is killed leaves its socket behind.
	if err != nil {
		return nil, nil, err
	}
	socket := filepath.Join(dir, "socket")
	server, err := env.desk.StartSound(socket, "")
	if err != nil {
		return nil, nil, err
	}
	defer server.Kill()
	env.variables = []string{"PULSE_SERVER=unix:" + socket}
	defer func() { env.variables = nil }()
	return env.compareToEmpty(t, "", 6)
}

// expectSoundProcess keeps a figure from flattering Parlour by leaving that process out.
func (env *setup) expectSoundProcess(s *subject, process *desk.Process) error {
	if s.program == env.parlour && len(childrenOf(strconv.Itoa(process.ID()))) == 0 {
		return errors.New("the sound device is not open")
	}
	return nil
}

func measureMemory(env *setup) ([]row, error) {
	ours, theirs, err := env.compareWithSound(env.memoryWithSound)
	if err != nil {
		return nil, err
	}
	against := func(what string, figure int) row {
		return compared(what, mebibytes, ours[figure], "an empty window", theirs[figure], 1.4)
	}
	return []row{
		against("Memory on the 6×6 board, with the sound process", 0),
		against("The same, with the pages that both share counted once", 1),
	}, nil
}

func (env *setup) memoryWithSound(s *subject, process *desk.Process, _ time.Duration) ([]float64, error) {
	time.Sleep(2 * time.Second) // An idle server takes that long to start a stream.
	if err := waitUntilIdle(process); err != nil {
		return nil, err
	}
	resting, _, err := residentMemory(process)
	shared, sharedErr := sharedByChildren(process)
	return []float64{resting, resting - shared}, errors.Join(err, sharedErr, env.expectSoundProcess(s, process))
}

func measureSound(env *setup) ([]row, error) {
	ours, theirs, err := env.compareWithSound(env.cpuAfterAMove)
	if err != nil {
		return nil, err
	}
	return []row{
		compared("Idle CPU with the sound device open", percent, ours[0], "an empty window", theirs[0], 0.75),
		compared("The same from 25 s after the last input", percent, ours[1], "an empty window", theirs[1], 0.1),
	}, nil
}

// cpuAfterAMove gives the CPU use while the device is open, and once it has been let go.
func (env *setup) cpuAfterAMove(s *subject, process *desk.Process, _ time.Duration) ([]float64, error) {
	if err := errors.Join(env.desk.MoveTo(s.targets[0]), env.click()); err != nil {
		return nil, err
	}
	clicked := time.Now()
	time.Sleep(3 * time.Second)
	open := cpuPercent(process, 5*time.Second)
	if s.program == env.baseline { // It has nothing to let go of.
		return []float64{open, open}, nil
	}
	if err := env.expectSoundProcess(s, process); err != nil {
		return nil, err
	}
	time.Sleep(25*time.Second - time.Since(clicked))
	return []float64{open, cpuPercent(process, 3*time.Second)}, nil
}
