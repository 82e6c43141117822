//go:build unix

package platform

import (
	"errors"
	"image"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
)

// Languages is the system's languages, the preferred one first.
func Languages() []string {
	tags := strings.FieldsFunc(os.Getenv("LANGUAGE"), func(r rune) bool { return r == ':' })
	for _, variable := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if tag := os.Getenv(variable); tag != "" {
			return append(tags, tag)
		}
	}
	if runtime.GOOS == "darwin" { // A program that is started from the Finder has no LANG.
		listed, _ := exec.Command("/usr/bin/defaults", "read", "-g", "AppleLanguages").Output()
		tags = strings.FieldsFunc(string(listed), func(r rune) bool { return strings.ContainsRune("(),\" \n", r) })
	}
	return tags
}

// TextWriter is a stream for text that people read. Terminals and pagers take UTF-8.
func TextWriter(stream *os.File) io.Writer { return stream }

// isRunning sends signal 0, which only asks whether there is such a process.
func isRunning(pid int) bool { return !errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) }

// Only Windows needs these.

func attachConsole()         {}
func endBusyPointer()        {}
func lacksSoundDevice() bool { return false }

func (w *Window) afterFirstFrame()                              {}
func (w *Window) usable(screen image.Rectangle) image.Rectangle { return screen }
