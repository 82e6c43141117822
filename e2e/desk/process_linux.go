package desk

import (
	"os/exec"
	"syscall"
)

// endWithUs leaves nothing running after a test that panics or times out.
func endWithUs(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
}
