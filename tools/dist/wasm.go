package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

// Codes of WebAssembly's binary format.
const (
	wasmHeaderBytes = 8
	dataSection     = 11
	i32Const, end   = 0x41, 0x0b
)

var errNotGoWasm = errors.New("the program's WebAssembly is not laid out as Go's linker does it")

// joinData makes one of a module's data segments. Go's linker cuts the data at
// each run of zeros, and the 100,000 addresses compress far worse than the zeros do.
func joinData(module []byte) ([]byte, error) {
	r := wasmReader{rest: module}
	for r.bytes(wasmHeaderBytes); len(r.rest) > 0; {
		before := module[:len(module)-len(r.rest)]
		kind, body := r.number(), r.bytes(r.number())
		if kind != dataSection || r.failed {
			continue
		}
		memory, err := initialMemory(body)
		body = binary.AppendUvarint([]byte{1, 0, i32Const, 0, end}, uint64(len(memory))) // one segment, at address 0
		return slices.Concat(
			before,
			binary.AppendUvarint([]byte{dataSection}, uint64(len(body)+len(memory))),
			body,
			memory,
			r.rest,
		), err
	}
	return nil, errNotGoWasm
}

// initialMemory is what a data section's segments fill the memory with.
func initialMemory(section []byte) (memory []byte, err error) {
	r := wasmReader{rest: section}
	for range r.number() {
		mode, opcode, address, last := r.number(), r.number(), r.number(), r.number()
		data := r.bytes(r.number())
		if r.failed || mode != 0 || opcode != i32Const || last != end {
			return nil, errNotGoWasm
		}
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, nil
}

// wasmReader reads nothing more once it has failed.
type wasmReader struct {
	rest   []byte
	failed bool
}

func (r *wasmReader) number() int {
	value, length := binary.Uvarint(r.rest)
	if length <= 0 {
		r.rest, r.failed = nil, true
		return 0
	}
	r.rest = r.rest[length:]
	return int(value)
}

func (r *wasmReader) bytes(count int) (taken []byte) {
	if count > len(r.rest) {
		r.rest, r.failed = nil, true
		return nil
	}
	taken, r.rest = r.rest[:count], r.rest[count:]
	return taken
}
