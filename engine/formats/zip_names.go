package formats

import (
	"archive/zip"
	"encoding/binary"
	"hash/crc32"
	"path"
	"strings"
	"unicode/utf8"

	"parlour/engine/formats/words"
)

// zipNames returns each entry's name as a clean path. Windows writes names in a DOS code page, and does not say
// which. If the guess at that may be wrong, doubtful is the first such name.
func zipNames(entries []*zip.File) (names []string, doubtful string) {
	var legacy []string
	for _, entry := range entries {
		name := unicodeName(entry.FileHeader)
		names = append(names, name)
		if !utf8.ValidString(name) {
			legacy = append(legacy, name[:min(len(name), maxZipName)])
		}
	}
	decode, isSure := words.NameDecoder(legacy)
	for i, name := range names {
		if !utf8.ValidString(name) {
			name = decode(name)
		}
		names[i] = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	}
	if !isSure {
		doubtful = decode(legacy[0])
	}
	return names, doubtful
}

// unicodeName is the name in an entry's Unicode Path field, or else its plain name. The field has a checksum of
// the plain name, which no longer fits if an older program has renamed the entry.
func unicodeName(entry zip.FileHeader) string {
	const unicodePath, version, headerSize, nameStart = 0x7075, 1, 4, 5
	order := binary.LittleEndian
	for extra := entry.Extra; len(extra) >= headerSize; {
		id, end := order.Uint16(extra), min(len(extra), headerSize+int(order.Uint16(extra[2:])))
		field := extra[headerSize:end]
		if id == unicodePath && len(field) > nameStart && field[0] == version && utf8.Valid(field[nameStart:]) &&
			order.Uint32(field[1:]) == crc32.ChecksumIEEE([]byte(entry.Name)) {
			return string(field[nameStart:])
		}
		extra = extra[end:]
	}
	return entry.Name
}
