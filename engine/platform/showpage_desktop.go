//go:build !js

package platform

import (
	"os/exec"
	"path/filepath"
	"runtime"
)

// showPage opens an HTML file in the system's browser. No shell sees the path,
// and an absolute one is never taken for a flag.
func showPage(path string) {
	if !filepath.IsAbs(path) {
		return
	}
	command := exec.Command("xdg-open", path)
	switch runtime.GOOS {
	case "darwin":
		command = exec.Command("open", path)
	case "windows":
		command = exec.Command("rundll32", "url.dll,FileProtocolHandler", path)
	}
	go func() { _ = command.Run() }() // The player is told where the file is, whether it opens or not.
}
