//go:build windows

package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

const westernEurope = 850

// terminal runs shell in a console of its own.
func terminal(line []string) error {
	command := exec.Command(os.Args[0], append([]string{"shell"}, line...)...)
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	return command.Run()
}

// shell runs a command, which may end in "|" and a pager, or in "|" alone for a pipe
// to a script. It prints what the script got, or else what the console shows.
// Wine's own cmd would use a file for a pipe.
func shell(line []string) error {
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err := cmp.Or(err, windows.SetConsoleOutputCP(westernEurope)); err != nil {
		return err
	}
	command := exec.Command(line[0], line[1:]...)
	command.Stdout, command.Stderr = console, console
	switch bar := slices.Index(line, "|"); bar {
	case -1:
		err = command.Run()
	case len(line) - 1:
		command.Args, command.Stdout = line[:bar], nil
		output, err := command.Output()
		fmt.Print(string(output))
		return err
	default:
		command.Args = line[:bar]
		err = page(command, line[bar+1], console)
	}
	return cmp.Or(printScreen(windows.Handle(console.Fd())), err)
}

func page(command *exec.Cmd, program string, console *os.File) error {
	from, to, err := os.Pipe()
	if err != nil {
		return err
	}
	pager := exec.Command(program)
	pager.Stdin, pager.Stdout, command.Stdout = from, console, to
	ready, err := pager.StderrPipe()
	if err := cmp.Or(err, pager.Start()); err != nil {
		return err
	}
	_, err = ready.Read(make([]byte, 1))
	return cmp.Or(err, command.Run(), to.Close(), pager.Wait())
}

// more shows its input as bytes of the console's code page, as Windows' own does.
func more() error {
	fmt.Fprintln(os.Stderr, "ready")
	text, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	_, err = windows.Write(windows.Stdout, text)
	return err
}

func printScreen(console windows.Handle) error {
	var screen windows.ConsoleScreenBufferInfo
	if err := windows.GetConsoleScreenBufferInfo(console, &screen); err != nil {
		return err
	}
	read := windows.NewLazySystemDLL("kernel32.dll").NewProc("ReadConsoleOutputCharacterW")
	for row := range uintptr(screen.CursorPosition.Y + 1) {
		letters, count := make([]uint16, screen.Size.X), uint32(0)
		done, _, err := read.Call(
			uintptr(console),
			uintptr(unsafe.Pointer(&letters[0])),
			uintptr(len(letters)),
			row<<16,
			uintptr(unsafe.Pointer(&count)),
		)
		if done == 0 {
			return err
		}
		fmt.Println(strings.TrimRight(windows.UTF16ToString(letters), " "))
	}
	return nil
}
