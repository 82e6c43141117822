package progress

import (
	"bytes"
	"fmt"
	"slices"
)

// A patch stands for a long progress file. It has the rows that have changed, and refers to an earlier copy of the
// file, its base, for the others. This file converts between the two forms, byte for byte.

const (
	wholeStart = `{"version": 1,`
	patchStart = `{"version": 2, "base": %q, "size": %d,`
	rowsStart  = "\"progress\": [\n"
	rowsEnd    = "\n]}\n"
	rowBreak   = ",\n"
	copyRow    = `{"copy":[%d,%d]}`
)

// base is a copy of a whole progress file, which is never changed.
type base struct {
	id   string
	data []byte
}

// splitRows cuts a file that is laid out as Parlour writes it into its first line and its rows.
func splitRows(data []byte) (firstLine []byte, rows [][]byte, ok bool) {
	length := bytes.IndexByte(data, '\n') + 1
	body, hasEnd := bytes.CutSuffix(data[length:], []byte(rowsEnd))
	if !hasEnd || !bytes.HasSuffix(data[:length], []byte(rowsStart)) {
		return nil, nil, false
	}
	return data[:length], bytes.Split(body, []byte(rowBreak)), true
}

// baseOf returns the ID of the base that a patch names, or "" if data is no patch.
func baseOf(data []byte) (id string) {
	var size int
	if _, err := fmt.Fscanf(bytes.NewReader(data), patchStart, &id, &size); err != nil {
		return ""
	}
	return id
}

// patchFor returns the patch that makes a whole file of the base, or nil if there is none.
func (b base) patchFor(whole []byte) []byte {
	firstLine, rows, isLaidOut := splitRows(whole)
	owner, isWhole := bytes.CutPrefix(firstLine, []byte(wholeStart))
	baseLine, baseRows, hasBase := splitRows(b.data)
	if !isLaidOut || !isWhole || !hasBase {
		return nil
	}
	offsets := make(map[string]int, len(baseRows))
	offset := len(baseLine)
	for _, row := range baseRows {
		offsets[string(row)] = offset
		offset += len(row) + len(rowBreak)
	}

	var patchRows [][]byte
	var from, to int // the bytes of the base that the next row of the patch will copy
	endCopy := func() {
		if to > 0 {
			patchRows = append(patchRows, fmt.Appendf(nil, copyRow, from, to))
		}
		to = 0
	}
	for _, row := range rows {
		at, isInBase := offsets[string(row)]
		if !isInBase {
			endCopy()
			patchRows = append(patchRows, row)
			continue
		}
		if at != to+len(rowBreak) {
			endCopy()
			from = at
		}
		to = at + len(row)
	}
	endCopy()
	start := fmt.Appendf(nil, patchStart, b.id, len(b.data))
	return slices.Concat(start, owner, bytes.Join(patchRows, []byte(rowBreak)), []byte(rowsEnd))
}

// patched returns the whole file that a patch stands for, or nil if the patch is damaged or has another base.
func (b base) patched(patch []byte) []byte {
	firstLine, rows, isLaidOut := splitRows(patch)
	owner, fits := bytes.CutPrefix(firstLine, fmt.Appendf(nil, patchStart, b.id, len(b.data)))
	if !isLaidOut || !fits {
		return nil
	}
	whole := make([]byte, 0, len(b.data)+len(patch))
	whole = append(append(whole, wholeStart...), owner...)
	for i, row := range rows {
		if !bytes.HasPrefix(row, []byte(`{"set":`)) {
			row = b.copied(row)
		}
		if row == nil {
			return nil
		}
		if i > 0 {
			whole = append(whole, rowBreak...)
		}
		whole = append(whole, row...)
	}
	return append(whole, rowsEnd...)
}

// copied returns the rows of the base that a row of a patch refers to, or nil if those are not whole rows.
func (b base) copied(row []byte) []byte {
	var from, to int
	_, err := fmt.Sscanf(string(row), copyRow, &from, &to)
	if err != nil || from < 1 || to <= from || to > len(b.data) || b.data[from-1] != '\n' || b.data[to-1] != '}' {
		return nil
	}
	return b.data[from:to]
}
