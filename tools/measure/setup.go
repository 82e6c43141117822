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

// setup is the two programs, and the desk that they run on.
type setup struct {
	runs              int
	scratch           string
	parlour, baseline string
	desk              *desk.Desk
	click             func() error
	variables         []string // for the programs' environment
}

func newSetup(runs int, program string) (*setup, error) {
	scratch, err := os.MkdirTemp("", "parlour-measure-")
	if err != nil {
		return nil, err
	}
	env := &setup{
		runs:     runs,
		scratch:  scratch,
		parlour:  filepath.Join(scratch, "parlour"),
		baseline: filepath.Join(scratch, "baseline"),
	}
	if program == "" {
		err = build("parlour", env.parlour)
	} else {
		env.parlour, err = filepath.Abs(program)
	}
	err = errors.Join(err, build(baselinePackage, env.baseline))
	if err == nil {
		env.desk, err = desk.Open(desk.Options{Size: image.Pt(1280, 800), WindowManager: true})
	}
	if err == nil {
		env.click, err = env.desk.Clicker()
	}
	if err != nil {
		env.close()
		return nil, err
	}
	return env, nil
}

func (env *setup) close() {
	if env.desk != nil {
		env.desk.Close()
	}
	_ = os.RemoveAll(env.scratch)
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
