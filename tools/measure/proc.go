package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"parlour/e2e/desk"
)

// cpuTime adds up the threads' own counts, since that of the whole process is
// rounded to 10 ms.
func cpuTime(process *desk.Process) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", process.ID())) // The pattern is well formed.
	for _, thread := range threads {
		var nanoseconds int64
		if stat, err := os.ReadFile(thread); err == nil { // A thread may just have ended.
			_, _ = fmt.Sscan(string(stat), &nanoseconds)
		}
		total += time.Duration(nanoseconds)
	}
	return total
}

// cpuPercent watches for a while. One whole core is 100.
func cpuPercent(process *desk.Process, while time.Duration) float64 {
	before := cpuTime(process)
	time.Sleep(while)
	return 100 * (cpuTime(process) - before).Seconds() / while.Seconds()
}

// waitUntilIdle waits for a second with no more work than an empty loop does.
func waitUntilIdle(process *desk.Process) error {
	return desk.Until("the program to come to rest", func() bool { return cpuPercent(process, time.Second) < 10 })
}

// residentMemory is in MiB.
func residentMemory(process *desk.Process) (now, peak float64, err error) {
	status := fmt.Sprintf("/proc/%d/status", process.ID())
	_, err = fmt.Sscanf(procField(status, "VmRSS")+" "+procField(status, "VmHWM"), "%g kB %g kB", &now, &peak)
	return now / 1024, peak / 1024, err
}

func machine() string {
	return fmt.Sprintf("%d cores of %s (%s), with %s", runtime.NumCPU(), procField("/proc/cpuinfo", "model name"), runtime.GOARCH, runtime.Version())
}

// procField is the first value of a name in a file of "name: value" lines.
func procField(path, name string) string {
	text, _ := os.ReadFile(path) // A file that cannot be read gives "".
	for line := range strings.Lines(string(text)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value)
		}
	}
	return "unknown"
}
