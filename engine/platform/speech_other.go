//go:build !linux && !js

package platform

import "syscall"

// speechProcess cannot tie a synthesiser to the game. If that is killed, it finishes its word unheard, and ends.
func speechProcess() *syscall.SysProcAttr { return withoutConsole() }
