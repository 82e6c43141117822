package recording

import (
	"bytes"

	"parlour/engine/locale"
)

// frame is the information in the four-byte header of an MP3 frame.
type frame struct {
	bytes, samples, rate int
	isMono               bool
}

// The kilobits a second, by their number in a header.
var (
	mpeg1Bitrates = [16]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}
	mpeg2Bitrates = [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}
)

// frameAt is the whole Layer III frame that data begins with, or the zero frame.
func frameAt(data []byte) frame {
	if len(data) < 4 || data[0] != 0xFF || data[1]&0xE6 != 0xE2 {
		return frame{}
	}
	version := data[1] >> 3 & 3 // 3 is MPEG-1, 2 is MPEG-2, and 0 is MPEG-2.5
	f := frame{
		samples: 576,
		rate:    [4]int{11025, 12000, 8000}[data[2]>>2&3] * [4]int{1, 0, 2, 4}[version],
		isMono:  data[3]>>6 == 3,
	}
	kilobits := mpeg2Bitrates[data[2]>>4]
	if version == 3 {
		f.samples, kilobits = 1152, mpeg1Bitrates[data[2]>>4]
	}
	if f.rate == 0 || kilobits == 0 {
		return frame{}
	}
	f.bytes = f.samples*kilobits*125/f.rate + int(data[2]>>1&1)
	if f.bytes > len(data) {
		return frame{}
	}
	return f
}

func (f frame) isLike(other frame) bool {
	return f.bytes > 0 && f.rate == other.rate && f.isMono == other.isMono
}

// startsRun reports whether data begins with several frames of the same kind. One is not enough, since other
// bytes can look like a header by chance.
func startsRun(data []byte) bool {
	const run = 3
	first := frameAt(data)
	for range run {
		next := frameAt(data)
		if !next.isLike(first) {
			return false
		}
		data = data[next.bytes:]
	}
	return true
}

// mp3Frames returns the length of an MP3 file and the frames of its first keptSeconds, without any tags or
// damaged bytes between them. That limits the work that a decoder has to do.
func mp3Frames(data []byte, keptSeconds float64) (kept [][]byte, seconds float64, err error) {
	const lowestRate = 16000 // The desktop's decoder lacks MPEG-2.5.
	var first frame
	for len(data) > 0 {
		if tag := tagLength(data); tag > 0 {
			data = data[min(tag, len(data)):]
			continue
		}
		f := frameAt(data)
		if first.bytes == 0 && startsRun(data) {
			first = f
		}
		if !f.isLike(first) {
			data = data[1:]
			continue
		}
		if seconds > 0 || !isTableOfContents(data[:f.bytes]) {
			if seconds < keptSeconds {
				kept = append(kept, data[:f.bytes])
			}
			seconds += float64(f.samples) / float64(f.rate)
		}
		data = data[f.bytes:]
	}
	switch {
	case seconds == 0:
		return nil, 0, locale.NewMessage("recording.damaged")
	case first.rate < lowestRate:
		return nil, 0, locale.NewMessage("recording.low-rate", lowestRate/1000)
	}
	return kept, seconds, nil
}

// tagLength returns the length of the ID3 tag that data begins with, or 0. A tag may hold a whole picture.
func tagLength(data []byte) (length int) {
	const headerSize = 10
	if len(data) < headerSize || string(data[:3]) != "ID3" {
		return 0
	}
	for _, sevenBits := range data[6:headerSize] {
		length = length<<7 | int(sevenBits&0x7F)
	}
	return headerSize + length
}

// isTableOfContents is true for the silent frame in which an encoder states the file's length.
func isTableOfContents(frame []byte) bool {
	head := frame[:min(len(frame), 42)]
	return bytes.Contains(head, []byte("Xing")) || bytes.Contains(head, []byte("Info")) ||
		bytes.Contains(head, []byte("VBRI"))
}
