//go:build !js

package platform

import "os"

// Start is the first thing that the program does. It returns the command line,
// but in the sound process it never returns.
func Start() (args []string) {
	if os.Getenv(soundVariable) != "" {
		os.Exit(serveSound())
	}
	attachConsole()
	return os.Args[1:]
}

// SharedLink is the set or the result in the link that opened the program. Only a browser has one.
func SharedLink() (fragment string) { return "" }

// Reloaded reports whether a page was loaded again after it had been played in.
func Reloaded() bool { return false }
