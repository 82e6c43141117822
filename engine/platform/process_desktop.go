//go:build !js

package platform

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// Start is the first thing that the program does. It returns the command line,
// but in the sound process it never returns.
func Start() (args []string) {
	if os.Getenv(soundVariable) != "" {
		os.Exit(serveSound())
	}
	attachConsole()
	leaveApp()
	return os.Args[1:]
}

// leaveApp goes back to the shell's directory. In a macOS app Ebitengine has changed
// to the app's own, where no relative path would be found.
func leaveApp() {
	here, _ := os.Getwd() // With none, there is nothing to undo.
	if shells := os.Getenv("PWD"); strings.HasSuffix(here, ".app/Contents/Resources") && filepath.IsAbs(shells) {
		_ = os.Chdir(shells) // A path that is not found is then reported as usual.
	}
}

// Fragment is what follows the # in the address that opened the program. Only a browser has one.
func Fragment() string { return "" }

// Reloaded reports whether a page was loaded again after it had been played in.
func Reloaded() bool { return false }

// WindowID makes an ID for this window. It begins with the process's number, which the system gives out again.
func WindowID() string { return fmt.Sprintf("%d-%x", os.Getpid(), time.Now().UnixMilli()) }

// IsWindowOpen reports whether another window is still running. If its number has gone to another
// process, the answer is yes, which only keeps a game from being replaced.
func IsWindowOpen(id string) bool {
	number, _, _ := strings.Cut(id, "-")
	pid, err := strconv.Atoi(number)
	if err != nil || pid <= 0 || pid == os.Getpid() {
		return false
	}
	return isRunning(pid)
}
