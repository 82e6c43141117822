package cli

import (
	"encoding/csv"
	"fmt"
	"io"

	"parlour/engine/locale"
	"parlour/engine/records/visits"
)

// Visits prints a kiosk's use, a row a day.
func (c Console) Visits(args []string) int {
	return report[[]visits.Use]{
		name: "visits", usage: "visits.usage", read: visits.Read, asText: Console.writeDays,
		asCSV: func(_ Console, out io.Writer, days []visits.Use) {
			_ = csv.NewWriter(out).WriteAll(visits.Table(days))
		},
	}.run(c, args)
}

func (c Console) writeDays(out io.Writer, days []visits.Use) {
	if len(days) == 0 {
		c.warn(locale.NewMessage("visits.none"))
	}
	for _, day := range days {
		fmt.Fprintln(out, day.Date, c.Language.Translate("visits.totals", day.Visits, day.Games, (day.Seconds+30)/60))
	}
}
