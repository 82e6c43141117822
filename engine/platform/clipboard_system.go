//go:build windows || darwin

package platform

import (
	"os"
	"runtime"

	system "github.com/atotto/clipboard"
)

func systemClipboard() clipboardAccess {
	if runtime.GOOS == "darwin" &&
		os.Getenv("LANG") == "" { // As under the Finder. pbcopy would then take UTF-8 for Mac Roman.
		_ = os.Setenv("LC_CTYPE", "UTF-8")
	}
	return clipboardAccess{system.ReadAll, system.WriteAll, copiedPaths, copiedPicture}
}
