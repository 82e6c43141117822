package share

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"hash/crc32"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/locale"
)

const (
	// ResultPrefix starts every fragment that holds a result.
	ResultPrefix = "result="

	resultVersion = 1
	maxWords      = 5000
	maxCount      = 1_000_000
	maxNameLength = 100 // in runes; also of a word and an ID
)

var errResultTooLong = locale.NewMessage("link.result-too-long")

// Result is how one pupil is doing with one set.
type Result struct {
	Pupil   string       `json:"pupil"` // the player's ID, since two may have one name
	Name    string       `json:"name"`
	Set     string       `json:"set"` // its identity
	SetName string       `json:"setName"`
	Time    int64        `json:"time"` // of the last answer, in Unix milliseconds
	Words   []WordResult `json:"words"`
	// Made is when the link was made, or 0 if it does not say. Names and words can change with no new answer.
	Made int64 `json:"made,omitempty"`
	// Size is how many cards the set has, if that is known and is more than have been answered.
	Size int `json:"size,omitempty"`
}

// WordResult is how one card has been answered, whichever way round it was asked.
type WordResult struct {
	Card  cards.ID `json:"card"`
	Word  string   `json:"word"`
	Right int      `json:"right,omitempty"`
	Wrong int      `json:"wrong,omitempty"`
	Known bool     `json:"known,omitempty"`
}

// HasText reports whether the word is a text, as a link would carry it.
func (w WordResult) HasText(text string) bool {
	return w.Word == text || w.Word == sanitize(text, maxNameLength)
}

// IsValid reports whether a result says whose it is, and of what.
func (r Result) IsValid() bool { return r.Pupil != "" && r.Set != "" && len(r.Words) > 0 }

// Answers is how many answers the result counts.
func (r Result) Answers() (answers int) {
	for _, word := range r.Words {
		answers += word.Right + word.Wrong
	}
	return answers
}

// Known is how many of its words are known.
func (r Result) Known() (known int) {
	for _, word := range r.Words {
		if word.Known {
			known++
		}
	}
	return known
}

// Total is how many words there are to know.
func (r Result) Total() int { return max(r.Size, len(r.Words)) }

// Compare orders two results of one pupil in one set, the older first. Where the times do not tell, the content
// decides, so that the same one is kept whichever arrives first.
func (r Result) Compare(other Result) int {
	return cmp.Or(
		cmp.Compare(r.Time, other.Time),
		cmp.Compare(r.Made, other.Made),
		cmp.Compare(r.Answers(), other.Answers()),
		cmp.Compare(r.Name, other.Name),
		cmp.Compare(r.SetName, other.SetName),
		slices.CompareFunc(r.Words, other.Words, compareWords),
		cmp.Compare(r.Size, other.Size),
	)
}

func compareWords(a, b WordResult) int {
	order := cmp.Or(
		cmp.Compare(a.Card, b.Card),
		cmp.Compare(a.Word, b.Word),
		cmp.Compare(a.Right, b.Right),
		cmp.Compare(a.Wrong, b.Wrong),
	)
	switch {
	case order != 0 || a.Known == b.Known:
		return order
	case a.Known:
		return 1
	}
	return -1
}

// SaysTheSame reports whether two results differ at most in when their links were made.
func (r Result) SaysTheSame(other Result) bool {
	other.Made = r.Made
	return r.Pupil == other.Pupil && r.Set == other.Set && r.Compare(other) == 0
}

// EncodeResult is the fragment for a result. docs/formats.md has the layout.
func EncodeResult(result Result) (string, error) {
	data := encodeTime(result.Time)
	for _, text := range []string{result.Pupil, result.Name, result.Set, result.SetName} {
		data = appendText(data, sanitize(text, maxNameLength))
	}
	for _, word := range result.Words {
		data = appendText(binary.LittleEndian.AppendUint32(data, uint32(word.Card)), sanitize(word.Word, maxNameLength))
		data = binary.AppendUvarint(data, uint64(min(word.Right, maxCount)))
		data = append(binary.AppendUvarint(data, uint64(min(word.Wrong, maxCount))), 0)
		if word.Known {
			data[len(data)-1] = 1
		}
	}
	trailer := append(encodeMade(result.Made), encodeSize(result.Size)...)
	fragment := packAs(ResultPrefix, resultVersion, data, trailer...)
	if len(fragment) > MaxLength || len(data) > maxUnpacked || len(result.Words) > maxWords {
		return "", errResultTooLong
	}
	return fragment, nil
}

// DecodeResult is the result in a fragment. It is whole, and has no card twice.
func DecodeResult(fragment string) (Result, error) {
	data, trailer, _, err := unpackWithTrailer(fragment, ResultPrefix, resultVersion)
	if err != nil {
		return Result{}, err
	}
	r := &reader{rest: data}
	result := Result{Time: decodeTime(r.bytes(timeBytes)), Made: decodeMade(trailer)}
	result.Size = decodeSize(trailer[len(encodeMade(result.Made)):])
	for _, text := range []*string{&result.Pupil, &result.Name, &result.Set, &result.SetName} {
		*text = sanitize(r.text(), maxNameLength)
	}
	taken := map[cards.ID]bool{}
	for len(r.rest) > 0 {
		var word WordResult
		word.Card = cards.ID(binary.LittleEndian.Uint32(r.bytes(4)))
		word.Word = sanitize(r.text(), maxNameLength)
		word.Right = r.count()
		word.Wrong = r.count()
		word.Known = r.bytes(1)[0] == 1
		if taken[word.Card] || len(result.Words) == maxWords {
			r.fail(errDamaged)
		}
		taken[word.Card] = true
		result.Words = append(result.Words, word)
	}
	if r.err != nil || !result.IsValid() {
		return Result{}, errDamaged
	}
	return result, nil
}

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
