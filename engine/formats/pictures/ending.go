package pictures

import (
	"bytes"
	"encoding/binary"
	"io"
)

// LooksComplete reports whether the file ends as its format requires, which is a cheap test for truncation. It
// decodes nothing, so Decode may still fail.
func (p Picture) LooksComplete() bool {
	file, err := open(p.source.fsys, p.source.path)
	if err != nil {
		return false
	}
	defer file.Close()
	releaseFile := fileBudget.reserve(file.size)
	defer releaseFile()
	h, err := readHeader(file, p.File)
	if err != nil {
		return false
	}
	endsWith := func(end string) bool { return string(bytesAt(file, file.size-int64(len(end)), len(end))) == end }
	statedSize := func(offset int) int64 { return int64(binary.LittleEndian.Uint32(file.head[offset:])) }
	switch h.format.extension {
	case "jpg":
		// Phones append video or metadata after the end marker, so search for it. The search starts after the
		// embedded preview, which has an end marker of its own.
		return endsWith(endOfJPEG) || streamContains(io.NewSectionReader(file, h.frameAt, file.size), endOfJPEG)
	case "png":
		return endsWith("IEND\xae\x42\x60\x82")
	case "gif":
		return endsWith("\x00;")
	case "webp":
		return statedSize(4)+8 <= file.size
	case heicExtension:
		return hasHEICDecoder && isWholeHEIC(file)
	case "bmp":
		return statedSize(2) == file.size
	}
	return false // A TIFF has no end to tell by.
}

const endOfJPEG = "\xff\xd9"

func streamContains(r io.Reader, mark string) bool {
	buffer := make([]byte, 256<<10)
	for {
		n, err := io.ReadFull(r, buffer[len(mark):])
		if found := bytes.Contains(buffer[:len(mark)+n], []byte(mark)); found || err != nil {
			return found
		}
		copy(buffer, buffer[n:]) // The mark may lie across two reads.
	}
}
