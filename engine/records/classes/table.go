package classes

import (
	"io"

	"parlour/engine/formats/spreadsheet"
	"parlour/engine/locale"
)

// SaveTable writes some terms as a spreadsheet with a row for each pupil, and a column for each homework. A cell has
// how many words are known, as a number, and is empty if nothing was sent. Each class has its own heading.
func SaveTable(w io.Writer, language locale.Language, terms ...Term) error {
	var rows [][]any
	for i, term := range terms {
		if i > 0 {
			rows = append(rows, nil)
		}
		heading := []any{language.Translate("classes.column-pupil"), language.Translate("classes.column-class")}
		for _, homework := range term.Homework {
			heading = append(heading, language.Translate("classes.column-homework", homework.Title, homework.Size()))
		}
		rows = append(rows, heading)
		for _, r := range term.Rows {
			cells := []any{r.Pupil.Name, term.Class.Name}
			for _, cell := range r.Cells {
				if cell.IsSent {
					cells = append(cells, cell.Known)
				} else {
					cells = append(cells, "")
				}
			}
			rows = append(rows, cells)
		}
	}
	return spreadsheet.Write(w, rows)
}
