// Package spreadsheettest reads a saved table back, for tests.
package spreadsheettest

import (
	"encoding/csv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// Lines returns a saved table with a line for each row, and a comma between the cells. It fails the test unless the
// file is in UTF-16 with a byte order mark.
func Lines(t testing.TB, file string) string {
	t.Helper()
	text, err := unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().String(file)
	if err != nil {
		t.Fatalf("%q: %v", file, err)
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = '\t'
	reader.FieldsPerRecord = -1
	rows, err := reader.ReadAll()
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	var lines strings.Builder
	for _, row := range rows {
		lines.WriteString(strings.Join(row, ",") + "\n")
	}
	return lines.String()
}
