package cli

import (
	"fmt"
	"io"

	"parlour/engine/catalog"
	"parlour/engine/formats"
	"parlour/engine/locale"
	"parlour/engine/records/library"
	"parlour/engine/records/results"
	"parlour/engine/storage"
)

// Progress prints a row for each player and word, also of the results that have been sent in.
func (c Console) Progress(args []string) int {
	return report[[]results.SetResults]{
		name: "progress", usage: "results.usage", read: readResults, asText: Console.writeProgress,
		asCSV: func(_ Console, out io.Writer, sets []results.SetResults) { _ = results.WriteCSV(out, sets) },
	}.run(c, args)
}

// readResults gives the words the texts that they have now in the library, or in the files that they came from.
func readResults(files storage.Files) ([]results.SetResults, []error, error) {
	sets := library.New(unchangedFiles{files}, storage.NewQueue(func(...error) {}))
	return results.Read(files, catalog.New(formats.Folder{}, sets).Present)
}

// unchangedFiles drops all writes, since a library mends what it reads, and a report must change nothing.
type unchangedFiles struct{ storage.Files }

func (unchangedFiles) Write(string, []byte) error { return nil }

func (unchangedFiles) Update(string, func([]byte) ([]byte, error)) error { return nil }

func (unchangedFiles) Remove(string) error { return nil }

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
