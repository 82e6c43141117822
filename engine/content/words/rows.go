package words

import "strings"

// Row is one row of a CSV file.
type Row struct {
	Line  int      // from 1
	Cells []string // in NFC, each on one line; the last one is never empty
}

// Rows reads any CSV or TSV file as a spreadsheet or an editor saves it. It
// finds the encoding and the separator, and skips "sep=", comments and empty
// rows. A header is a row like any other.
func Rows(data []byte) (rows []Row) {
	text := decodeList(data)
	notes := readPreamble(text, &table{})
	d := dialect{separator: notes.separator, width: maxColumns}
	if d.separator == "" {
		d.separator = tableSeparator(sampleLines(text))
	}
	for s := newScanner(text, d); s.nextLine(); {
		if s.line <= notes.lines || isComment(s.restOfLine()) {
			continue
		}
		line := s.line
		cells := s.appendRow(nil)
		for i, cell := range cells {
			cells[i] = clean(cell)
		}
		if cells = withoutEmptyEnd(cells); len(cells) > 0 {
			rows = append(rows, Row{line, cells})
		}
	}
	return rows
}

// tableSeparator is the one that comes first in most lines.
func tableSeparator(lines []string) string {
	const separators = ",;\t|"
	var votes [len(separators)]int
	best := 0
	for _, line := range lines {
		line = line[quotedLength(line):]
		at := strings.IndexAny(line, separators)
		if at < 0 {
			continue
		}
		sign := strings.IndexByte(separators, line[at])
		if votes[sign]++; votes[sign] > votes[best] {
			best = sign
		}
	}
	return separators[best : best+1]
}
