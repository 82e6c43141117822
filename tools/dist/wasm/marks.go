package wasm

import (
	"bytes"
	"slices"
)

// The marks are bytes that are rare in code. Their numbers follow them, signed.
const (
	markPlain      = 0xf1 + 2*iota // The next byte is no mark.
	markBlocks                     // A function's blocks: its number less the last one's, if it loops, and their sizes.
	markBlockEnd                   // The end of one of those blocks.
	markCall                       // The start of a call, and how far from the next block it returns to.
	markCallEnd                    // The end of a call, in no inner block.
	markJump                       // A jump, by so many blocks, from within so many inner ones.
	markStackPlace                 // An address on the stack.
)

// What Go's compiler writes around the numbers.
const (
	openBlock, openLoop     = "\x02\x40", "\x03\x40"
	closeBlock              = "\x0b"
	chooseBlock             = "\x20\x00\x0e"
	beforeReturn            = "\x20\x01\x41\x08\x6b\x22\x01\x24\x00\x20\x01\x42"
	afterReturn             = "\x37\x03\x00"
	beforeUnwinding         = "\x23\x00\x21\x01\x0d"
	beforeTarget            = "\x41"
	afterTarget             = "\x21\x00\x0c"
	beforePlace, afterPlace = "\x20\x01\xad\x42", "\x7c\xa7"

	// A return address is the function's number from firstFunction, times functionSteps, and a step in it.
	firstFunction, functionSteps = 0x1000, 1 << 16
)

// A folder folds a module's functions, in order. It writes a mark only where that unfolds to the very same bytes.
type folder struct {
	folded         []byte
	number, marked int // of this function, and of the last one that had blocks

	starts []int // the first step of each block, and then the number of steps
	loops  int   // 1 if a loop is around the blocks
	block  int
	inner  int // how many blocks are open within it
}

// function takes a function's size and body.
func (f *folder) function(code []byte) {
	r := reader{rest: code}
	r.number()
	for range min(r.number(), len(code)) { // the local variables
		r.number()
		r.bytes(1)
	}
	f.plain(code[:len(code)-len(r.rest)])
	f.starts, f.loops = nil, 0
	for len(r.rest) > 0 {
		if !f.mark(&r) {
			f.instruction(&r)
		}
	}
	f.number++
}

// mark folds what comes next, if it can.
func (f *folder) mark(r *reader) bool {
	ahead := *r
	var numbers []int
	var mark byte
	switch {
	case ahead.take(beforePlace):
		mark, numbers = markStackPlace, stackPlace(&ahead)
	case f.starts == nil:
		mark, numbers = markBlocks, f.blocks(&ahead)
	case f.blocksLeft() > 0 && f.inner == 0 && ahead.take(closeBlock):
		mark, numbers = markBlockEnd, []int{}
		f.block++
	case ahead.take(beforeReturn):
		mark, numbers = markCall, f.call(&ahead)
	case ahead.take(beforeUnwinding) && ahead.takeNumber(f.blocksLeft()+f.loops):
		mark, numbers = markCallEnd, []int{}
	default:
		ahead = *r
		mark, numbers = markJump, f.jump(&ahead)
	}
	if numbers == nil {
		return false
	}
	*r = ahead
	f.folded = append(f.folded, mark)
	for _, number := range numbers {
		f.folded = appendSigned(f.folded, number)
	}
	return true
}

func (f *folder) blocksLeft() int { return len(f.starts) - 2 - f.block }

func stackPlace(r *reader) []int {
	offset := r.constant()
	if offset >= 1<<31 || !r.take(afterPlace) {
		return nil
	}
	return []int{offset}
}

// blocks reads the table that leads from a step to its block, and the blocks that are opened for it.
func (f *folder) blocks(r *reader) []int {
	count := 0
	for r.take(openBlock) {
		count++
	}
	if count == 0 || !r.take(chooseBlock) {
		return nil
	}
	ahead := *r
	last := ahead.number()
	if !r.takeNumber(last) {
		return nil
	}
	numbers, starts := []int{f.number - f.marked, f.loops, count}, []int{0}
	step := 0
	for block := range count {
		for step <= last && r.takeNumber(block) {
			step++
		}
		if step == starts[block] {
			return nil
		}
		numbers, starts = append(numbers, step-starts[block]), append(starts, step)
	}
	if step <= last || !r.take(closeBlock) {
		return nil
	}
	f.starts, f.marked, f.block, f.inner = starts, f.number, 0, 0
	return numbers
}

func (f *folder) call(r *reader) []int {
	offset := r.constant() - (firstFunction+f.number)*functionSteps - f.starts[f.block+1]
	if offset <= -functionSteps || offset >= functionSteps || !r.take(afterReturn) {
		return nil
	}
	return []int{offset}
}

func (f *folder) jump(r *reader) []int {
	if !r.take(beforeTarget) {
		return nil
	}
	step := r.constant()
	if !r.take(afterTarget) || !r.takeNumber(f.blocksLeft()+f.inner) {
		return nil
	}
	target, isStart := slices.BinarySearch(f.starts, step)
	if !isStart {
		return nil
	}
	return []int{target - f.block, f.inner}
}

// instruction copies one instruction. If it misjudges one, the rest only folds less well.
func (f *folder) instruction(r *reader) {
	code := r.rest
	if f.starts == nil && bytes.HasPrefix(code, []byte(openLoop)) {
		f.loops = 1
	}
	switch opcode := r.bytes(1)[0]; {
	case opcode >= 0x02 && opcode <= 0x04: // block, loop, if
		f.inner++
		r.bytes(1)
	case opcode == end:
		f.inner--
	case opcode == 0x0c || opcode == 0x0d || opcode == 0x10 || opcode == 0xfc: // br, br_if, call, a prefix
		r.number()
	case opcode >= 0x20 && opcode <= 0x24 || opcode >= 0x3f && opcode <= 0x42: // variables, memory, integers
		r.number()
	case opcode == 0x11 || opcode >= 0x28 && opcode <= 0x3e: // call_indirect, loads and stores
		r.number()
		r.number()
	case opcode == 0x43: // f32.const
		r.bytes(4)
	case opcode == 0x44: // f64.const
		r.bytes(8)
	}
	f.plain(code[:len(code)-len(r.rest)])
}

func (f *folder) plain(code []byte) {
	for _, b := range code {
		if b >= markPlain && b <= markStackPlace && b%2 == 1 {
			f.folded = append(f.folded, markPlain)
		}
		f.folded = append(f.folded, b)
	}
}
