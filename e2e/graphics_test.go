//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"parlour/e2e/desk"
)

const graphicsPackages = "libgles2 libegl1 libgl1-mesa-dri"

func TestMissingGraphics(t *testing.T) {
	const sentence = "parlour: OpenGL ES 3.0 or OpenGL 3.2 is needed, so install the packages " + graphicsPackages +
		" (as Debian and Raspberry Pi OS name them) or, if you have them, use a computer with newer graphics.\n"
	// The loader stops at an empty file that it finds before the real library.
	without := func(libraries ...string) []string {
		dir := t.TempDir()
		for _, library := range libraries {
			must(t, os.WriteFile(filepath.Join(dir, library), nil, 0o644))
		}
		return []string{"LD_LIBRARY_PATH=" + dir}
	}
	r := newRoom(t, desk.Options{})
	for name, env := range map[string][]string{
		"old OpenGL":    {"SteamEnv=1", "MESA_GL_VERSION_OVERRIDE=3.1"}, // SteamEnv makes Ebitengine pass over OpenGL ES.
		"old OpenGL ES": {"MESA_GLES_VERSION_OVERRIDE=2.0"},
		"no library":    without("libGLESv2.so", "libGLESv2.so.2", "libGL.so", "libGL.so.1"),
		"no EGL":        without("libEGL.so", "libEGL.so.1"),
		"no driver":     {"LIBGL_DRIVERS_PATH=" + t.TempDir()},
	} {
		r.env = env
		app, err := r.Launch(r.command("-kiosk"))
		must(t, err)
		status, err := app.Status()
		must(t, err)
		expect(t, name+": standard error", app.Stderr(), sentence)
		expect(t, name+": exit status", status, 1)
	}
}

func TestTheKioskRecipeHasGraphicsAndGivesUp(t *testing.T) {
	recipe, err := os.ReadFile("../docs/kiosk.md")
	must(t, err)
	for name := range strings.FieldsSeq(graphicsPackages) {
		if !strings.Contains(string(recipe), "`"+name+"`") {
			t.Errorf("the recipe lacks the package %s", name)
		}
	}
	setting := func(key string) int {
		found := regexp.MustCompile(`(?m)^` + key + `=(\d+)$`).FindSubmatch(recipe)
		if found == nil {
			t.Fatalf("the unit does not set %s", key)
		}
		value, err := strconv.Atoi(string(found[1]))
		must(t, err)
		return value
	}
	// systemd gives up only if the failed starts all fall within the interval.
	const slowFailure = 30 // seconds for X to come up and go down
	starts := setting("StartLimitBurst")
	if starts == 0 || starts*(slowFailure+setting("RestartSec")) >= setting("StartLimitIntervalSec") {
		t.Error("a slow machine would restart for ever")
	}
}
