package main

import "encoding/binary"

const bytesPerSample = 2

// wavHeader is the start of a PCM WAV file, field by field.
type wavHeader struct {
	Riff           [4]byte
	RiffSize       uint32
	Wave, Fmt      [4]byte
	FmtSize        uint32
	Encoding       uint16
	Channels       uint16
	SampleRate     uint32
	BytesPerSecond uint32
	BytesPerFrame  uint16
	BitsPerSample  uint16
	Data           [4]byte
	DataSize       uint32
}

// encodeWAV makes a 16-bit mono file.
func encodeWAV(samples []int16) ([]byte, error) {
	const pcm = 1
	size := uint32(len(samples) * bytesPerSample)
	header, err := binary.Append(nil, binary.LittleEndian, wavHeader{
		Riff:           [4]byte([]byte("RIFF")),
		RiffSize:       36 + size,
		Wave:           [4]byte([]byte("WAVE")),
		Fmt:            [4]byte([]byte("fmt ")),
		FmtSize:        16,
		Encoding:       pcm,
		Channels:       1,
		SampleRate:     sampleRate,
		BytesPerSecond: sampleRate * bytesPerSample,
		BytesPerFrame:  bytesPerSample,
		BitsPerSample:  8 * bytesPerSample,
		Data:           [4]byte([]byte("data")),
		DataSize:       size,
	})
	if err != nil {
		return nil, err
	}
	return binary.Append(header, binary.LittleEndian, samples)
}
