//go:build !linux

package desk

import "os/exec"

func killWithParent(*exec.Cmd) {}
