//go:build !js

package platform

import (
	"os"
	"regexp"
	"runtime"

	"parlour/engine/locale"
)

// graphicsPackages is what Debian calls the libraries that Ebitengine draws with.
const graphicsPackages = "libgles2 libegl1 libgl1-mesa-dri"

// Ebitengine's errors have no exported type, so only their words tell that OpenGL is at fault.
var graphicsFailure = regexp.MustCompile(`(?i)\b(gl|egl|glx): |the requested API`)

// quietGraphics keeps Mesa from printing its own account of a missing driver, unless the user asks for it.
func quietGraphics() {
	if runtime.GOOS == "linux" && os.Getenv("EGL_LOG_LEVEL") == "" {
		_ = os.Setenv("EGL_LOG_LEVEL", "fatal") // It fails only for a bad name.
	}
}

// explainFailure words an error from Ebitengine for the user.
func (w *Window) explainFailure(err error) error {
	switch {
	case err == nil:
		return nil
	case runtime.GOOS == "linux" && !w.started && graphicsFailure.MatchString(err.Error()):
		return locale.NewMessage("start.no-graphics", graphicsPackages)
	}
	return locale.NewMessage("start.no-window", err)
}
