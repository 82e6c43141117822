package main

import (
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
)

// heapTicks is enough for the visitors to fill every cache. The rest of a day adds only its scores.
const heapTicks = 150_000

var heapInLog = regexp.MustCompile(`(\d+) MiB of heap`)

// measureHeap runs only once, since the visitors are seeded.
func measureHeap(*setup) ([]row, error) {
	command := exec.Command(
		"go", "test", "parlour/scenes", "-v", "-count=1", "-run=RandomVisitors", "-ticks="+strconv.Itoa(heapTicks),
	)
	output, err := command.CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("%v: %w\n%s", command.Args, err, output)
	}
	found := heapInLog.FindSubmatch(output)
	if found == nil {
		return nil, fmt.Errorf("the test did not report its heap\n%s", output)
	}
	heap, err := strconv.ParseFloat(string(found[1]), 64)
	if err != nil {
		return nil, err
	}
	what := fmt.Sprintf("Heap after %d ticks of kiosk visitors", heapTicks)
	return []row{compared(what, mebibytes, heap, "the most for a day", 40, 1)}, nil
}
