package cli

import (
	"encoding/csv"
	"fmt"
	"io"

	"parlour/engine/locale"
	"parlour/engine/records"
)

// Visits prints a kiosk's use, a row a day.
func (c Console) Visits(args []string) int {
	return report[[]records.Use]{
		name: "visits", usage: "visits.usage", read: records.ReadVisits, asText: Console.writeDays,
		asCSV: func(_ Console, out io.Writer, days []records.Use) {
			_ = csv.NewWriter(out).WriteAll(records.VisitsTable(days))
		},
	}.run(c, args)
}

func (c Console) writeDays(out io.Writer, days []records.Use) {
	if len(days) == 0 {
		c.warn(locale.NewMessage("visits.none"))
	}
	for _, day := range days {
		fmt.Fprintln(out, day.Date, c.Language.Translate("visits.totals", day.Visits, day.Games, (day.Seconds+30)/60))
	}
}
