package desk

import (
	"os/exec"
	"syscall"
)

// killWithParent leaves nothing running after a test that panics or times out.
func killWithParent(command *exec.Cmd) {
	if command.SysProcAttr == nil {
		command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	}
}
