package platform

import (
	"encoding/binary"
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// The clipboard's formats CF_DIB and CF_HDROP.
const bitmapFormat, filesFormat = 8, 15

// withCopied calls use if the clipboard has something in a format.
func withCopied(format uintptr, use func(handle uintptr)) {
	runtime.LockOSThread() // The thread that opens the clipboard must close it.
	defer runtime.UnlockOSThread()
	if has, _, _ := user32.NewProc("IsClipboardFormatAvailable").Call(format); uint32(has) == 0 {
		return
	}
	for range 20 { // Another program may have it open.
		if opened, _, _ := user32.NewProc("OpenClipboard").Call(0); uint32(opened) != 0 {
			if handle, _, _ := user32.NewProc("GetClipboardData").Call(format); handle != 0 {
				use(handle)
			}
			_, _, _ = user32.NewProc("CloseClipboard").Call()
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func copiedPaths() (paths []string) {
	withCopied(filesFormat, func(handle uintptr) {
		const howMany = 0xffffffff
		query := windows.NewLazySystemDLL("shell32.dll").NewProc("DragQueryFileW")
		path := make([]uint16, windows.MAX_LONG_PATH)
		count, _, _ := query.Call(handle, howMany, 0, 0)
		for i := range uint32(count) {
			length, _, _ := query.Call(handle, uintptr(i), uintptr(unsafe.Pointer(&path[0])), uintptr(len(path)))
			if uint32(length) > 0 {
				paths = append(paths, windows.UTF16ToString(path))
			}
		}
	})
	return paths
}

func copiedBytes(format uintptr) (data []byte) {
	withCopied(format, func(handle uintptr) {
		size, _, _ := kernel32.NewProc("GlobalSize").Call(handle)
		start, _, _ := kernel32.NewProc("GlobalLock").Call(handle)
		if start != 0 && size > 0 {
			data = make([]byte, min(size, maxPastedBytes+1)) // A larger one is refused for its size.
			_, _, _ = kernel32.NewProc("RtlMoveMemory").
				Call(uintptr(unsafe.Pointer(&data[0])), start, uintptr(len(data)))
		}
		_, _, _ = kernel32.NewProc("GlobalUnlock").Call(handle)
	})
	return data
}

func copiedPicture() []byte {
	pngFormat, _, _ := user32.NewProc("RegisterClipboardFormatW").
		Call(uintptr(unsafe.Pointer(windows.StringToUTF16Ptr("PNG"))))
	if png := copiedBytes(pngFormat); png != nil {
		return png
	}
	return bitmapFile(copiedBytes(bitmapFormat))
}

// bitmapFile puts in front of a bitmap what makes it a BMP file.
func bitmapFile(bitmap []byte) []byte {
	const fileHeader, shortInfo, hasMasks = 14, 40, 3
	if len(bitmap) < shortInfo {
		return nil
	}
	order := binary.LittleEndian
	info, bits, colours := order.Uint32(bitmap), order.Uint16(bitmap[14:]), order.Uint32(bitmap[32:])
	if colours == 0 && bits <= 8 {
		colours = 1 << bits
	}
	if info == shortInfo && order.Uint32(bitmap[16:]) == hasMasks {
		info += 3 * 4
	}
	file := order.AppendUint32([]byte("BM"), uint32(fileHeader+len(bitmap)))
	file = order.AppendUint32(order.AppendUint32(file, 0), fileHeader+info+4*colours)
	return append(file, bitmap...)
}
