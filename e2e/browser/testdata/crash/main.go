// Crash is a small program to pack. It moves its stack and collects garbage, which both read the runtime's tables.
package main

import "runtime"

func descend(depth int) {
	if depth == 0 {
		runtime.GC()
		panic("the bottom")
	}
	descend(depth - 1)
}

func main() { descend(1000) }
