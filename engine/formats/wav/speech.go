package wav

import (
	"encoding/binary"
	"math"
)

// speechRate keeps all that a voice needs, in 48 kB a second.
const speechRate = 24000

// EncodeSpeech makes a small 16-bit mono WAV file of samples from -1 to 1, at any rate.
func EncodeSpeech(samples []float32, rate int) []byte {
	frames := make([]frame, len(samples))
	for i, sample := range samples {
		frames[i][0] = sample
	}
	stride := float64(rate) / speechRate
	levels := make([]int16, int(float64(len(samples))/stride))
	for i := range levels {
		level := interpolate(frames, float64(i)*stride, max(1, stride))[0]
		levels[i] = int16(math.MaxInt16 * max(-1, min(1, level)))
	}
	const pcm, channels, sampleSize = 1, 1, 2
	size := uint32(sampleSize * len(levels))
	var file []byte
	for _, part := range []any{
		[]byte("RIFF"), 36 + size, []byte("WAVE"),
		[]byte("fmt "), uint32(16), []uint16{pcm, channels},
		[]uint32{speechRate, sampleSize * speechRate}, []uint16{sampleSize, 8 * sampleSize},
		[]byte("data"), size, levels,
	} {
		file, _ = binary.Append(file, binary.LittleEndian, part) // All of them have a fixed size.
	}
	return file
}
