package wasm

import (
	"bytes"
	"encoding/binary"
)

// tableStart begins the runtime's table of functions. Its first four bytes change when the layout does.
const tableStart = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// Offsets in the runtime's pcHeader and _func.
const (
	functionCountAt, listsAt, functionsAt = 8, 56, 64

	stackSizesAt, filesAt, linesAt, listCountAt, unitAt, firstLineAt, otherListsAt = 16, 20, 24, 28, 32, 36, 44
)

// dropLines removes the lists that give each instruction's file and line, which only a stack trace reads.
// A trace then names functions alone. A table of an unknown layout is left as it is.
func dropLines(memory []byte) {
	if bytes.Count(memory, []byte(tableStart)) != 1 {
		return
	}
	table := memory[bytes.Index(memory, []byte(tableStart)):]
	lists, functions := table[word(table, listsAt):word(table, functionsAt)], table[word(table, functionsAt):]

	kept, moved := []byte{0}, map[int]int{0: 0} // Offset 0 means no list.
	keep := func(field []byte) {
		old := word(field, 0)
		if _, ok := moved[old]; !ok {
			moved[old] = len(kept)
			kept = append(kept, listAt(lists[old:])...)
		}
		binary.LittleEndian.PutUint32(field, uint32(moved[old]))
	}
	for i := range word(table, functionCountAt) {
		function := functions[word(functions, 8*i+4):]
		for _, at := range []int{filesAt, linesAt, unitAt, firstLineAt} {
			clear(function[at : at+4])
		}
		keep(function[stackSizesAt:])
		for list := range word(function, listCountAt) {
			keep(function[otherListsAt+4*list:])
		}
	}
	clear(lists)
	copy(lists, kept)
}

// listAt is the list that data begins with: pairs of numbers, up to a 0 in place of any pair but the first.
func listAt(data []byte) []byte {
	r := reader{rest: data}
	r.number()
	r.number()
	for r.number() != 0 {
		r.number()
	}
	return data[:len(data)-len(r.rest)]
}

func word(data []byte, at int) int { return int(binary.LittleEndian.Uint32(data[at:])) }
