package platform

import (
	"errors"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

var user32, kernel32 = windows.NewLazySystemDLL("user32.dll"), windows.NewLazySystemDLL("kernel32.dll")

// Languages is the system's languages, the preferred one first.
func Languages() []string {
	tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // With none, it is English.
	return tags
}

// childProcess starts a child with no console window flashing up. As on macOS, it is not tied to the game.
func childProcess() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}

// endBusyPointer is for a process that opens no window. Windows shows a busy
// pointer for seconds after a program starts, or until it takes its first message.
func endBusyPointer() {
	runtime.LockOSThread() // Each thread has its own messages.
	defer runtime.UnlockOSThread()
	if posted, _, _ := user32.NewProc("PostMessageW").Call(0, 0, 0, 0); posted != 0 {
		var message [8]uint64 // room for a MSG
		_, _, _ = user32.NewProc("GetMessageW").Call(uintptr(unsafe.Pointer(&message)), 0, 0, 0)
	}
}

// lacksSoundDevice is asked first because an audio.Context, with no device on
// Windows, reports success, plays to nobody and never looks again.
func lacksSoundDevice() bool {
	count := windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")
	if count.Find() != nil {
		return false
	}
	devices, _, _ := count.Call()
	return uint32(devices) == 0
}

// isRunning asks for the process's state, since one that has ended can be opened while anyone has a handle to it.
func isRunning(pid int) bool {
	process, err := windows.OpenProcess(windows.SYNCHRONIZE, false, uint32(pid))
	if err != nil {
		return errors.Is(err, windows.ERROR_ACCESS_DENIED)
	}
	defer func() { _ = windows.CloseHandle(process) }()
	state, _ := windows.WaitForSingleObject(process, 0)
	return state != windows.WAIT_OBJECT_0
}
