//go:build unix

package platform

import (
	"os"
	"path/filepath"
	"testing"
)

func TestARelativePathIsTheShellsAlsoInsideAMacApp(t *testing.T) {
	shells := t.TempDir()
	resources := filepath.Join(shells, "Parlour.app", "Contents", "Resources")
	if err := os.MkdirAll(resources, 0o755); err != nil {
		t.Fatal(err)
	}
	t.Chdir(resources)
	t.Setenv("PWD", shells)
	leaveApp()
	if _, err := os.Stat("Parlour.app"); err != nil {
		t.Error(err)
	}
}
