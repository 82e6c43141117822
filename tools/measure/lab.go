package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"

	"parlour/e2e/desk"
)

// lab is the two programs, and the desk that they run on.
type lab struct {
	runs              int
	scratch           string
	parlour, baseline string
	desk              *desk.Desk
	click             func() error
}

func openLab(runs int, program string) (*lab, error) {
	scratch, err := os.MkdirTemp("", "parlour-measure-")
	if err != nil {
		return nil, err
	}
	l := &lab{runs: runs, scratch: scratch, parlour: filepath.Join(scratch, "parlour"), baseline: filepath.Join(scratch, "baseline")}
	if program == "" {
		err = build("parlour", l.parlour)
	} else {
		l.parlour, err = filepath.Abs(program)
	}
	if err = errors.Join(err, build(baselinePackage, l.baseline)); err == nil {
		l.desk, err = desk.Open(desk.Options{Size: image.Pt(1280, 800), WindowManager: true})
	}
	if err == nil {
		l.click, err = l.desk.Clicker()
	}
	if err != nil {
		l.close()
		return nil, err
	}
	return l, nil
}

func (l *lab) close() {
	if l.desk != nil {
		l.desk.Close()
	}
	_ = os.RemoveAll(l.scratch)
}

const baselinePackage = "parlour/tools/measure/baseline"

func build(pkg, program string, environment ...string) error {
	return runGo(append(environment, "CGO_ENABLED=0"), "build", "-trimpath", "-ldflags=-s -w", "-o", program, pkg)
}

func runGo(environment []string, args ...string) error {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), environment...)
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%v: %w\n%s", command.Args, err, output)
	}
	return nil
}
