package share

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"hash/crc32"

	"parlour/engine/cards"
)

// EncodeResult is the fragment for a result. That of a plain set stays in version 1, which every release reads.
// docs/formats.md has the layout.
func EncodeResult(result Result) (string, error) {
	isHomework := result.Homework != ""
	if result.Set == "" && len(result.Words) > 0 {
		result.Set = result.Words[0].Set
	}
	itsVersion := plainResultVersion
	data := appendNames(encodeTime(result.Time), result.Pupil, result.Name, result.Set, result.SetName)
	if isHomework {
		itsVersion = resultVersion
		data = appendFlag(appendNames(data, result.Homework, result.Class, result.ClassPupil), result.IsTrial)
	}
	previousSet := result.Set
	for _, word := range result.Words {
		if isHomework {
			data = appendIfChanged(data, previousSet, result.SetOf(word))
			previousSet = result.SetOf(word)
		}
		data = appendNames(binary.LittleEndian.AppendUint32(data, uint32(word.Card)), word.Word)
		data = binary.AppendUvarint(data, uint64(min(word.Right, maxCount)))
		data = binary.AppendUvarint(data, uint64(min(word.Wrong, maxCount)))
		data = appendFlag(data, word.Known)
	}
	trailer := append(encodeMade(result.Made), encodeSize(result.Size)...)
	fragment := packAs(ResultPrefix, itsVersion, data, trailer...)
	if len(fragment) > MaxLength || len(data) > maxUnpacked || len(result.Words) > maxWords {
		return "", errResultTooLong
	}
	return fragment, nil
}

// DecodeResult is the result in a fragment. It is whole, and has no card of a set twice.
func DecodeResult(fragment string) (Result, error) {
	data, trailer, itsVersion, err := unpackWithTrailer(fragment, ResultPrefix, resultVersion)
	if err != nil {
		return Result{}, err
	}
	r := &reader{rest: data}
	result := Result{Time: decodeTime(r.bytes(timeBytes)), Made: decodeMade(trailer)}
	result.Size = decodeSize(trailer[len(encodeMade(result.Made)):])
	r.names(&result.Pupil, &result.Name, &result.Set, &result.SetName)
	isHomework := itsVersion != plainResultVersion
	firstSet := ""
	if isHomework {
		r.names(&result.Homework, &result.Class, &result.ClassPupil)
		result.IsTrial = r.flag()
		firstSet = result.Set
	}
	result.Words = r.words(firstSet)
	if r.err != nil || !result.IsValid() || isHomework && result.Homework == "" {
		return Result{}, errDamaged
	}
	return result, nil
}

// words reads the rest of a result. The set is that of the first word in homework, and otherwise "".
func (r *reader) words(set string) (words []WordResult) {
	taken := map[WordResult]bool{}
	for len(r.rest) > 0 {
		if set != "" {
			set = cmp.Or(sanitize(r.text(), maxNameLength), set)
		}
		word := WordResult{Set: set, Card: cards.ID(binary.LittleEndian.Uint32(r.bytes(4)))}
		if taken[word] || len(words) == maxWords {
			r.fail(errDamaged)
		}
		taken[word] = true
		r.names(&word.Word)
		word.Right = r.count()
		word.Wrong = r.count()
		word.Known = r.flag()
		words = append(words, word)
	}
	return words
}

// appendNames appends short texts, such as names, words and IDs.
func appendNames(data []byte, names ...string) []byte {
	for _, name := range names {
		data = appendText(data, sanitize(name, maxNameLength))
	}
	return data
}

func (r *reader) names(names ...*string) {
	for _, name := range names {
		*name = sanitize(r.text(), maxNameLength)
	}
}

// appendIfChanged writes a name that is the same as the previous one as an empty text, to keep a QR code small.
func appendIfChanged(data []byte, previous, name string) []byte {
	if name == previous {
		return appendNames(data, "")
	}
	return appendNames(data, name)
}

func appendFlag(data []byte, isSet bool) []byte {
	if isSet {
		return append(data, 1)
	}
	return append(data, 0)
}

func (r *reader) flag() bool { return r.bytes(1)[0] == 1 }

func encodeTime(milliseconds int64) []byte {
	return binary.LittleEndian.AppendUint64(nil, uint64(milliseconds))[:timeBytes]
}

func decodeTime(data []byte) int64 {
	var whole [8]byte
	copy(whole[:], data[:timeBytes])
	return int64(binary.LittleEndian.Uint64(whole[:]))
}

// encodeMade begins a link's trailer. Its checksum tells it from the text that may follow a link with none.
func encodeMade(made int64) []byte {
	if made == 0 {
		return nil
	}
	data := encodeTime(made)
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func decodeMade(trailer []byte) int64 {
	if len(trailer) < timeBytes {
		return 0
	}
	made := decodeTime(trailer)
	if !bytes.HasPrefix(trailer, encodeMade(made)) {
		return 0
	}
	return made
}

// encodeSize ends a link's trailer, with a checksum like that of encodeMade.
func encodeSize(size int) []byte {
	if size <= 0 {
		return nil
	}
	data := binary.LittleEndian.AppendUint32(nil, uint32(min(size, maxCount)))
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func decodeSize(trailer []byte) int {
	if len(trailer) < 4 {
		return 0
	}
	size := int(min(binary.LittleEndian.Uint32(trailer), maxCount))
	if !bytes.HasPrefix(trailer, encodeSize(size)) {
		return 0
	}
	return size
}

func (r *reader) count() int {
	count, length := binary.Uvarint(r.rest)
	if length <= 0 || count > maxCount {
		r.fail(errDamaged)
		return 0
	}
	r.rest = r.rest[length:]
	return int(count)
}
