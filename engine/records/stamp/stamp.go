// Package stamp gives stored records their IDs and their times.
package stamp

import (
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"time"
)

// NewID returns a random ID. It does not follow -seed, since two games with one seed are still two games.
func NewID() string { return fmt.Sprintf("%016x", rand.Uint64()) }

var lastTime atomic.Int64

// Now returns the time in Unix milliseconds. It is later than every earlier
// answer, whatever the clock has done meanwhile.
func Now() int64 {
	for {
		last := lastTime.Load()
		next := max(last+1, time.Now().UnixMilli())
		if lastTime.CompareAndSwap(last, next) {
			return next
		}
	}
}
