// Package wasm makes the WebAssembly that Go's linker writes smaller, and easier to pack.
package wasm

import (
	"encoding/binary"
	"errors"
	"slices"
)

// Codes of WebAssembly's binary format.
const (
	headerBytes              = 8
	codeSection, dataSection = 10, 11
	i32Const, end            = 0x41, 0x0b
)

var errNotGoWasm = errors.New("the program's WebAssembly is not laid out as Go's linker does it")

// Shrink drops a module's line numbers, and makes one of its data segments. Go's linker cuts the data at
// each run of zeros, and the 100,000 addresses compress far worse than the zeros do.
func Shrink(module []byte) ([]byte, error) {
	before, section, after, err := cutSection(module, dataSection)
	if err != nil {
		return nil, err
	}
	memory, err := initialMemory(section)
	if err != nil {
		return nil, err
	}
	dropLines(memory)
	segment := binary.AppendUvarint([]byte{1, 0, i32Const, 0, end}, uint64(len(memory))) // one segment, at address 0
	header := binary.AppendUvarint([]byte{dataSection}, uint64(len(segment)+len(memory)))
	return slices.Concat(before, header, segment, memory, after), nil
}

// cutSection returns a section's content, and the sections around it.
func cutSection(module []byte, wanted int) (before, section, after []byte, err error) {
	r := reader{rest: module}
	for r.bytes(headerBytes); len(r.rest) > 0; {
		before = module[:len(module)-len(r.rest)]
		kind := r.number()
		section = r.bytes(r.number())
		if kind == wanted && !r.failed {
			return before, section, r.rest, nil
		}
	}
	return nil, nil, nil, errNotGoWasm
}

// initialMemory is what a data section's segments fill the memory with.
func initialMemory(section []byte) (memory []byte, err error) {
	r := reader{rest: section}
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

// A reader reads nothing more once it has failed.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) fail() { r.rest, r.failed = nil, true }

// number reads a number that is not negative. Of any other it only finds the end.
func (r *reader) number() int {
	value := 0
	for i, b := range r.rest {
		value |= int(b&0x7f) << (7 * i)
		if b < 0x80 {
			r.rest = r.rest[i+1:]
			return value
		}
	}
	r.fail()
	return 0
}

func (r *reader) bytes(count int) (taken []byte) {
	if count < 0 || count > len(r.rest) {
		r.fail()
		return nil
	}
	taken, r.rest = r.rest[:count], r.rest[count:]
	return taken
}

// take reads these bytes, if they come next.
func (r *reader) take(wanted string) bool {
	if len(r.rest) < len(wanted) || string(r.rest[:len(wanted)]) != wanted {
		return false
	}
	r.rest = r.rest[len(wanted):]
	return true
}

// takeNumber is take for a number in its shortest form.
func (r *reader) takeNumber(wanted int) bool {
	return wanted >= 0 && r.take(string(binary.AppendUvarint(nil, uint64(wanted))))
}

// constant reads the number of a constant, and fails unless appendSigned would write it in the same way.
func (r *reader) constant() int {
	ahead := *r
	value := ahead.number()
	if !r.take(string(appendSigned(nil, value))) {
		r.fail()
	}
	return value
}

func appendSigned(to []byte, value int) []byte {
	for ; value < -0x40 || value >= 0x40; value >>= 7 {
		to = append(to, byte(value)|0x80)
	}
	return append(to, byte(value)&0x7f)
}
