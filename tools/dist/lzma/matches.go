package lzma

import (
	"encoding/binary"
	"math/bits"
)

const hashBits = 20

// A matcher finds earlier places that begin as a place does. It must be shown every place, in order.
// Places with the same first four bytes form a sorted binary tree, whose root is the latest of them.
type matcher struct {
	data  []byte
	level Level
	found []step

	// These hold places plus one, so that 0 is none.
	triples, roots []int32
	children       [][2]int32
}

func newMatcher(data []byte, level Level) *matcher {
	return &matcher{
		data:     data,
		level:    level,
		triples:  make([]int32, 1<<hashBits),
		roots:    make([]int32, 1<<hashBits),
		children: make([][2]int32, len(data)+1),
	}
}

// matchesAt returns ever longer copies, which are valid until the next call.
func (m *matcher) matchesAt(at int) []step {
	m.found = m.found[:0]
	if at+4 > len(m.data) {
		return nil
	}
	limit := min(m.level.longEnough, len(m.data)-at)
	best := shortest - 1
	first := binary.LittleEndian.Uint32(m.data[at:])
	if place := replace(m.triples, first<<8, at); place > 0 {
		best = m.note(best, step{sameBytes(m.data, at, at+1-place, limit), at + 1 - place})
	}

	// The way down the old tree splits it into what sorts before this place, and what sorts after.
	open := [2]*int32{&m.children[at+1][0], &m.children[at+1][1]}
	var shared [2]int
	place := replace(m.roots, first, at)
	for tries := m.level.tries; place > 0 && tries > 0; tries-- {
		distance, length := at+1-place, min(shared[0], shared[1])
		length += sameBytes(m.data, at+length, distance, limit-length)
		best = m.note(best, step{length, distance})
		if length == limit {
			*open[0], *open[1] = m.children[place][0], m.children[place][1]
			return m.found
		}
		side := 0
		if m.data[at+length-distance] > m.data[at+length] {
			side = 1
		}
		*open[side] = int32(place)
		open[side], shared[side] = &m.children[place][1-side], length
		place = int(*open[side])
	}
	*open[0], *open[1] = 0, 0
	return m.found
}

// note keeps a copy if it is the longest so far, and returns the longest length.
func (m *matcher) note(best int, s step) int {
	if s.length > best {
		m.found = append(m.found, s)
	}
	return max(best, s.length)
}

// replace puts a place in a hash table, and returns what was there.
func replace(table []int32, key uint32, at int) int {
	entry := &table[key*2654435761>>(32-hashBits)]
	old := *entry
	*entry = int32(at + 1)
	return int(old)
}

// sameBytes counts how many bytes from a place, up to a limit, repeat those a distance before.
func sameBytes(data []byte, at, distance, limit int) int {
	limit = min(limit, len(data)-at)
	count := 0
	for ; count+8 <= limit; count += 8 {
		differing := binary.LittleEndian.Uint64(data[at+count:]) ^ binary.LittleEndian.Uint64(data[at+count-distance:])
		if differing != 0 {
			return count + bits.TrailingZeros64(differing)/8
		}
	}
	for count < limit && data[at+count] == data[at+count-distance] {
		count++
	}
	return count
}
