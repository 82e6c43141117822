//go:build !linux && !js

package platform

import "runtime/debug"

// releaseStartMemory lets go of the garbage from the start.
func releaseStartMemory() { debug.FreeOSMemory() }
