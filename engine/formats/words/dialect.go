package words

import (
	"cmp"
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

	hintSigns [][]string // in a typed list; each group is tried before the next
}

// chooseDialect decides how lines are split: by the separator in the options, or else by the one that was
// found in the first lines.
func (t *table) chooseDialect(lines []string, found tally) dialect {
	if wanted := t.options.Separator; wanted != "" && wanted != found.mark {
		found = tallyMark(lines, wanted)
	} else if found.mark == "" && len(lines) <= 2 && isEveryCellAWord(lines, ",") {
		found.mark = ","
	}
	if found.mark == ", " {
		found.mark = ","
	}
	t.separator = cmp.Or(found.mark, NoSeparator)
	t.isSeparatorInDoubt = t.options.Separator == "" && t.separator == NoSeparator && hasPossibleSeparator(lines)
	t.separators = separatorsIn(lines)
	t.separators = slices.DeleteFunc(t.separators, func(mark string) bool {
		return mark != t.separator && isSameMark(mark, t.separator)
	})
	if !slices.Contains(t.separators, t.separator) {
		t.separators = append(t.separators, t.separator)
	}
	switch found.mark {
	case NoSeparator:
		return dialect{width: 1}
	case "": // The first hint may come after the sample.
		return dialect{hintSigns: [][]string{{"\t"}}, width: 2}
	case "\t", ";", "|", ",":
		return tableDialect(lines, found.mark)
	}
	// A second sign is part of the hint, unless every line below a title has as many.
	if found.alike > 1 && found.alike == found.lines && found.lines >= len(lines)-1 && found.mark != " " {
		return typedDialect(found.mark, found.times+1)
	}
	return typedDialect(found.mark, 2)
}

// typedDialect returns the dialect of a list typed by hand. A line that lacks the list's own separator may use
// one of the usual ones instead.
func typedDialect(mark string, width int) dialect {
	own := []string{mark}
	if mark == dash {
		own = dashes
	}
	return dialect{hintSigns: [][]string{own, append([]string{"\t", " = "}, dashes...)}, width: min(width, maxColumns)}
}

// tableDialect finds how many columns a table has, once its separator is known.
func tableDialect(lines []string, separator string) dialect {
	d := dialect{separator: separator, width: maxColumns}
	d.everyCellIsWord = isEveryCellAWord(lines, separator)
	if d.everyCellIsWord || separator != "," && separator != ";" {
		return d
	}
	tight := dialect{separator: separator}
	narrowest, widestTight, rows, spaced := maxColumns, 2, 0, 0
	for _, line := range lines {
		if cells := len(d.split(line)); cells > 1 {
			rows++
			narrowest = min(narrowest, cells)
			widestTight = max(widestTight, len(tight.split(line)))
			if _, after, _ := d.cut(line[csvscan.QuotedLength(line):], 0); strings.HasPrefix(after, " ") {
				spaced++
			}
		}
	}
	d.width = widestTight
	if 2*spaced > rows {
		d.width = max(narrowest, widestTight)
	}
	return d
}

func (d dialect) split(line string) []string {
	s := d.scan(line)
	if !s.NextLine() {
		return nil
	}
	return s.AppendRow(nil)
}

func (d dialect) scan(text string) *csvscan.Scanner {
	// Where tabs separate the cells, one at the start of a line is an empty cell.
	return csvscan.New(text, csvscan.Dialect{
		Cut:        d.cut,
		LastColumn: d.lastColumn(),
		TrimCells:  true,
		SkipIndent: d.separator != "\t",
	})
}

func (d dialect) lastColumn() int {
	if d.separator == "" {
		return d.width - 1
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
		from += at + len(d.separator)
		if !isProse(line[from:]) {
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
	if len(d.hintSigns) > 1 || strings.IndexByte(line, '\t') >= 0 {
		start := markerLength(line)
		for _, hintSigns := range d.hintSigns {
			if at, sign := firstOf(line[start:], hintSigns); at >= 0 {
				return line[:start+at], afterMark(line[start+at:], sign), true
			}
		}
	}
	return strings.TrimRight(line, ",;| "), "", false
}

// firstOf finds the earliest of the signs. One that ends the line may lack its
// last space.
func firstOf(line string, hintSigns []string) (at int, sign string) {
	at = -1
	for _, candidate := range hintSigns {
		i := strings.Index(line, candidate)
		short := strings.TrimSuffix(candidate, " ")
		if i < 0 && candidate[0] == ' ' && !isBlank(short) && strings.HasSuffix(line, short) {
			i = len(line) - len(short)
		}
		if i >= 0 && (at < 0 || i < at) {
			at, sign = i, candidate
		}
	}
	return at, sign
}
