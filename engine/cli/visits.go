package cli

import (
	"bufio"
	"encoding/csv"
	"flag"
	"fmt"

	"parlour/engine/locale"
	"parlour/engine/platform"
	"parlour/engine/records"
)

// Visits prints a kiosk's use, a row a day.
func (c Console) Visits(args []string) int {
	flags := flag.NewFlagSet("visits", flag.ContinueOnError)
	dir, asCSV, code := flags.String("data", "", ""), flags.Bool("csv", false, ""), flags.String("lang", string(c.Language), "")
	rest, err := parseFlags(flags, args)
	c.Language = locale.Match(*code)
	if err != nil || len(rest) > 0 {
		return c.misuse(err, c.Language.Translate("visits.usage"))
	}
	files, err := platform.DataFiles(*dir)
	if err != nil {
		return c.fail(err)
	}
	days, problems, err := records.ReadVisits(files)
	if err != nil {
		return c.fail(err)
	}
	for _, problem := range problems {
		c.warn(problem)
	}
	out := bufio.NewWriter(c.Stdout)
	switch {
	case *asCSV:
		_ = csv.NewWriter(out).WriteAll(records.VisitsTable(days)) // The buffer keeps the error for Flush.
	case len(days) == 0:
		c.warn(locale.NewMessage("visits.none"))
	default:
		for _, day := range days {
			fmt.Fprintln(out, day.Date, c.Language.Translate("visits.totals", day.Visits, day.Games, (day.Seconds+30)/60))
		}
	}
	if err := out.Flush(); err != nil {
		return c.fail(err)
	}
	return exitOK
}
