//go:build e2e

package browser

import (
	"encoding/binary"
	"math"
	"path/filepath"
	"testing"
)

// flacTone is an uncompressed FLAC file with about so many seconds of a tone, up to a minute.
func flacTone(seconds int) []byte {
	const rate, blockSize = 8000, 4096
	blocks := seconds * rate / blockSize
	file := []byte("fLaC\x80\x00\x00\x22\x10\x00\x10\x00\x00\x00\x00\x00\x00\x00")
	file = binary.BigEndian.AppendUint64(file, rate<<44|15<<36|uint64(blocks*blockSize)) // mono, in 16 bits
	file = append(file, make([]byte, 16)...)
	for block := range blocks {
		frame := []byte{0xFF, 0xF8, 0xC4, 0x08, byte(block)}
		frame = append(frame, byte(checksum(frame, 0x0700)>>8), 0x02)
		for i := range blockSize {
			level := 12000 * math.Sin(2*math.Pi*400*float64(block*blockSize+i)/rate)
			frame = binary.BigEndian.AppendUint16(frame, uint16(int16(level)))
		}
		file = append(file, binary.BigEndian.AppendUint16(frame, checksum(frame, 0x8005))...)
	}
	return file
}

// checksum is a CRC of 16 bits, or of 8 in the upper half.
func checksum(data []byte, polynomial uint16) (sum uint16) {
	for _, each := range data {
		sum ^= uint16(each) << 8
		for range 8 {
			sum = sum<<1 ^ polynomial*(sum>>15)
		}
	}
	return sum
}

func TestASongIsConvertedKeptAndPlayedWhole(t *testing.T) {
	dir := t.TempDir()
	b := inChromium(t, plainSite, desktop)
	b.inject(patientSound)
	b.inject(recordSound)
	b.open("")
	b.drop(writeFile(t, filepath.Join(dir, "memo.m4a"), []byte("\x00\x00\x00\x20ftypM4A and no more")))
	b.untilText("message", "this browser cannot read the recording")
	b.press("ok")
	b.drop(writeFile(t, filepath.Join(dir, "Lullaby.flac"), flacTone(25)))
	b.press("keep", "item-1", "edit", "picture-1")
	b.press("listen")
	b.untilText("listen", "Stop")
	b.until(`sounds[0]?.peak > 0.3 && sounds[1]?.peak > 0.3`)
	b.press("listen")
	b.until(`sounds.at(-1).wasStopped`)
	b.untilText("listen", "Listen")
}
