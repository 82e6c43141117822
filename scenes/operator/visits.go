package operator

import (
	"cmp"
	"context"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlour/engine/alphabet"
	"parlour/engine/formats/spreadsheet"
	"parlour/engine/jobs"
	"parlour/engine/problem"
	"parlour/engine/records/visits"
	"parlour/engine/ui"
)

func (g *Guard) openVisits() {
	g.shell.Kiosk.Unlock()
	g.operatorDialog = nil
	g.shell.Jobs.Start(
		jobs.Job{Title: "work.reading", Cancelled: g.openPanel, Run: func(context.Context, func(float64)) func() {
			err := g.records.Visits.Load()
			return func() {
				g.shell.Notices.Report(err)
				g.shell.Stage.Open(g.describeVisits)
			}
		}},
	)
}

// lastWeeks returns the use on each of the last 28 days, and their sum.
func (g *Guard) lastWeeks() (days []visits.Use, sum visits.Use) {
	for back := 27; back >= 0; back-- {
		day := visits.Use{Date: time.Now().AddDate(0, 0, -back).Format(time.DateOnly)}
		i, found := slices.BinarySearchFunc(g.records.Visits.Days(), day.Date, func(u visits.Use, date string) int {
			return strings.Compare(u.Date, date)
		})
		if found {
			day = g.records.Visits.Days()[i]
		}
		days = append(days, day)
		sum = sum.Plus(day)
	}
	return days, sum
}

func (g *Guard) describeVisits(s *ui.Screen) {
	area := s.ShowSheet(
		ui.Sheet{
			ID:    "visits",
			Title: s.Translate("visits.last-weeks"),
			Back: ui.Button{ID: "close", Label: s.Translate("button.close"), Press: func() {
				g.shell.Stage.Close()
				g.openPanel()
			}},
		},
	)
	gap := s.Spacing(6, 14)
	area = area.Inset(s.Spacing(8, 28)).Centre(1040, 760)
	days, sum := g.lastWeeks()
	totals := s.Translate("visits.totals", sum.Visits, sum.Games, (sum.Seconds+30)/60)
	line := area.CutTop(s.Spacing(44, 40), 0)
	s.Add(ui.Node{ID: "totals", Label: totals, Value: strconv.Itoa(sum.Visits), Box: line})
	s.DrawText(line, totals, ui.TextStyle{Size: s.Spacing(17, 24), Bold: true, Align: ui.Centre})
	var languages []string
	mostUsedFirst := slices.SortedFunc(maps.Keys(sum.Languages), func(a, b string) int {
		return cmp.Or(sum.Languages[b]-sum.Languages[a], cmp.Compare(a, b))
	})
	for _, code := range mostUsedFirst {
		languages = append(languages, alphabet.For(code).Name+"\u00a0"+strconv.Itoa(sum.Languages[code]))
	}
	line = area.CutTop(s.Spacing(36, 30), gap)
	if len(languages) > 0 {
		s.Add(ui.Node{ID: "by-language", Label: strings.Join(languages, " · "), Box: line})
		s.DrawTruncated(line, strings.Join(languages, " · "), ui.TextStyle{
			Size:  s.Spacing(14, 17),
			Color: ui.SoftInk,
			Align: ui.Centre,
		})
	}
	foot := area.CutBottom(s.ButtonHeight(), gap)
	describeChart(s, s.Tile(area, 16, ui.Plain, ui.Resting).Inset(s.Spacing(8, 18)), days)
	s.Button(foot.Centre(320, foot.H), ui.Button{
		ID:       "export-visits",
		Label:    s.Translate("visits.export"),
		Disabled: len(g.records.Visits.Days()) == 0,
		Press:    g.exportVisits,
	})
	s.Focus = "close"
}

func describeChart(s *ui.Screen, box ui.Rect, days []visits.Use) {
	maxVisits := max(1, slices.MaxFunc(days, func(a, b visits.Use) int { return a.Visits - b.Visits }).Visits)
	small := ui.TextStyle{Size: 14, Color: ui.SoftInk}
	dates := box.CutBottom(20, 4)
	for week, label := range dates.Grid(1, len(days)/7, 0) {
		s.DrawText(label, days[7*week].Date[len("2006-"):], small)
	}
	small.Align = ui.Centre
	for i, column := range box.Grid(1, len(days), s.Spacing(2, 6)) {
		day := days[i]
		if day.Visits > 0 {
			s.Add(ui.Node{
				ID:    "day-" + day.Date,
				Label: s.Translate("visits.day", day.Visits, day.Date),
				Value: strconv.Itoa(day.Visits),
				Box:   column,
			})
		}
		bar := column.CutBottom(max(2, (column.H-20)*float64(day.Visits)/float64(maxVisits)), 0)
		if day.Visits == 0 {
			s.Fill(bar, 1, ui.Edge)
			continue
		}
		s.Fill(bar, min(4, bar.W/3), ui.Blue.Fixed())
		if count := strconv.Itoa(day.Visits); small.Width(count) <= column.W || day.Visits == maxVisits {
			s.DrawText(column.CutBottom(20, 0).Pad(-16, 0), count, small)
		}
	}
}

func (g *Guard) exportVisits() {
	export := g.shell.Window.Device().Export
	rows := visits.Table(g.records.Visits.Days())
	g.shell.Jobs.Start(jobs.Job{Title: "work.saving", Run: func(context.Context, func(float64)) func() {
		where, err := export("parlour-visits.csv", func(w io.Writer) error { return spreadsheet.Write(w, rows) })
		if err != nil {
			return func() { g.shell.Notices.Report(problem.New(where, "store.not-saved", err)) }
		}
		return func() { g.shell.ShowExported(where) }
	}})
}
