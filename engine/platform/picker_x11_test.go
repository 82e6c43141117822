//go:build !js && !windows && !darwin

package platform

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlour/engine/formats"
	"parlour/engine/formats/words"
	"parlour/engine/prefs"
	"parlour/engine/prefs/audit"
)

func writeFile(t *testing.T, path, content string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

// withNoPickers hides the machine's own, and returns the one folder that is left in PATH.
func withNoPickers(t *testing.T) string {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "")
	t.Setenv("XDG_RUNTIME_DIR", "")
	return dir
}

func TestWithNoPickerItSaysWhatToInstall(t *testing.T) {
	withNoPickers(t)
	if files, err := pickFiles(""); files != nil || err == nil || !strings.Contains(err.Error(), "zenity") {
		t.Errorf("got %v, %v", files, err)
	}
}

func TestAPickerProgramsFilesAreReadLikeADrop(t *testing.T) {
	first := writeFile(t, t.TempDir()+"/week 1.txt", "fox\n")
	second := writeFile(t, t.TempDir()+"/week 1.txt", "owl\nelk\n")
	for _, name := range []string{"zenity", "kdialog"} {
		program := filepath.Join(withNoPickers(t), name)
		writeFile(t, program, "#!/bin/sh\nprintf '%s\\n' '"+first+"' '"+second+"' '"+first+".gone.txt'\n")
		files, err := pickFiles("")
		if err != nil {
			t.Fatal(err)
		}
		found, _ := formats.Inspect(t.Context(), files, ".", audit.For(prefs.NewSchema(words.Decode)), func(float64) {})
		if len(found.Lists) != 2 || found.Lists[0].Entries.Len()+found.Lists[1].Entries.Len() != 3 ||
			len(found.Problems) != 1 {
			t.Errorf("%s: %d lists, and %v", name, len(found.Lists), found.Problems)
		}
		writeFile(t, program, "#!/bin/sh\nexit 1\n")
		if files, err := pickFiles("image/*"); files != nil || err != nil {
			t.Errorf("%s, cancelled: %v, %v", name, files, err)
		}
	}
}
