package platform

import (
	"io"
	"os"
	"syscall/js"
)

// Start is the first thing that the program does. It returns the parameters in
// the page's address, as a command line.
func Start() (args []string) { return goStrings(page.Call("flags")) }

// TextWriter is a stream for text that people read. The browser's console takes UTF-8.
func TextWriter(stream *os.File) io.Writer { return stream }

// Fragment is what follows the # in the address that opened the program.
func Fragment() string { return page.Call("fragment").String() }

// Reloaded reports whether the page was loaded again after it had been played in.
func Reloaded() bool { return page.Call("wasReloaded").Bool() }

// Languages is the browser's languages, the preferred one first.
func Languages() []string { return goStrings(js.Global().Get("navigator").Get("languages")) }

// WindowID is this tab's ID, which lasts over a reload. It blocks.
func WindowID() string {
	id, err := await(page.Call("claimTabID"))
	if err != nil {
		return ""
	}
	return id.String()
}

// IsWindowOpen reports whether another tab is still open. It blocks.
func IsWindowOpen(id string) bool {
	isOpen, err := await(page.Call("isTabOpen", id))
	return err != nil || isOpen.Bool()
}
