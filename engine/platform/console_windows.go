package platform

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode/utf16"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/sys/windows"
)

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
	attached, _, _ := kernel32.NewProc("AttachConsole").Call(parentProcess)
	if attached == 0 {
		return
	}
	for _, stream := range bare {
		if console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
			*stream = console
		}
	}
}

// TextWriter is a stream for text that people read. It gives "more" the console's code
// page, which is all that it reads. Any other pipe gets UTF-8, as a script expects.
func TextWriter(stream *os.File) io.Writer {
	if info, err := stream.Stat(); err == nil && info.Mode()&os.ModeNamedPipe != 0 {
		return &textPipe{pipe: stream}
	}
	return stream
}

// textPipe looks for "more" at the first write, when the shell has had time to start it.
type textPipe struct {
	pipe       io.Writer
	look       sync.Once
	codePage   uint32 // 0 for a reader that is not "more"
	unfinished []byte // the start of a letter that the next write ends
}

func (p *textPipe) Write(text []byte) (int, error) {
	p.look.Do(func() {
		if consoleRuns("more.com") {
			p.codePage, _ = windows.GetConsoleOutputCP() // With none, the text stays as it is.
		}
	})
	if p.codePage == 0 {
		return p.pipe.Write(text)
	}
	var letters []uint16
	p.unfinished = append(p.unfinished, text...)
	for utf8.FullRune(p.unfinished) {
		letter, size := utf8.DecodeRune(p.unfinished)
		letters = utf16.AppendRune(letters, letter)
		p.unfinished = p.unfinished[size:]
	}
	if _, err := p.pipe.Write(inCodePage(p.codePage, letters)); err != nil {
		return 0, err
	}
	return len(text), nil
}

// inCodePage has the nearest letter, or "?", for one that the code page lacks.
func inCodePage(codePage uint32, letters []uint16) []byte {
	encoded := make([]byte, 4*len(letters))
	length, _, _ := kernel32.NewProc("WideCharToMultiByte").Call(uintptr(codePage), 0,
		uintptr(unsafe.Pointer(unsafe.SliceData(letters))), uintptr(len(letters)),
		uintptr(unsafe.Pointer(unsafe.SliceData(encoded))), uintptr(len(encoded)), 0, 0)
	return encoded[:uint32(length)]
}

// consoleRuns reports whether a program of that name shares our console.
func consoleRuns(name string) bool {
	var ids [64]uint32 // If there are more, all stay 0.
	_, _, _ = kernel32.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&ids)), uintptr(len(ids)))
	return slices.ContainsFunc(ids[:], func(id uint32) bool {
		return id != 0 && strings.EqualFold(programName(id), name)
	})
}

func programName(id uint32) string {
	process, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION, false, id)
	if err != nil {
		return ""
	}
	defer windows.Close(process)
	var path [windows.MAX_PATH]uint16
	size := uint32(len(path))
	if windows.QueryFullProcessImageName(process, 0, &path[0], &size) != nil {
		return ""
	}
	return filepath.Base(windows.UTF16ToString(path[:size]))
}
