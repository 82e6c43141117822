package cli

import (
	"fmt"
	"io"

	"parlour/engine/locale"
	"parlour/engine/records/results"
)

// Progress prints a row for each player and word, also of the results that have been sent in.
func (c Console) Progress(args []string) int {
	return report[[]results.SetResults]{
		name: "progress", usage: "results.usage", read: results.Read, asText: Console.writeProgress,
		asCSV: func(_ Console, out io.Writer, sets []results.SetResults) { _ = results.WriteCSV(out, sets) },
	}.run(c, args)
}

func (c Console) writeProgress(out io.Writer, sets []results.SetResults) {
	if len(sets) == 0 {
		c.warn(locale.NewMessage("results.none"))
	}
	for i, set := range sets {
		if i > 0 {
			fmt.Fprintln(out)
		}
		fmt.Fprintln(out, locale.Printable(set.Name))
		rows := set.Rows()
		for column, pupil := range set.Pupils {
			for _, row := range rows {
				if cell := row.Cells[column]; cell != nil {
					fmt.Fprintln(out, " ", locale.Printable(pupil.Sentence(row.Word, cell).In(c.Language)))
				}
			}
		}
	}
}
