//go:build windows || darwin

package platform

import (
	"os"
	"runtime"

	system "github.com/atotto/clipboard"
)

func systemClipboard() clipboardAccess {
	// A program that the Finder starts has no LANG, and pbcopy would then read UTF-8 as Mac Roman.
	if runtime.GOOS == "darwin" && os.Getenv("LANG") == "" {
		_ = os.Setenv("LC_CTYPE", "UTF-8")
	}
	return clipboardAccess{system.ReadAll, system.WriteAll, copiedPaths, copiedPicture}
}
