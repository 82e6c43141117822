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

// retryWhileInUse calls try, and repeats it for up to two seconds while Windows fails with one of the given codes.
func retryWhileInUse(try func() error, codes ...syscall.Errno) error {
	deadline := time.Now().Add(2 * time.Second)
	for {
		err := try()
		var code syscall.Errno
		isInUse := runtime.GOOS == "windows" && errors.As(err, &code) && slices.Contains(codes, code)
		if !isInUse || time.Now().After(deadline) {
			return err
		}
		time.Sleep(5 * time.Millisecond)
	}
}
