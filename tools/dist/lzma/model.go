package lzma

import "math/bits"

const (
	contextBits       = 6 // of the byte before a literal
	shortest, longest = 2, 273
	states            = 12
	firstCopyState    = 7 // The states below it follow a literal.
)

// A step is a literal byte, or a copy of earlier bytes.
type step struct {
	length   int
	distance int // 0 for a literal
}

var literal = step{length: 1}

// history is what the format remembers of the last steps.
type history struct {
	state  int
	recent [4]int32 // distances less one, the latest first
}

func (h history) distance(rank int) int { return int(h.recent[rank]) + 1 }

// rank is a distance's place among the recent ones, or -1.
func (h history) rank(distance int) int {
	for rank := range h.recent {
		if h.distance(rank) == distance {
			return rank
		}
	}
	return -1
}

var stateAfterLiteral = [states]int{0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5}

func (h history) after(s step) history {
	if s == literal {
		h.state = stateAfterLiteral[h.state]
		return h
	}
	rank := h.rank(s.distance)
	afterLiteral, afterCopy := 8, 11
	if rank < 0 {
		rank, afterLiteral, afterCopy = 3, 7, 10
	} else if s.length == 1 {
		afterLiteral = 9
	}
	for ; rank > 0; rank-- {
		h.recent[rank] = h.recent[rank-1]
	}
	h.recent[0] = int32(s.distance - 1)
	if h.state < firstCopyState {
		h.state = afterLiteral
	} else {
		h.state = afterCopy
	}
	return h
}

// A model turns steps into bits, and learns how likely each is.
type model struct {
	data  []byte
	coder coder

	isCopy, isRecent, isLong  [states]chance
	isOlder                   [3][states]chance
	literals                  [1 << contextBits][0x300]chance
	newLengths, recentLengths lengthChances
	slots                     [4][64]chance
	nearBits                  [128]chance
	lastBits                  [16]chance
}

type lengthChances struct {
	isLonger      [2]chance
	short, middle [8]chance
	long          [256]chance
}

func newModel(data []byte) *model { return &model{data: data, coder: newCoder()} }

func (m *model) step(at int, past history, s step) {
	if s == literal {
		m.literal(at, past)
		return
	}
	rank := past.rank(s.distance)
	m.kindOfCopy(past.state, rank, s.length)
	if rank < 0 {
		m.length(&m.newLengths, s.length)
		m.distance(s)
	} else if s.length > 1 {
		m.length(&m.recentLengths, s.length)
	}
}

func (m *model) literal(at int, past history) {
	m.coder.bit(&m.isCopy[past.state], 0)
	chances := m.literals[0][:]
	if at > 0 {
		chances = m.literals[m.data[at-1]>>(8-contextBits)][:]
	}
	// After a copy, the byte that would have come next is a hint, until a bit differs from it.
	hint, isHinted := 0, past.state >= firstCopyState
	if isHinted {
		hint = int(m.data[at-past.distance(0)])
	}
	for node, i := 1, 7; i >= 0; i-- {
		bit, table := int(m.data[at])>>i&1, 0
		if isHinted {
			table = 1 + hint>>i&1
			isHinted = bit == hint>>i&1
		}
		m.coder.bit(&chances[table<<8+node], bit)
		node = node<<1 | bit
	}
}

func (m *model) kindOfCopy(state, rank, length int) {
	m.coder.bit(&m.isCopy[state], 1)
	m.coder.bit(&m.isRecent[state], min(rank+1, 1))
	for i := range min(rank+1, len(m.isOlder)) {
		m.coder.bit(&m.isOlder[i][state], min(rank-i, 1))
	}
	if rank == 0 {
		m.coder.bit(&m.isLong[state], min(length-1, 1))
	}
}

func (m *model) length(chances *lengthChances, length int) {
	length -= shortest
	m.coder.bit(&chances.isLonger[0], min(length/8, 1))
	switch {
	case length < 8:
		m.coder.tree(chances.short[:], 3, length)
	case length < 16:
		m.coder.bit(&chances.isLonger[1], 0)
		m.coder.tree(chances.middle[:], 3, length-8)
	default:
		m.coder.bit(&chances.isLonger[1], 1)
		m.coder.tree(chances.long[:], 8, length-16)
	}
}

// distance writes a slot, which is the number's size and its two highest bits, and then the other bits.
func (m *model) distance(s step) {
	number, slots := s.distance-1, m.slots[min(s.length-shortest, len(m.slots)-1)][:]
	if number < 4 {
		m.coder.tree(slots, 6, number)
		return
	}
	count := bits.Len(uint(number)) - 2
	slot, base := 2*count+number>>count, number>>count<<count
	m.coder.tree(slots, 6, slot)
	if number < len(m.nearBits) {
		m.coder.reversedTree(m.nearBits[base-slot:], count, number)
		return
	}
	m.coder.plain(count-4, number>>4)
	m.coder.reversedTree(m.lastBits[:], 4, number)
}
