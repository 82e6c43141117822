// Package lzma packs the browser's program, for assets/web/page/lzma.js to unpack.
//
// It writes the .lzma format of 7-Zip and xz. The Go libraries for that format take the longest match at each step,
// which leaves a much larger file than searching for the cheapest steps does.
package lzma

import (
	"encoding/binary"
	"slices"
	"sync"
)

// A Level says how hard to search.
type Level struct {
	tries      int // how many earlier places are compared with each place
	longEnough int // a match of this length is taken with no further thought
}

// The levels. What they write is unpacked in the same way.
var (
	Quick = Level{tries: 2, longEnough: 8}
	Best  = Level{tries: 48, longEnough: 128}
)

// partBytes is the most that one stream holds. Smaller parts keep more cores busy, but find fewer matches.
const partBytes = 12 << 20

// Pack returns whole .lzma streams, one after another. The result does not depend on the machine.
func Pack(data []byte, level Level) []byte {
	parts := slices.Collect(slices.Chunk(data, partBytes))
	var packing sync.WaitGroup
	for i, part := range parts {
		packing.Go(func() { parts[i] = packPart(part, level) })
	}
	packing.Wait()
	return slices.Concat(parts...)
}

func packPart(data []byte, level Level) []byte {
	header := binary.LittleEndian.AppendUint32([]byte{contextBits}, partBytes)
	header = binary.LittleEndian.AppendUint64(header, uint64(len(data)))
	m := newModel(data)
	p := newPlanner(m, level)
	var past history
	for at := 0; at < len(data); {
		for _, s := range p.plan(at, past) {
			m.step(at, past, s)
			past = past.after(s)
			at += s.length
		}
	}
	return append(header, m.coder.finish()...)
}
