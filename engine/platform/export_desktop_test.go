//go:build !js && !windows

package platform

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"syscall"
	"testing"
)

func TestAnExportGoesToAnotherDriveOnlyIfTheDiskIsFull(t *testing.T) {
	usual, stick := t.TempDir(), t.TempDir()
	export := func(firstFailure error, drives ...string) (string, error) {
		return exportToFirstWithRoom(usual, func() []string { return drives }, "a.zip", func(io.Writer) error {
			failure := firstFailure
			firstFailure = nil
			return failure
		})
	}
	unplugged := filepath.Join(stick, "unplugged")
	if path, err := export(syscall.ENOSPC, unplugged, stick); err != nil || path != filepath.Join(stick, "a.zip") {
		t.Errorf("with a stick: %s, %v", path, err)
	}
	if path, err := export(syscall.ENOSPC, unplugged); !errors.Is(err, syscall.ENOSPC) || filepath.Dir(path) != usual {
		t.Errorf("with none: %s, %v", path, err)
	}
	if path, err := export(fs.ErrInvalid, stick); !errors.Is(err, fs.ErrInvalid) {
		t.Errorf("with another fault: %s, %v", path, err)
	}
}
