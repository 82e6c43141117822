package words

import (
	"slices"
	"strings"

	"parlour/engine/formats/csvscan"
)

// dialect is how the lines of a text are cut into cells. A table, as programs
// save it, has a separator. A list typed by hand has a word, and then perhaps
// a sign such as " - " and a hint.
type dialect struct {
	separator       string
	width           int  // beyond this many columns, ", " and "; " are just punctuation
	everyCellIsWord bool // and none is a hint, as in "apple, pear, plum"

	hintSigns []string // between a word and its hint; tried before usualHintSigns
}

var (
	dashes         = []string{" - ", " – ", " — ", " -- ", " -> ", " → "}
	usualHintSigns = slices.Concat([]string{"\t", " = "}, dashes)
)

func (d dialect) scan(text string) *csvscan.Scanner {
	// Where tabs separate the cells, one at the start of a line is an empty cell.
	return csvscan.New(text, csvscan.Dialect{Cut: d.cut, LastColumn: d.lastColumn(), TrimCells: true, SkipIndent: d.separator != "\t"})
}

func (d dialect) lastColumn() int {
	if d.separator == "" {
		return 1
	}
	return maxColumns - 1
}

// cut splits what is left of a line at the end of the given column.
func (d dialect) cut(line string, column int) (cell, rest string, found bool) {
	switch {
	case column >= d.lastColumn():
		// A spreadsheet may pad its rows to thousands of columns.
		return strings.TrimRight(line, d.separator), "", false
	case d.separator == "":
		return d.cutTyped(line)
	case column+1 < d.width:
		return strings.Cut(line, d.separator)
	}
	for from := 0; ; {
		at := strings.Index(line[from:], d.separator)
		if at < 0 {
			return line, "", false
		}
		if from += at + len(d.separator); !isProse(line[from:]) {
			return line[:from-len(d.separator)], line[from:], true
		}
	}
}

// isProse reports whether what follows a comma reads as the rest of a sentence.
func isProse(after string) bool {
	next := strings.TrimLeft(after, " ")
	return next != after && next != "" && next[0] != '"'
}

func (d dialect) cutTyped(line string) (word, hint string, found bool) {
	// Most lines of the longest lists are a single word.
	if d.hintSigns != nil || strings.IndexByte(line, ' ') >= 0 || strings.IndexByte(line, '\t') >= 0 {
		start := markerLength(line)
		for _, hintSigns := range [][]string{d.hintSigns, usualHintSigns} {
			if at, sign := firstOf(line[start:], hintSigns); at >= 0 {
				return line[:start+at], line[min(len(line), start+at+len(sign)):], true
			}
		}
	}
	return strings.TrimRight(line, ",; "), "", false
}

// firstOf finds the earliest of the signs. One that ends the line may lack its
// last space.
func firstOf(line string, hintSigns []string) (at int, sign string) {
	at = -1
	for _, candidate := range hintSigns {
		i := strings.Index(line, candidate)
		if short := strings.TrimSuffix(candidate, " "); i < 0 && candidate[0] == ' ' && strings.HasSuffix(line, short) {
			i = len(line) - len(short)
		}
		if i >= 0 && (at < 0 || i < at) {
			at, sign = i, candidate
		}
	}
	return at, sign
}
