//go:build !linux && !windows && !js

package platform

import "syscall"

// childProcess cannot tie a child to the game. If that is killed, the sound process ends when its input closes,
// and a synthesiser finishes its word unheard.
func childProcess() *syscall.SysProcAttr { return nil }
