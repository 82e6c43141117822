// Package recordingtest has recordings for tests.
package recordingtest

import (
	"embed"
	"encoding/binary"
	"math"
)

// MP3Hertz is the pitch of every MP3 file here.
const MP3Hertz = 1200

//go:embed *.mp3
var files embed.FS

// MP3 is one of the files that make.sh makes, or nil.
func MP3(kind string) []byte {
	data, _ := files.ReadFile(kind + ".mp3")
	return data
}

// WAV is a file with a sine, at a level of 12,000.
func WAV(hertz int, seconds float64) (file []byte) {
	const rate = 22050
	samples := make([]int16, int(rate*seconds))
	for i := range samples {
		samples[i] = int16(12000 * math.Sin(2*math.Pi*float64(hertz*i)/rate))
	}
	for _, part := range []any{
		[]byte("RIFF"), uint32(36 + 2*len(samples)),
		[]byte("WAVEfmt "), uint32(16), []uint16{1, 1}, []uint32{rate, 2 * rate}, []uint16{2, 16},
		[]byte("data"), uint32(2 * len(samples)), samples,
	} {
		file, _ = binary.Append(file, binary.LittleEndian, part) // All of them have a fixed size.
	}
	return file
}
