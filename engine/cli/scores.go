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
	"parlour/engine/records/players"
	"parlour/engine/records/saves"
	"parlour/engine/records/scores"
	"parlour/engine/storage"
)

// Scores prints the high scores. The CSV holds one game's alone, so that it is one table.
func (c Console) Scores(args []string) int {
	return report[[]scores.Score]{
		name:   "scores",
		usage:  "scores.usage",
		read:   c.readScores,
		asText: Console.writeTables,
		asCSV:  Console.writeCSV,
	}.run(c, args)
}

func (c Console) readScores(files storage.Files) ([]scores.Score, []error, error) {
	all, problems, err := saves.ReadScores(files, game.Names(c.Games))
	known, _, _ := players.Read(files) // Without them, each score has the name that it was won under.
	return scores.WithPresentNames(all, known), problems, err
}

func (c Console) writeTables(out io.Writer, all []scores.Score) {
	if len(all) == 0 {
		c.warn(locale.NewMessage("scores.none"))
	}
	for i, g := range c.Games {
		if g.Ranking == nil {
			continue
		}
		for _, table := range g.Ranking.Tables(all, g.Name) {
			if g.Ranking.Table != nil {
				name, _ := g.Ranking.Table(table)
				fmt.Fprintf(out, "\n%s, %s\n", g.Title().In(c.Language), name.In(c.Language))
			} else if i > 0 {
				fmt.Fprintf(out, "\n%s\n", g.Title().In(c.Language))
			}
			for index, score := range g.Ranking.Sorted(all, g.Name, table) {
				fmt.Fprintln(out, locale.Printable(g.Ranking.Row(index+1, score).In(c.Language)))
			}
		}
	}
}

func (c Console) writeCSV(out io.Writer, all []scores.Score) {
	hasCSV := func(g game.Definition) bool { return g.Ranking != nil && g.Ranking.CSV != nil }
	g := c.Games[slices.IndexFunc(c.Games, hasCSV)]
	rows := [][]string{slices.Concat([]string{"place", "name"}, g.Ranking.CSV, []string{"time"})}
	for index, score := range g.Ranking.Sorted(all, g.Name, "") {
		rows = append(rows, []string{
			strconv.Itoa(index + 1),
			csvscan.Escape(locale.Printable(score.Name)),
			strconv.Itoa(score.Value),
			strconv.Itoa(score.Rounds),
			time.UnixMilli(score.Time).UTC().Format(time.RFC3339),
		})
	}
	_ = csv.NewWriter(out).WriteAll(rows) // The buffer keeps the error for Flush.
}
