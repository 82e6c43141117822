package wasm

import (
	"encoding/binary"
	"slices"
)

// frameBytes is about how much the page unfolds at a time.
const frameBytes = 1 << 18

// Fold rewrites a module so that it packs better. assets/web/page/unfold.js gives back the same bytes.
//
// Go has goroutines where WebAssembly has none, so it cuts each function into blocks that can be resumed. Each call
// and jump then has numbers of its own, which no packer can match, though they follow from where it stands.
// Fold puts short marks in their place.
//
// The result is frames. Each has its own length and the length that it unfolds to, in four bytes each.
// If that is 0, the frame holds plain bytes.
func Fold(module []byte) ([]byte, error) {
	_, section, after, err := cutSection(module, codeSection)
	if err != nil {
		return nil, err
	}
	r := reader{rest: section}
	r.number()
	frames := appendPlain(nil, module[:len(module)-len(after)-len(r.rest)])
	var f folder
	for len(r.rest) > 0 {
		f.folded = nil
		left := len(r.rest)
		for len(r.rest) > 0 && left-len(r.rest) < frameBytes {
			ahead := r
			ahead.bytes(ahead.number())
			if ahead.failed {
				return nil, errNotGoWasm
			}
			f.function(r.bytes(len(r.rest) - len(ahead.rest)))
		}
		frames = appendFrame(frames, f.folded, left-len(r.rest))
	}
	return appendPlain(frames, after), nil
}

func appendPlain(frames, data []byte) []byte {
	for piece := range slices.Chunk(data, frameBytes) {
		frames = appendFrame(frames, piece, 0)
	}
	return frames
}

func appendFrame(frames, content []byte, unfoldedBytes int) []byte {
	frames = binary.LittleEndian.AppendUint32(frames, uint32(len(content)))
	frames = binary.LittleEndian.AppendUint32(frames, uint32(unfoldedBytes))
	return append(frames, content...)
}
