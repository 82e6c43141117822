package platform

import (
	"path/filepath"
	"runtime"
	"strings"
	"unicode/utf16"
	"unsafe"

	"golang.org/x/sys/windows"

	"parlour/engine/locale"
)

// openFileName is Windows' OPENFILENAMEW.
type openFileName struct {
	size          uint32
	owner         windows.HWND
	_             uintptr
	filter, _     *uint16
	_, _          uint32
	file          *uint16
	fileLength    uint32
	_             *uint16
	_             uint32
	_, _          *uint16
	flags         uint32
	_, _          uint16
	_, _, _, _, _ uintptr
	_, _          uint32
}

// systemPicker lets any file be chosen if there are no extensions.
func systemPicker(extensions []string) ([]string, error) {
	const hideReadOnly, keepDirectory, several, mustExist, explorer = 0x4, 0x8, 0x200, 0x1000, 0x80000
	runtime.LockOSThread() // The dialog's messages and its error belong to one thread.
	defer runtime.UnlockOSThread()
	if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED) == nil {
		defer windows.CoUninitialize()
	}
	chosen := make([]uint16, 1<<20)
	request := openFileName{
		owner: windows.GetForegroundWindow(), file: &chosen[0], fileLength: uint32(len(chosen)),
		flags: hideReadOnly | keepDirectory | several | mustExist | explorer,
	}
	request.size = uint32(unsafe.Sizeof(request))
	if len(extensions) > 0 {
		patterns := "*." + strings.Join(extensions, ";*.")
		request.filter = &utf16.Encode([]rune(patterns + "\x00" + patterns + "\x00\x00"))[0]
	}
	dialogs := windows.NewLazySystemDLL("comdlg32.dll")
	if dialogs.Load() != nil {
		return nil, locale.NewMessage("files.picker-failed")
	}
	ok, _, _ := dialogs.NewProc("GetOpenFileNameW").Call(uintptr(unsafe.Pointer(&request)))
	if uint32(ok) == 0 {
		if code, _, _ := dialogs.NewProc("CommDlgExtendedError").Call(); uint32(code) != 0 {
			return nil, locale.NewMessage("files.picker-failed")
		}
		return nil, nil
	}
	// It is one path, or a folder and then the names in it.
	list, _, _ := strings.Cut(string(utf16.Decode(chosen)), "\x00\x00")
	parts := strings.Split(list, "\x00")
	if len(parts) == 1 {
		return parts, nil
	}
	var paths []string
	for _, name := range parts[1:] {
		if !filepath.IsAbs(name) { // Search results come with their whole paths.
			name = filepath.Join(parts[0], name)
		}
		paths = append(paths, name)
	}
	return paths, nil
}
