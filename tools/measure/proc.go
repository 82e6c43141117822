package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"parlour/e2e/desk"
)

// cpuTime adds up the threads' own counts, since that of the whole process is
// rounded to 10 ms. It includes the children that are running.
func cpuTime(process *desk.Process) time.Duration { return cpuTimeOf(strconv.Itoa(process.ID())) }

func cpuTimeOf(id string) (total time.Duration) {
	for _, stat := range readThreads(id, "schedstat") {
		var nanoseconds int64
		_, _ = fmt.Sscan(stat, &nanoseconds)
		total += time.Duration(nanoseconds)
	}
	for _, child := range childrenOf(id) {
		total += cpuTimeOf(child)
	}
	return total
}

func childrenOf(id string) []string {
	return strings.Fields(strings.Join(readThreads(id, "children"), " "))
}

// readThreads reads one file of each of a process's threads.
func readThreads(id, name string) (texts []string) {
	files, _ := filepath.Glob("/proc/" + id + "/task/*/" + name) // The pattern is well formed.
	for _, file := range files {
		text, _ := os.ReadFile(file) // A thread may just have ended.
		texts = append(texts, string(text))
	}
	return texts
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

// residentMemory is in MiB. It includes the children that are running, and
// counts a page that they share once for each process.
func residentMemory(process *desk.Process) (now, peak float64, err error) {
	id := strconv.Itoa(process.ID())
	for _, each := range append(childrenOf(id), id) {
		status := "/proc/" + each + "/status"
		var resident, highest float64
		_, err := fmt.Sscanf(
			procField(status, "VmRSS")+" "+procField(status, "VmHWM"),
			"%g kB %g kB",
			&resident,
			&highest,
		)
		if err != nil {
			return 0, 0, fmt.Errorf("%s: %w", status, err)
		}
		now += resident / 1024
		peak += highest / 1024
	}
	return now, peak, nil
}

// sharedByChildren is the MiB of the children's resident memory that another
// process has too. Nearly all of it is the program's own file.
func sharedByChildren(process *desk.Process) (shared float64, err error) {
	for _, child := range childrenOf(strconv.Itoa(process.ID())) {
		rollup := "/proc/" + child + "/smaps_rollup"
		for _, name := range []string{"Shared_Clean", "Shared_Dirty"} {
			var kibibytes float64
			if _, err := fmt.Sscanf(procField(rollup, name), "%g kB", &kibibytes); err != nil {
				return 0, fmt.Errorf("%s: %w", rollup, err)
			}
			shared += kibibytes / 1024
		}
	}
	return shared, nil
}

func machine() string {
	return fmt.Sprintf(
		"%d cores of %s (%s), with %s",
		runtime.NumCPU(),
		procField("/proc/cpuinfo", "model name"),
		runtime.GOARCH,
		runtime.Version(),
	)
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
