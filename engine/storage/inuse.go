package storage

import (
	"errors"
	"runtime"
	"slices"
	"syscall"
	"time"
)

// Windows refuses to replace or delete a file that another program has open, such as
// a second Parlour or a virus scanner, and to open one that is being replaced.
const accessDenied, sharingViolation syscall.Errno = 5, 32

// whenFree tries again for a moment, while Windows answers with one of the refusals.
func whenFree(try func() error, refusals ...syscall.Errno) error {
	for deadline := time.Now().Add(2 * time.Second); ; time.Sleep(5 * time.Millisecond) {
		err := try()
		var code syscall.Errno
		if runtime.GOOS != "windows" || !errors.As(err, &code) || !slices.Contains(refusals, code) ||
			time.Now().After(deadline) {
			return err
		}
	}
}
