package storage

import (
	"bytes"
	"encoding/json"
	"hash/maphash"
	"sync"
	"unicode/utf8"
)

// This file has two ways to read long files quickly. In a browser, encoding/json takes seconds over years of records.

// Remembering returns a format that does not decode the same bytes twice in a row. It is for one document.
func Remembering[T any](format Format[T]) Format[T] {
	var (
		mu       sync.Mutex
		lastHash uint64
		last     *T
	)
	seed, decode := maphash.MakeSeed(), format.Decode
	format.Decode = func(data []byte) (T, error) {
		mu.Lock()
		defer mu.Unlock()
		hash := maphash.Bytes(seed, data)
		if last != nil && hash == lastHash {
			return *last, nil
		}
		value, err := decode(data)
		if err == nil {
			last, lastHash = &value, hash
		}
		return value, err
	}
	return format
}

// Scanner reads JSON that is exactly as Lines writes it, with the members asked for in their order. What it cannot
// read is left, so that the row does not end where it should, and the caller turns to encoding/json.
type Scanner struct{ rest []byte }

// ScanLines calls scanRow at each row of a file in the format Lines, and reports whether all of the file was read.
func ScanLines(data []byte, start, key string, scanRow func(*Scanner) bool) bool {
	firstLine, rest, _ := bytes.Cut(data, []byte("\n"))
	isKnown := bytes.HasPrefix(firstLine, []byte(start)) && bytes.HasSuffix(firstLine, []byte(`"`+key+`": [`))
	if !isKnown || !json.Valid([]byte(string(firstLine)+"]}")) {
		return false
	}
	s := &Scanner{rest}
	for scanRow(s) {
		if !s.Skip(",\n") {
			return s.Skip("\n]}\n") && len(s.rest) == 0
		}
	}
	return false
}

// Skip passes a text if that comes next.
func (s *Scanner) Skip(text string) bool {
	if len(s.rest) < len(text) || string(s.rest[:len(text)]) != text {
		return false
	}
	s.rest = s.rest[len(text):]
	return true
}

// Number reads the whole number after a prefix such as `,"size":`. It is 0 if something else comes next.
func (s *Scanner) Number(prefix string) (number int64) {
	const mostDigits = 18
	before := s.rest
	if !s.Skip(prefix) {
		return 0
	}
	isNegative := s.Skip("-")
	digits := 0
	for _, c := range s.rest {
		if c < '0' || c > '9' || digits == mostDigits {
			break
		}
		number = number*10 + int64(c-'0')
		digits++
	}
	if digits == 0 {
		s.rest = before
		return 0
	}
	s.rest = s.rest[digits:]
	if isNegative {
		return -number
	}
	return number
}

// Text reads the string after a prefix such as `,"name":`. It is "" if something else comes next.
func (s *Scanner) Text(prefix string) string {
	before := s.rest
	if !s.Skip(prefix) || !s.Skip(`"`) {
		s.rest = before
		return ""
	}
	isPlain := true
	for i := 0; i < len(s.rest) && s.rest[i] >= ' '; i++ {
		switch s.rest[i] {
		case '\\':
			isPlain = false
			i++
		case '"':
			inner := s.rest[:i]
			s.rest = s.rest[i+1:]
			if isPlain && utf8.Valid(inner) {
				return string(inner)
			}
			if unquoted, err := unquote(inner); err == nil {
				return unquoted
			}
			s.rest = before
			return ""
		}
	}
	s.rest = before
	return ""
}

func unquote(inner []byte) (text string, err error) {
	err = json.Unmarshal([]byte(`"`+string(inner)+`"`), &text)
	return text, err
}
