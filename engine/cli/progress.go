package cli

import (
	"bufio"
	"flag"
	"fmt"
	"io"

	"parlour/engine/locale"
	"parlour/engine/platform"
	"parlour/engine/records"
)

// Progress prints a row for each player and word, also of the results that have been sent in.
func (c Console) Progress(args []string) int {
	flags := flag.NewFlagSet("progress", flag.ContinueOnError)
	dir, asCSV, code := flags.String("data", "", ""), flags.Bool("csv", false, ""), flags.String("lang", string(c.Language), "")
	rest, err := parseFlags(flags, args)
	c.Language = locale.Match(*code)
	if err != nil || len(rest) > 0 {
		return c.misuse(err, c.Language.Translate("results.usage"))
	}
	files, err := platform.DataFiles(*dir)
	if err != nil {
		return c.fail(err)
	}
	sets, problems, err := records.ReadResults(files)
	if err != nil {
		return c.fail(err)
	}
	for _, problem := range problems {
		c.warn(problem)
	}
	out := bufio.NewWriter(c.Stdout)
	if *asCSV {
		_ = records.WriteResultsCSV(out, sets) // The buffer keeps the error for Flush.
	} else {
		c.writeProgress(out, sets)
	}
	if err := out.Flush(); err != nil {
		return c.fail(err)
	}
	return exitOK
}

func (c Console) writeProgress(out io.Writer, sets []records.SetResults) {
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
