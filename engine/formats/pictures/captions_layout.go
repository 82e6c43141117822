package pictures

import (
	"iter"
	"slices"
	"strings"
)

// caption is one row of a captions file, as it is written there.
type caption struct {
	line             int
	file, name, fact string
	translations     []Translation
}

// layout is how a captions file is laid out. A column is -1 when it is absent.
type layout struct {
	separator        byte
	file, name, fact int
	languages        []languageColumns
	firstLine        int // of the captions; above it is a title or a header
	lastFact         int // a fact's column if that is the last, so that a separator in it needs no quotes
	score            int // how well it fits the pictures
}

// readCaptions takes the layout that names the most pictures, which is surer
// than counting separators in rows that hold whole sentences.
func readCaptions(text string, index fileIndex) iter.Seq[caption] {
	best := layout{score: -1}
	for _, separator := range []byte(",;\t|") {
		if l := layoutOf(text, separator, index); l.score > best.score {
			best = l
		}
	}
	return func(yield func(caption) bool) {
		for r := range rowsOf(text, best.separator) {
			if r.line < best.firstLine {
				continue
			}
			c := best.captionIn(r)
			if at, _ := index.find(c.file); at == notFound && (isComment(r) || isHeader(r)) {
				continue
			}
			if !yield(c) {
				return
			}
		}
	}
}

func (l layout) captionIn(r row) caption {
	fact := func(column int) string {
		if column >= 0 && column == l.lastFact && len(r.cells) > column {
			return strings.Join(r.cells[column:], string(l.separator))
		}
		return r.cell(column)
	}
	c := caption{line: r.line, file: r.cell(l.file), name: r.cell(l.name), fact: fact(l.fact)}
	for _, columns := range l.languages {
		c.translations = append(c.translations, Translation{columns.language, r.cell(columns.name), fact(columns.fact)})
	}
	return c
}

func isComment(r row) bool {
	first := strings.ToLower(strings.TrimSpace(r.cells[0]))
	return strings.HasPrefix(first, "#") || strings.HasPrefix(first, "sep=")
}

func layoutOf(text string, separator byte, index fileIndex) layout {
	const sampleRows = 100
	var rows []row
	for r := range rowsOf(text, separator) {
		rows = append(rows, r)
		if len(rows) == sampleRows {
			break
		}
	}
	l := layout{separator: separator}
	l.file, l.score = fileColumn(rows, index)
	header := headerOf(rows, l.file, index)
	if named := columnOf(header, fileHeadings); named >= 0 && l.score == 0 {
		l.file = named
	}
	var plain row
	l.languages, plain = takeLanguages(header)
	l.name, l.fact = columnOf(plain, nameHeadings), columnOf(plain, factHeadings)
	if l.name == l.file { // "Name" may mean the file's.
		l.name = -1
	}
	// Without headings, the name column follows the file column, and the fact column follows the name.
	if l.name < 0 && l.fact != l.file+1 && plain.cell(l.file+1) == header.cell(l.file+1) {
		l.name = l.file + 1
	}
	if l.fact < 0 && l.languages == nil {
		l.fact = max(l.file, l.name) + 1
	}
	l.lastFact = l.fact
	for _, columns := range l.languages {
		l.lastFact = max(l.lastFact, columns.fact)
	}
	if l.lastFact <= max(l.file, l.name) || l.lastFact < len(header.cells)-1 {
		l.lastFact = -1
	}
	l.firstLine = header.line + 1
	if isHeader(header) {
		l.score++
	}
	return l
}

// fileColumn is the first of the columns that name the most pictures. A whole
// file name counts double, since the name column often repeats its stem.
func fileColumn(rows []row, index fileIndex) (column, score int) {
	var scores [16]int
	for _, r := range rows {
		if len(r.cells) == 1 || isHeader(r) && !slices.ContainsFunc(r.cells, HasKnownExtension) {
			continue
		}
		for i, cell := range r.cells[:min(len(r.cells), len(scores))] {
			switch at, isWhole := index.find(cell); {
			case isWhole:
				scores[i] += 2
			case at != notFound, HasKnownExtension(strings.TrimSpace(cell)):
				scores[i]++
			}
		}
	}
	score = slices.Max(scores[:])
	return slices.Index(scores[:], score), score
}

// headerOf is the header above the first picture's row, or the zero row. A row
// of unknown headings counts only if the files are named with their extensions,
// since it could otherwise be a picture whose name is misspelt.
func headerOf(rows []row, fileColumn int, index fileIndex) row {
	var last row
	for _, r := range rows {
		cell := strings.TrimSpace(r.cell(fileColumn))
		at, _ := index.find(cell)
		switch {
		case HasKnownExtension(cell):
			return last
		case isHeader(r):
			return r
		case at != notFound:
			return row{}
		}
		last = r
	}
	return row{}
}

// The headings that are known, in English, Bokmål and Swedish.
const (
	fileHeadings = "file files filename picture image photo fil filnavn filnamn bilde bild foto"
	nameHeadings = "name names title word caption navn namn tittel titel ord"
	factHeadings = "fact facts funfact description text sentence fakta faktum " +
		"beskrivelse beskrivning tekst setning mening"
)

// isHeader reports whether a row has at least two known headings. One is not enough, since a picture may be
// called "photo".
func isHeader(r row) bool {
	languages, r := takeLanguages(r)
	known := len(languages)
	for _, headings := range []string{fileHeadings, nameHeadings, factHeadings} {
		if columnOf(r, headings) >= 0 {
			known++
		}
	}
	return known >= 2
}

var headingMarks = strings.NewReplacer(" ", "", "-", "", ":", "", "#", "", "*", "")

// columnOf is the column that has one of the headings, or -1.
func columnOf(header row, headings string) int {
	return slices.IndexFunc(header.cells, func(cell string) bool {
		cell, _, _ = strings.Cut(cell, "(") // as in "Fact (optional)"
		return isHeading(headingMarks.Replace(fileKey(cell)), headings)
	})
}

func isHeading(word, headings string) bool { return strings.Contains(" "+headings+" ", " "+word+" ") }
