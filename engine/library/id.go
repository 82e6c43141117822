package library

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"
)

const (
	dir             = "library"
	recordExtension = ".item"
)

func recordPath(id string) string { return cardsPath(id) + recordExtension }
func cardsPath(id string) string  { return dir + "/" + id }

// An ID is the time in milliseconds and a random number, both in hexadecimal.
// So items sort by age, and two programs never choose the same.
const (
	timeDigits = 12
	idDigits   = timeDigits + 8
)

func (l *Library) newID() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.latest = max(l.latest+1, time.Now().UnixMilli())
	return fmt.Sprintf("%012x%08x", l.latest, rand.Uint32())
}

func isID(name string) bool {
	return len(name) == idDigits && strings.Trim(name, "0123456789abcdef") == ""
}

func ageOf(id string) time.Duration {
	milliseconds, _ := strconv.ParseInt(id[:timeDigits], 16, 64)
	return time.Since(time.UnixMilli(milliseconds))
}
