package cli

import (
	"bufio"
	"encoding/csv"
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode"

	"parlour/engine/locale"
	"parlour/engine/platform"
	"parlour/engine/rules/scores"
	"parlour/engine/storage"
)

// Scores prints the high scores. The CSV holds Hangman's alone, so that it is one table.
func Scores(args []string, stdout, stderr io.Writer, language locale.Language) int {
	flags := flag.NewFlagSet("scores", flag.ContinueOnError)
	dir, asCSV, code := flags.String("data", "", ""), flags.Bool("csv", false, ""), flags.String("lang", string(language), "")
	rest, err := parseFlags(flags, args)
	c := console{stdout, stderr, locale.Match(*code)}
	if err != nil || len(rest) > 0 {
		return c.misuse(err, c.language.Text("scores.usage"))
	}
	files, err := platform.DataFiles(*dir)
	if err != nil {
		return c.fail(err)
	}
	table, problems, err := storage.ReadScores(files)
	if err != nil {
		return c.fail(err)
	}
	for _, problem := range problems {
		c.warn(problem)
	}
	out := bufio.NewWriter(stdout)
	if *asCSV {
		writeCSV(out, table.Runs())
	} else {
		c.writeTables(out, table)
	}
	if err := out.Flush(); err != nil {
		return c.fail(err)
	}
	return exitOK
}

func (c console) writeTables(out io.Writer, table scores.HighScores) {
	if len(table.All()) == 0 {
		c.warn(locale.NewMessage("scores.none"))
	}
	write := func(rows []*scores.Score) {
		for i, score := range rows {
			fmt.Fprintln(out, locale.Printable(score.Row(i+1).In(c.language)))
		}
	}
	write(table.Runs())
	for _, board := range table.Boards() {
		fmt.Fprintf(out, "\n%s, %s\n", c.language.Text("memory.title"), c.language.Text("memory.board", board.Rows, board.Columns))
		write(table.On(board))
	}
}

func writeCSV(out io.Writer, runs []*scores.Score) {
	rows := [][]string{{"place", "name", "points", "games", "time"}}
	for i, run := range runs {
		rows = append(rows, []string{
			strconv.Itoa(i + 1), inert(run.Name), strconv.Itoa(run.Points), strconv.Itoa(run.Games),
			time.UnixMilli(run.Time).UTC().Format(time.RFC3339),
		})
	}
	_ = csv.NewWriter(out).WriteAll(rows) // The buffer keeps the error for Flush.
}

// inert keeps a spreadsheet from taking a name for a formula. That goes for what
// follows a semicolon too, where a Nordic Excel starts a new cell.
func inert(name string) string {
	cells := strings.Split(locale.Printable(name), ";")
	for i, cell := range cells {
		start := strings.TrimLeftFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || r == '"' })
		if strings.IndexAny(start, "=+-@＝＋－＠") == 0 {
			cells[i] = "'" + cell
		}
	}
	return strings.Join(cells, ";")
}
