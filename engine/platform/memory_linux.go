package platform

import (
	"fmt"
	"os"
	"runtime/debug"
	"strings"
	"syscall"
)

// releaseStartMemory lets go of what only the start has needed: its garbage, and its pages of the program's code.
// Linux maps those in large blocks, so the initialisers alone leave most of the code resident. A page that is needed
// again comes back from the file's cache.
func releaseStartMemory() {
	debug.FreeOSMemory()
	program, _ := os.Executable()
	mappings, _ := os.ReadFile("/proc/self/maps") // If either is unknown, the pages stay.
	for line := range strings.Lines(string(mappings)) {
		var from, to uintptr
		_, err := fmt.Sscanf(line, "%x-%x r-xp", &from, &to)
		if err == nil && strings.HasSuffix(line, " "+program+"\n") {
			_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, from, to-from, syscall.MADV_DONTNEED)
		}
	}
}
