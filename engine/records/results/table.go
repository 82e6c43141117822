package results

import (
	"cmp"
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlour/engine/cards"
	"parlour/engine/formats/csvscan"
	"parlour/engine/formats/share"
	"parlour/engine/formats/spreadsheet"
	"parlour/engine/listing"
	"parlour/engine/locale"
)

// PupilResult is a result, and where it comes from.
type PupilResult struct {
	share.Result
	IsSent bool // otherwise the pupil plays on this device
}

// SetResults is every pupil's result in one set.
type SetResults struct {
	Identity string
	Name     string        // in the latest result
	Time     int64         // of the latest result
	Pupils   []PupilResult // by name
}

// bySet has each pupil's latest result in each set, and the latest set first.
func bySet(own, sent []share.Result) (sets []SetResults) {
	sent = slices.SortedStableFunc(slices.Values(sent), compareKeys) // A released file has them as they came.
	setAt, pupilAt := map[string]int{}, map[resultKey]int{}
	for i, result := range slices.Concat(own, sent) {
		if _, isListed := setAt[result.Set]; !isListed {
			setAt[result.Set] = len(sets)
			sets = append(sets, SetResults{Identity: result.Set})
		}
		set := &sets[setAt[result.Set]]
		pupil := PupilResult{Result: result, IsSent: i >= len(own)}
		if at, isListed := pupilAt[keyOf(result)]; !isListed {
			pupilAt[keyOf(result)] = len(set.Pupils)
			set.Pupils = append(set.Pupils, pupil)
		} else if result.Time > set.Pupils[at].Time {
			set.Pupils[at] = pupil
		}
		if result.Time >= set.Time {
			set.Name, set.Time = result.SetName, result.Time
		}
	}
	for _, set := range sets {
		slices.SortStableFunc(set.Pupils, func(a, b PupilResult) int {
			return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
		})
	}
	slices.SortStableFunc(sets, func(a, b SetResults) int { return cmp.Compare(b.Time, a.Time) })
	return sets
}

// Total is how many words there are to know, given the table's rows.
func (s SetResults) Total(rows []WordRow) int {
	total := len(rows)
	for _, pupil := range s.Pupils {
		total = max(total, pupil.Size)
	}
	return total
}

// WordRow is how all pupils have answered one word.
type WordRow struct {
	Word     string              // as the latest result spells it
	Cells    []*share.WordResult // by pupil; nil for one who has not met the word
	MissedBy int                 // pupils
	Wrong    int                 // answers
	Learning int                 // pupils who have met it, and do not know it
}

// Rows is the set's words, the hardest first: those that most pupils have missed, and then those missed most often.
func (s SetResults) Rows() (rows []WordRow) {
	places, spelledAt := map[cards.ID]int{}, map[cards.ID]int64{}
	for column, pupil := range s.Pupils {
		for i, word := range pupil.Words {
			if _, isListed := places[word.Card]; !isListed {
				places[word.Card] = len(rows)
				rows = append(rows, WordRow{Cells: make([]*share.WordResult, len(s.Pupils))})
			}
			row := &rows[places[word.Card]]
			if pupil.Time >= spelledAt[word.Card] {
				row.Word = word.Word
				spelledAt[word.Card] = pupil.Time
			}
			row.Cells[column] = &pupil.Words[i]
			row.MissedBy += min(1, word.Wrong)
			row.Wrong += word.Wrong
			if !word.Known {
				row.Learning++
			}
		}
	}
	slices.SortStableFunc(rows, func(a, b WordRow) int {
		return cmp.Or(b.MissedBy-a.MissedBy, b.Wrong-a.Wrong, b.Learning-a.Learning, cmp.Compare(a.Word, b.Word))
	})
	return rows
}

// WriteCSV writes a row for each pupil and word, with each pupil's words in the order of Rows. It is safe for a
// terminal.
func WriteCSV(w io.Writer, sets []SetResults) error {
	return csv.NewWriter(w).WriteAll(linesOf(sets, func(cell string) string {
		return csvscan.Escape(locale.Printable(cell))
	}))
}

// SaveCSV is WriteCSV for a spreadsheet, which can show all that directs a text.
func SaveCSV(w io.Writer, sets []SetResults) error {
	return spreadsheet.Write(w, linesOf(sets, listing.DisplayName))
}

func linesOf(sets []SetResults, text func(string) string) [][]string {
	bit := map[bool]string{false: "0", true: "1"}
	lines := [][]string{{"player", "set", "word", "right", "wrong", "known", "sent", "time"}}
	for _, set := range sets {
		rows := set.Rows()
		for column, pupil := range set.Pupils {
			when := time.UnixMilli(pupil.Time).UTC().Format(time.RFC3339)
			for _, row := range rows {
				if cell := row.Cells[column]; cell != nil {
					lines = append(lines, []string{
						text(pupil.Name), text(set.Name), text(row.Word),
						strconv.Itoa(cell.Right), strconv.Itoa(cell.Wrong), bit[cell.Known], bit[pupil.IsSent], when,
					})
				}
			}
		}
	}
	return lines
}

// Sentence is a pupil's cell of a WordRow, in words.
func (p PupilResult) Sentence(word string, cell *share.WordResult) locale.Message {
	switch {
	case cell == nil:
		return locale.NewMessage("results.cell-unmet", p.Name, word)
	case cell.Known:
		return locale.NewMessage("results.cell-known", p.Name, word, cell.Right, cell.Wrong)
	}
	return locale.NewMessage("results.cell-learning", p.Name, word, cell.Right, cell.Wrong)
}
