package storage

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// JSON is the format {"version": N, "KEY": …}, for a value that needs no format of its own.
func JSON[T any](key string, version int) Format[T] {
	return Format[T]{
		Version: version, RepairOnRead: true, UseSideFileIfNewer: true,
		Decode: func(data []byte) (value T, err error) {
			var members map[string]json.RawMessage
			if _, err := DecodeJSON(data, version, &members); err != nil {
				return value, err
			}
			return value, json.Unmarshal(members[key], &value)
		},
		Encode: func(value T) []byte {
			encoded, _ := json.Marshal(value) // Documents are plain values.
			return fmt.Appendf(nil, "{\"version\":%d,%q:%s}\n", version, key, encoded)
		},
	}
}

// DecodeJSON fills value from a file that begins with its version, and returns
// that. A version above the latest is ErrNewer, whether or not the rest parses.
func DecodeJSON(data []byte, latest int, value any) (version int, err error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	ReadMember(data, "version", &version)
	switch {
	case version > latest:
		return version, ErrNewer
	case version < 1:
		return version, ErrDamaged
	}
	return version, json.Unmarshal(data, value)
}

// ReadMember reads the value of the first such key, also out of damaged JSON.
func ReadMember(data []byte, key string, value any) (found bool) {
	_, rest, _ := bytes.Cut(data, []byte(strconv.Quote(key)))
	rest = bytes.TrimLeft(rest, ": \t\r\n")
	return json.NewDecoder(bytes.NewReader(rest)).Decode(value) == nil
}

// Salvage returns the objects in damaged JSON that can still be parsed and that isWhole accepts.
// They may have any length.
func Salvage[T any](data []byte, isWhole func(T) bool) (whole []T) {
	for start := bytes.IndexByte(data, '{'); start >= 0; start = bytes.IndexByte(data, '{') {
		var value T
		object := leadingObject(data[start:])
		if object != nil && json.Unmarshal(object, &value) == nil && isWhole(value) {
			whole = append(whole, value)
		}
		data = data[start+1:]
	}
	return whole
}

// leadingObject returns data up to the brace that closes its first, or nil if there is none. It gives up on
// objects that nest deeper than any row does. So only a few calls look at each byte, and Salvage takes linear time.
func leadingObject(data []byte) []byte {
	const deepest = 8
	depth, inString := 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '"':
			inString = !inString
		case c == '\\' && inString:
			i++
		case inString:
		case c == '\\' || c == '{' && depth == deepest:
			return nil
		case c == '{':
			depth++
		case c == '}' && depth == 1:
			return data[:i+1]
		case c == '}':
			depth--
		}
	}
	return nil
}

// Lines is the format {"version": N, "KEY": […]} with a row on each line, so that damage stays local.
func Lines[T any](key string, version int, isWhole func(T) bool) Format[[]T] {
	format := JSON[[]T](key, version)
	decodeAll := format.Decode
	format.Decode = func(data []byte) ([]T, error) {
		rows, err := decodeAll(data)
		switch {
		case errors.Is(err, ErrNewer):
			return nil, err
		case err != nil || rows == nil || slices.ContainsFunc(rows, func(row T) bool { return !isWhole(row) }):
			return Salvage(data, isWhole), ErrDamaged
		}
		return rows, nil
	}
	format.Encode = func(rows []T) []byte {
		data := fmt.Appendf(nil, `{"version": %d, %q: [`, version, key)
		for i, row := range rows {
			if i > 0 {
				data = append(data, ',')
			}
			line, _ := json.Marshal(row) // Rows are plain values.
			data = append(append(data, '\n'), line...)
		}
		return append(data, "\n]}\n"...)
	}
	return format
}
