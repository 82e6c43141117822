package words

import (
	"strconv"
	"strings"

	"parlour/engine/locale"
	"parlour/engine/problem"
)

const openContent = "content.xml"

// gatherOpenText builds up the paragraphs and the rows of an .ods or an .odt from their parts.
func gatherOpenText(open elementPath) {
	parent := &open[max(0, len(open)-2)]
	switch e := open.up(0); e.name {
	case "span", "a":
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

// readOpenSheet reads the first sheet of an .ods that has cells and is not hidden.
func (o *office) readOpenSheet(t *table) error {
	hidden := map[string]bool{}
	line, hasCells, isDone := 0, false, false
	return o.walk(openContent, func(open elementPath) error {
		gatherOpenText(open)
		switch e, sheet := open.up(0), open.inside("table"); {
		case open.endsWith("style", "table-properties"):
			hidden[open.up(1).attribute("name")] = e.attribute("display") == "false"
		case e.name == "table-row" && sheet != nil && !hidden[sheet.attribute("style-name")]:
			text := strings.TrimRight(string(e.gathered), "\t ")
			times := repeatCount(e, "number-rows-repeated")
			hasCells = hasCells || text != ""
			if isDone {
				return nil
			}
			if text == "" { // A sheet ends in a million empty rows.
				line, times = line+times-1, 1
			}
			for range times {
				if err := o.countCellBytes(len(text)); err != nil {
					return err
				}
				line++
				t.addCells(line, cellsIn(block{text: text}))
			}
		case e.name == "table":
			if isDone && hasCells {
				t.problems.Add(problem.Minor(t.file, "words.other-sheet", excerpt(e.attribute("name"))))
			}
			isDone = isDone || hasCells
			hasCells = false
			line = 0
		}
		return nil
	})
}

// countCellBytes adds up the text of cells, which repeats and references can make far larger than the file.
func (o *office) countCellBytes(bytes int) error {
	o.cellBytes += bytes
	if o.cellBytes > MaxBytes {
		return locale.NewMessage("words.too-big-unpacked", MaxBytes>>20)
	}
	return nil
}
