package cli

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"sync"
	"time"

	"parlour/engine/formats/csvscan"
	"parlour/engine/locale"
	"parlour/engine/records/classes"
	"parlour/engine/records/results"
	"parlour/engine/storage"
)

// Classes prints a row for each pupil and homework.
func (c Console) Classes(args []string) int {
	return report[[]classes.Term]{
		name:   "classes",
		usage:  "classes.usage",
		read:   readTerms,
		asText: Console.writeTerms,
		asCSV:  func(_ Console, out io.Writer, terms []classes.Term) { writeTermsAsCSV(out, terms) },
	}.run(c, args)
}

func readTerms(files storage.Files) (terms []classes.Term, problems []error, err error) {
	var mu sync.Mutex
	var reported []error
	queue := storage.NewQueue(func(more ...error) {
		mu.Lock()
		defer mu.Unlock()
		reported = append(reported, more...)
	})
	files = dryRunFiles{unchangedFiles{files}}
	stored := classes.New(files, queue, results.New(files, queue, nil, nil))
	if err := errors.Join(stored.Load()...); err != nil {
		return nil, nil, err
	}
	for _, class := range stored.All() {
		terms = append(terms, stored.Term(class.ID))
	}
	queue.Wait(time.Minute)
	mu.Lock()
	defer mu.Unlock()
	return terms, slices.Clone(reported), nil
}

// dryRunFiles works out each update before it drops it, so that a damaged document keeps what could be read of it.
type dryRunFiles struct{ unchangedFiles }

func (f dryRunFiles) Update(name string, change func([]byte) ([]byte, error)) error {
	return storage.Rewrite(f, name, change)
}

func (c Console) writeTerms(out io.Writer, terms []classes.Term) {
	if len(terms) == 0 {
		c.warn(locale.NewMessage("classes.none-yet"))
	}
	for i, term := range terms {
		if i > 0 {
			fmt.Fprintln(out)
		}
		fmt.Fprintln(out, locale.Printable(term.Class.Name))
		for _, row := range term.Rows {
			marks := term.Marks(row)
			if len(marks) == 0 {
				fmt.Fprintln(out, " ", locale.Printable(row.Pupil.Name))
			}
			for _, mark := range marks {
				line := c.Language.Translate("classes.line-not-sent", row.Pupil.Name, mark.Homework.Title)
				if cell := mark.Cell; cell.IsSent {
					line = c.Language.Translate(
						"classes.line",
						row.Pupil.Name,
						mark.Homework.Title,
						cell.Known,
						cell.Total,
					)
				}
				fmt.Fprintln(out, " ", locale.Printable(line))
			}
		}
		for _, waiting := range term.Waiting {
			fmt.Fprintln(out, " ", locale.Printable(c.Language.Translate("classes.line-waiting", waiting.Name)))
		}
	}
}

func writeTermsAsCSV(out io.Writer, terms []classes.Term) {
	text := func(cell string) string { return csvscan.Escape(locale.Printable(cell)) }
	lines := [][]string{{"class", "pupil", "homework", "known", "words", "sent", "time"}}
	for _, term := range terms {
		for _, row := range term.Rows {
			for _, mark := range term.Marks(row) {
				sent, when := "0", ""
				if mark.Cell.IsSent {
					sent, when = "1", time.UnixMilli(mark.Cell.Time).UTC().Format(time.RFC3339)
				}
				lines = append(lines, []string{
					text(term.Class.Name), text(row.Pupil.Name), text(mark.Homework.Title),
					strconv.Itoa(mark.Cell.Known), strconv.Itoa(mark.Cell.Total), sent, when,
				})
			}
		}
	}
	_ = csv.NewWriter(out).WriteAll(lines)
}
