//go:build windows

// Standin plays the other parts on a Windows machine: a terminal, a touch screen's
// driver and a second program in the data directory. Named more.com, it is the pager.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"parlour/engine/storage"
)

func main() {
	parts := map[string]func(args []string) error{
		"log-in":    logIn,
		"terminal":  terminal,
		"shell":     shell,
		"gestures":  gestures,
		"hold-lock": holdLock,
		"count":     count,
	}
	var err error
	if filepath.Base(os.Args[0]) == "more.com" {
		err = more()
	} else {
		err = parts[os.Args[1]](os.Args[2:])
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// logIn uses the desktop until it is killed.
func logIn([]string) error {
	windows.GetDesktopWindow()
	fmt.Fprint(os.Stderr, "ready")
	time.Sleep(time.Hour)
	return nil
}

// gestures prints the flags that Windows reads from a window to tell what a finger may do in it.
func gestures([]string) error {
	user32 := windows.NewLazySystemDLL("user32.dll")
	window, _, _ := user32.NewProc("FindWindowW").Call(0, uintptr(unsafe.Pointer(windows.StringToUTF16Ptr("Parlour"))))
	if window == 0 {
		return errors.New("there is no window")
	}
	flags, _, _ := user32.NewProc("GetPropW").
		Call(window, uintptr(unsafe.Pointer(windows.StringToUTF16Ptr("MicrosoftTabletPenServiceProperty"))))
	fmt.Print(flags)
	return nil
}

// holdLock stops in the middle of a change to the scores, until it is killed.
func holdLock(args []string) error {
	return storage.Dir(args[0]).Update("scores.json", func(old []byte) ([]byte, error) {
		fmt.Fprint(os.Stderr, "held")
		time.Sleep(time.Hour)
		return old, nil
	})
}

// count adds a byte to a file so many times, and between those reads it with no lock, as the game does.
func count(args []string) error {
	dir := storage.Dir(args[0])
	times, err := strconv.Atoi(args[1])
	for err == nil && times > 0 {
		locked := false
		err = dir.Update("count", func(old []byte) ([]byte, error) {
			locked = true
			return append(old, '|'), nil
		})
		if !locked { // On a busy machine the other one can keep the lock for long.
			err = nil
			continue
		}
		times--
		for range 20 {
			if err == nil {
				_, err = dir.Read("count")
			}
		}
	}
	return err
}
