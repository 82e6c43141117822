// Package spreadsheet writes a table that opens in columns in every region.
//
// Excel splits a CSV file at the region's list separator, which is a comma in some places and a semicolon in others.
// A first line of "sep=," would settle that, but makes Excel read the file in the wrong encoding. A file in UTF-16
// with tabs is split and decoded in the same way everywhere.
package spreadsheet

import (
	"encoding/binary"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"

	"parlour/engine/formats/csvscan"
	"parlour/engine/listing"
)

// Extension ends the name of a file that Write has made, so that a double click opens it in a spreadsheet.
const Extension = ".csv"

// Write writes rows whose cells are texts or whole numbers. A text that looks like a formula stays text.
func Write[Cell any](w io.Writer, rows [][]Cell) error {
	var text strings.Builder
	text.WriteString("\ufeff")
	for _, row := range rows {
		for i, cell := range row {
			if i > 0 {
				text.WriteByte('\t')
			}
			text.WriteString(format(cell))
		}
		text.WriteString("\r\n")
	}
	return binary.Write(w, binary.LittleEndian, utf16.Encode([]rune(text.String())))
}

func format(cell any) string {
	text, isText := cell.(string)
	if !isText {
		return fmt.Sprint(cell)
	}
	text = csvscan.Escape(listing.DisplayName(text))
	// Some programs split at commas and semicolons as well as tabs.
	if strings.ContainsAny(text, `",;`) {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}
