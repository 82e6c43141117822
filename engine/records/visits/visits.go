// Package visits keeps how much a kiosk is used, day by day.
package visits

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlour/engine/storage"
)

const visitsFile = "visits.json"

// Use is how much a kiosk was used on one day. It tells nothing of any one visitor.
type Use struct {
	Date      string         `json:"date"` // local, as 2006-01-02
	Visits    int            `json:"visits"`
	Games     int            `json:"games"`
	Seconds   int            `json:"seconds"`
	Languages map[string]int `json:"languages,omitempty"` // visits, by the language that they ended in
}

// Plus is the sum of two uses, with the first one's date.
func (u Use) Plus(other Use) Use {
	sum := Use{u.Date, u.Visits + other.Visits, u.Games + other.Games, u.Seconds + other.Seconds, map[string]int{}}
	maps.Copy(sum.Languages, u.Languages)
	for language, visits := range other.Languages {
		sum.Languages[language] += visits
	}
	maps.DeleteFunc(sum.Languages, func(_ string, visits int) bool { return visits <= 0 })
	return sum
}

// Visits is a kiosk's use, a row a day.
type Visits struct{ document *storage.Document[[]Use] }

func visitsFormat() storage.Format[[]Use] {
	return storage.Lines("days", 1, func(u Use) bool {
		_, err := time.Parse(time.DateOnly, u.Date)
		return err == nil
	})
}

// New returns the visits, which have not been read from their file yet.
func New(files storage.Files, queue *storage.Queue) *Visits {
	return &Visits{storage.NewDocument(queue, files, visitsFile, visitsFormat())}
}

// Read reads the days as far as they can be read, and changes nothing.
func Read(files storage.Files) (days []Use, problems []error, err error) {
	return storage.Read(files, visitsFile, visitsFormat())
}

// Load reads the file, and may block.
func (v *Visits) Load() error { return v.document.Load() }

// Days is the days with any use, in their order. It must not be modified.
func (v *Visits) Days() []Use { return v.document.Value() }

// Add adds a use to that of its date, or to today's if it has none.
func (v *Visits) Add(use Use) {
	day := Use{Date: cmp.Or(use.Date, time.Now().Format(time.DateOnly))}
	v.document.Update(func(days []Use) []Use {
		i, found := slices.BinarySearchFunc(days, day, func(a, b Use) int { return strings.Compare(a.Date, b.Date) })
		days = slices.Clone(days)
		if !found {
			days = slices.Insert(days, i, day)
		}
		days[i] = days[i].Plus(use)
		return days
	})
}

// Table is some days as a table, with a column for each language that was used.
func Table(days []Use) [][]string {
	var all Use
	for _, day := range days {
		all = all.Plus(day)
	}
	isCode := func(code string) bool { return strings.Trim(code, "abcdefghijklmnopqrstuvwxyz") == "" }
	languages := slices.DeleteFunc(slices.Sorted(maps.Keys(all.Languages)), func(code string) bool {
		return !isCode(code)
	})
	rows := [][]string{append([]string{"date", "visits", "games", "seconds"}, languages...)}
	for _, day := range days {
		row := []string{day.Date, strconv.Itoa(day.Visits), strconv.Itoa(day.Games), strconv.Itoa(day.Seconds)}
		for _, language := range languages {
			row = append(row, strconv.Itoa(day.Languages[language]))
		}
		rows = append(rows, row)
	}
	return rows
}
