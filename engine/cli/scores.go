package cli

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"parlour/engine/formats/csvscan"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/records"
	"parlour/engine/storage"
)

// Scores prints the high scores. The CSV holds one game's alone, so that it is one table.
func (c Console) Scores(args []string) int {
	return report[[]game.Result]{
		name: "scores", usage: "scores.usage", asText: Console.writeTables, asCSV: Console.writeCSV,
		read: func(files storage.Files) ([]game.Result, []error, error) {
			return records.ReadScores(files, game.Names(c.Games))
		},
	}.run(c, args)
}

func (c Console) writeTables(out io.Writer, all []game.Result) {
	if len(all) == 0 {
		c.warn(locale.NewMessage("scores.none"))
	}
	for i, g := range c.Games {
		scores := game.NewScores(g, func() []game.Result { return all })
		for _, table := range scores.Tables() {
			if g.Ranking.Table != nil {
				name, _ := g.Ranking.Table(table)
				fmt.Fprintf(out, "\n%s, %s\n", c.Language.Translate(g.Title), name.In(c.Language))
			} else if i > 0 {
				fmt.Fprintf(out, "\n%s\n", c.Language.Translate(g.Title))
			}
			for place, result := range scores.In(table) {
				fmt.Fprintln(out, locale.Printable(g.Ranking.Row(place+1, result).In(c.Language)))
			}
		}
	}
}

func (c Console) writeCSV(out io.Writer, all []game.Result) {
	g := c.Games[slices.IndexFunc(c.Games, func(g game.Definition) bool { return g.Ranking != nil && g.Ranking.CSV != nil })]
	rows := [][]string{slices.Concat([]string{"place", "name"}, g.Ranking.CSV, []string{"time"})}
	for i, result := range game.NewScores(g, func() []game.Result { return all }).In("") {
		rows = append(rows, []string{
			strconv.Itoa(i + 1), csvscan.Escape(locale.Printable(result.Name)), strconv.Itoa(result.Value), strconv.Itoa(result.Rounds),
			time.UnixMilli(result.Time).UTC().Format(time.RFC3339),
		})
	}
	_ = csv.NewWriter(out).WriteAll(rows) // The buffer keeps the error for Flush.
}
