package share

import (
	"encoding/binary"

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
	Time    int64        `json:"time"` // in Unix milliseconds
	Words   []WordResult `json:"words"`
}

// WordResult is how one card has been answered, whichever way round it was asked.
type WordResult struct {
	Card  cards.ID `json:"card"`
	Word  string   `json:"word"`
	Right int      `json:"right,omitempty"`
	Wrong int      `json:"wrong,omitempty"`
	Known bool     `json:"known,omitempty"`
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

// EncodeResult is the fragment for a result. docs/formats.md has the layout.
func EncodeResult(result Result) (string, error) {
	data := binary.LittleEndian.AppendUint64(nil, uint64(result.Time))[:timeBytes]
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
	fragment := packAs(ResultPrefix, resultVersion, data)
	if len(fragment) > MaxLength || len(data) > maxUnpacked || len(result.Words) > maxWords {
		return "", errResultTooLong
	}
	return fragment, nil
}

// DecodeResult is the result in a fragment. It is whole, and has no card twice.
func DecodeResult(fragment string) (Result, error) {
	data, _, err := unpack(fragment, ResultPrefix, resultVersion)
	if err != nil {
		return Result{}, err
	}
	r := &reader{rest: data}
	result := Result{Time: int64(binary.LittleEndian.Uint64(append(r.bytes(timeBytes), 0, 0)))}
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

func (r *reader) count() int {
	count, length := binary.Uvarint(r.rest)
	if length <= 0 || count > maxCount {
		r.fail(errDamaged)
		return 0
	}
	r.rest = r.rest[length:]
	return int(count)
}
