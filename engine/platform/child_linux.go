package platform

import "syscall"

// childProcess has a child killed with the game, however that ends, and even if the child has been stopped.
func childProcess() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
