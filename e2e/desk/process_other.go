//go:build !linux

package desk

import "os/exec"

func endWithUs(*exec.Cmd) {}
