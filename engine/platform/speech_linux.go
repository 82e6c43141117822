package platform

import "syscall"

// speechProcess has a synthesiser killed with the game, however that ends.
func speechProcess() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
