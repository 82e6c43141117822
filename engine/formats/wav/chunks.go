package wav

import (
	"bytes"
	"encoding/binary"

	"parlour/engine/locale"
)

const (
	fileHeaderSize  = 12 // "RIFF", a length and "WAVE"
	chunkHeaderSize = 8  // a name and a length
)

// parse finds a file's format and its samples. It trusts no stated length,
// because a recorder that streams, or was cut off, leaves them wrong.
func parse(data []byte) (format, []byte, error) {
	data = withoutLeadingTag(data)
	order, err := byteOrder(data)
	if err != nil {
		return format{}, nil, err
	}
	chunks := chunkList{data[fileHeaderSize:], order}
	description, _, hasFormat := chunks.find("fmt ")
	rest, length, hasSamples := chunks.find("data")
	if !hasFormat || !hasSamples {
		return format{}, nil, locale.NewMessage("wav.damaged")
	}
	f, err := parseFormat(description, order)
	if err != nil {
		return format{}, nil, err
	}
	// RF64 keeps the true length in a chunk of its own.
	if sizes, _, ok := chunks.find("ds64"); ok && len(sizes) >= 16 && length == 1<<32-1 {
		length = order.Uint64(sizes[8:])
	}
	return f, rest[:chunks.samplesLength(rest, length)], nil
}

// withoutLeadingTag skips an ID3 tag that a music player may have put before the RIFF header.
func withoutLeadingTag(data []byte) []byte {
	const tagHeaderSize = 10
	if len(data) < tagHeaderSize || string(data[:3]) != "ID3" {
		return data
	}
	size := 0
	for _, sevenBits := range data[6:tagHeaderSize] {
		size = size<<7 | int(sevenBits&0x7F)
	}
	if rest := data[min(len(data), tagHeaderSize+size):]; bytes.HasPrefix(rest, []byte("RIFF")) {
		return rest
	}
	return data
}

// byteOrder recognises a WAV file, or says what the file is instead.
func byteOrder(data []byte) (binary.ByteOrder, error) {
	if len(data) == 0 {
		return nil, locale.NewMessage("wav.empty")
	}
	if len(data) >= fileHeaderSize && string(data[8:12]) == "WAVE" {
		switch string(data[:4]) {
		case "RIFF", "RF64", "BW64":
			return binary.LittleEndian, nil
		case "RIFX":
			return binary.BigEndian, nil
		}
	}
	if kind := otherKind(data); kind != "" {
		return nil, locale.NewMessage("wav.other-kind", kind)
	}
	return nil, locale.NewMessage("wav.not-wav")
}

// otherKind names the sound formats that people rename to .wav.
func otherKind(data []byte) string {
	has := func(offset int, magic string) bool {
		return len(data) > offset && bytes.HasPrefix(data[offset:], []byte(magic))
	}
	switch {
	case has(0, "\xff\xf1"), has(0, "\xff\xf9"):
		return "AAC"
	case has(0, "ID3"),
		has(0, "\xff\xfb"),
		has(0, "\xff\xfa"),
		has(0, "\xff\xf3"),
		has(0, "\xff\xf2"),
		has(0, "\xff\xe3"):
		return "MP3"
	case has(0, "OggS"):
		return "Ogg"
	case has(0, "fLaC"):
		return "FLAC"
	case has(4, "ftyp"):
		return "M4A"
	case has(8, "AIF"):
		return "AIFF"
	case has(0, "\x30\x26\xb2\x75"):
		return "WMA"
	case has(0, "\x1a\x45\xdf\xa3"):
		return "WebM"
	case has(0, "MThd"):
		return "MIDI"
	}
	return ""
}

// chunkList is all that follows the file's header.
type chunkList struct {
	data  []byte
	order binary.ByteOrder
}

// find gives everything after the named chunk's header, and its stated length.
func (c chunkList) find(name string) (rest []byte, length uint64, ok bool) {
	rest = c.data
	for startsChunk(rest) && string(rest[:4]) != name {
		rest = c.skip(rest)
	}
	if !startsChunk(rest) {
		rest = c.search(name)
		if rest == nil {
			return nil, 0, false
		}
	}
	return rest[chunkHeaderSize:], uint64(c.order.Uint32(rest[4:])), true
}

// search finds a chunk by its name alone, for a file with a wrong length before it.
// The name may also occur in metadata, so a chunk whose length fits comes first.
func (c chunkList) search(name string) (first []byte) {
	for rest := c.data; ; rest = rest[len(name):] {
		at := bytes.Index(rest, []byte(name))
		if at < 0 || !startsChunk(rest[at:]) {
			return first
		}
		rest = rest[at:]
		if c.skip(rest) != nil {
			return rest
		}
		if first == nil {
			first = rest
		}
	}
}

// skip gives what follows the first chunk, or nil if that is longer than data.
func (c chunkList) skip(data []byte) []byte {
	end := chunkHeaderSize + uint64(c.order.Uint32(data[4:]))
	if end > uint64(len(data)) {
		return nil
	}
	return unpad(data[end:], end)
}

// unpad skips the padding byte after a chunk of odd length. Some programs leave that byte out.
func unpad(after []byte, length uint64) []byte {
	if length%2 == 1 && len(after) > 0 && (after[0] == 0 || startsChunk(after[1:]) && !isKnownChunk(after)) {
		return after[1:]
	}
	return after
}

// samplesLength is how much of rest is sound. The stated length is believed
// unless it is impossible, or more sound follows it.
func (c chunkList) samplesLength(rest []byte, stated uint64) int {
	if stated <= uint64(len(rest)) {
		after := unpad(rest[stated:], stated)
		isTag := bytes.HasPrefix(after, []byte("ID3")) || bytes.HasPrefix(after, []byte("TAG"))
		isChunk := isKnownChunk(after) || startsChunk(after) && c.skip(after) != nil && stated > 0
		if isTag || isChunk || stated > 0 && (len(after) < chunkHeaderSize || c.isPadding(after)) {
			return int(stated)
		}
	}
	// Metadata at the end of the file would be heard as a click.
	end := len(rest)
	for _, name := range knownChunks {
		if at := bytes.LastIndex(rest[:end], []byte(name)); at >= 0 && c.isWholeChunks(rest[at:]) {
			end = at
		}
	}
	return end
}

func (c chunkList) isPadding(data []byte) bool { return len(bytes.TrimLeft(data, "\x00")) == 0 }

func (c chunkList) isWholeChunks(data []byte) bool {
	for startsChunk(data) {
		data = c.skip(data)
	}
	return data != nil && len(data) == 0
}

var knownChunks = []string{
	"LIST",
	"id3 ",
	"ID3 ",
	"smpl",
	"cue ",
	"fact",
	"fmt ",
	"data",
	"JUNK",
	"PEAK",
	"bext",
	"iXML",
	"_PMX",
}

func isKnownChunk(data []byte) bool {
	for _, name := range knownChunks {
		if bytes.HasPrefix(data, []byte(name)) {
			return true
		}
	}
	return false
}

// startsChunk reports whether data begins with a printable name and a length.
func startsChunk(data []byte) bool {
	isUnprintable := func(r rune) bool { return r < ' ' || r > '~' }
	return len(data) >= chunkHeaderSize && !bytes.ContainsFunc(data[:4], isUnprintable)
}
