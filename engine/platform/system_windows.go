package platform

import (
	"os"
	"runtime"
	"syscall"
	"unsafe"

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

// withoutConsole starts a child process with no console window flashing up.
func withoutConsole() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}

// endBusyPointer is for a process that opens no window. Windows shows a busy
// pointer for seconds after a program starts, or until it takes its first message.
func endBusyPointer() {
	runtime.LockOSThread() // Each thread has its own messages.
	defer runtime.UnlockOSThread()
	user := windows.NewLazySystemDLL("user32.dll")
	if posted, _, _ := user.NewProc("PostMessageW").Call(0, 0, 0, 0); posted != 0 {
		var message [8]uint64 // room for a MSG
		_, _, _ = user.NewProc("GetMessageW").Call(uintptr(unsafe.Pointer(&message)), 0, 0, 0)
	}
}

// lacksSoundDevice is asked first because Oto, with no device on Windows,
// reports success, plays to nobody and never looks again.
func lacksSoundDevice() bool {
	count := windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")
	if count.Find() != nil {
		return false
	}
	devices, _, _ := count.Call()
	return uint32(devices) == 0
}
