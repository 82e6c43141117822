package words

import (
	"errors"
	"strconv"
	"strings"

	"parlour/engine/locale"
)

const openContent = "content.xml"

// gatherOpenText builds up the paragraphs and the rows of an .ods or an .odt from their parts.
func gatherOpenText(open elementPath) {
	parent := &open[max(0, len(open)-2)]
	switch e := open.up(0); e.name {
	case "span", "a", "ruby", "ruby-base":
		parent.text = append(parent.text, e.text...)
	case "s":
		parent.text = append(parent.text, "  "[:min(2, repeatCount(e, "c"))]...)
	case "tab":
		parent.text = append(parent.text, '\t')
	case "line-break":
		parent.text = append(parent.text, '\n')
	case "p", "h":
		if !isAside(open) {
			open.gather("table-cell", inOneCell(e.text)+" ")
		}
	case "table-cell", "covered-table-cell":
		for range min(repeatCount(e, "number-columns-repeated"), maxColumns) {
			open.gatherCell("table-row", truncateCell(string(e.gathered))+"\t")
		}
	}
}

// isAside is true inside a comment, a footnote or a change that was taken back.
func isAside(open elementPath) bool {
	return open.inside("annotation") != nil || open.inside("note") != nil || open.inside("tracked-changes") != nil
}

func repeatCount(e element, attribute string) int {
	times, _ := strconv.Atoi(e.attribute(attribute))
	return min(max(1, times), MaxWords)
}

// openTextBlocks is the paragraphs and the rows of an .odt.
func (o *office) openTextBlocks(take func(block, int, int) error) error {
	line := 0
	return o.walkPart(openContent, func(open elementPath, done, total int) (err error) {
		add := func(kind blockKind, text string) {
			line++
			if err == nil {
				err = take(block{kind, line, text}, done, total)
			}
		}
		gatherOpenText(open)
		switch e := open.up(0); {
		case e.name == "table-row":
			err = o.countCellBytes(len(e.gathered))
			if err == nil {
				add(tableRow, string(e.gathered))
			}
		case e.name != "p" && e.name != "h", open.inside("table-cell") != nil, isAside(open):
		case e.name == "h", e.attribute("style-name") == "Title":
			addLines(heading, e.text, add)
		case open.inside("list-item") != nil:
			addLines(listItem, e.text, add)
		default:
			addLines(paragraph, e.text, add)
		}
		return err
	})
}

// openSheetReader reads an .ods, which has all its sheets in one part.
type openSheetReader struct {
	office  *office
	visitor sheetVisitor
	hidden  map[string]bool // by style

	sheet   Sheet
	isBegun bool   // the sheet's end has not been reached
	table   *table // nil if the sheet is passed over
	line    int
}

func (o *office) visitOpenSheets(v sheetVisitor) error {
	r := &openSheetReader{office: o, visitor: v, hidden: map[string]bool{}}
	err := o.walk(openContent, r.visit)
	if err == nil || errors.Is(err, errSeenEnough) || o.mustStop() {
		return err
	}
	if !r.isBegun && r.sheet.Number > 1 { // The next sheet's name was not reached, so it goes by its number.
		r.begin(element{})
	}
	if r.table == nil {
		return err
	}
	// The sheets before the damage are good, and those after it cannot be reached.
	if r.sheet.Number > 1 {
		err = locale.NewMessage("words.damaged-from-here")
	}
	return v.end(r.sheet, r.table, err)
}

func (r *openSheetReader) visit(open elementPath) error {
	gatherOpenText(open)
	e, sheet := open.up(0), open.inside("table")
	if sheet != nil && !r.isBegun {
		r.begin(*sheet)
	}
	switch {
	case open.endsWith("style", "table-properties"):
		r.hidden[open.up(1).attribute("name")] = e.attribute("display") == "false"
	case e.name == "table-row" && r.table != nil && !r.visitor.hasSeenEnough(r.table):
		return r.addRows(e)
	case e.name == "table" && sheet == nil:
		filled := r.table
		r.isBegun, r.table = false, nil
		if filled != nil {
			return r.visitor.end(r.sheet, filled, nil)
		}
	}
	return nil
}

func (r *openSheetReader) begin(sheet element) {
	r.isBegun, r.line = true, 0
	if !r.hidden[sheet.attribute("style-name")] {
		r.sheet = newSheet(r.sheet.Number+1, sheet.attribute("name"))
		r.table = r.visitor.begin(r.sheet)
	}
}

// addRows adds a row as many times as it is repeated.
func (r *openSheetReader) addRows(row element) error {
	text := strings.TrimRight(string(row.gathered), "\t ")
	times := repeatCount(row, "number-rows-repeated")
	if text == "" { // A sheet ends in a million empty rows.
		r.line, times = r.line+times-1, 1
	}
	for range times {
		if err := r.office.countCellBytes(len(text)); err != nil {
			return err
		}
		r.line++
		r.table.addCells(r.line, cellsIn(block{text: text}))
	}
	return nil
}

// countCellBytes adds up the text of cells, which repeats and references can make far larger than the file.
func (o *office) countCellBytes(bytes int) error {
	o.cellBytes += bytes
	if o.cellBytes > MaxBytes {
		return locale.NewMessage("words.too-big-unpacked", MaxBytes>>20)
	}
	return nil
}
