package platform

import (
	"os"

	"golang.org/x/sys/windows"
)

// Languages is the system's languages, the preferred one first.
func Languages() []string {
	tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // With none, it is English.
	return tags
}

// attachConsole lets a program that was built to have no console of its own
// print in the terminal that started it. Output that is redirected stays so.
func attachConsole() {
	const parentProcess = uintptr(^uint32(0))
	var bare []**os.File
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		if _, err := (*stream).Stat(); err != nil {
			bare = append(bare, stream)
		}
	}
	if attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess); attached == 0 {
		return
	}
	for _, stream := range bare {
		if console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
			*stream = console
		}
	}
}
