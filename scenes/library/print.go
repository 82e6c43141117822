package library

import (
	"context"
	"errors"
	"io"
	"strconv"

	"parlour/engine/cards"
	"parlour/engine/printed"
	"parlour/engine/problem"
	"parlour/engine/ui"
)

// print asks which two sides of a set to print, and then makes the page.
func (l *scene) print(set cards.Set) {
	part := printed.Part{Set: set, Sides: printed.UsualSides(set, l.shell.Prefs.Language())}
	sides := printed.Sides(set)
	l.shell.Stage.Open(func(s *ui.Screen) {
		var options []ui.Option
		for _, side := range sides {
			options = append(options, ui.Option{ID: sideID(side), Label: set.SideName(side, s.Language)})
		}
		choice := func(id, caption string, side *cards.Side) func(ui.Rect) {
			return s.Cell(
				ui.Button{
					ID:       id,
					Caption:  caption,
					Label:    set.SideName(*side, s.Language),
					Disabled: len(sides) < 2,
					Press: func() {
						ui.Pick(l.shell.Stage, id, caption, options, sideID(*side), func(picked string) {
							// The ID was made by sideID, so it always parses.
							number, _ := strconv.Atoi(picked)
							*side = cards.Side(number - 1)
						})
					},
				},
			)
		}
		s.ShowDialog(ui.Dialog{
			ID: "print", Title: s.Translate("print.title"), Back: l.shell.Stage.Close,
			Body: []ui.Block{
				s.Paragraph("message", s.Translate("print.explanation"), s.Prose()),
				s.Cells(
					150,
					choice("first-side", s.Translate("print.first"), &part.Sides[0]),
					choice("second-side", s.Translate("print.second"), &part.Sides[1]),
				),
			},
			Buttons: []ui.Button{
				{
					ID:    "make-page",
					Label: s.Translate("print.make"),
					Press: func() {
						l.shell.Stage.Close()
						l.makePage(part)
					},
				},
				{ID: "cancel", Label: s.Translate("button.cancel"), Style: ui.OnPaper, Press: l.shell.Stage.Close},
			},
		})
	})
}

// sideID is 0 for the picture, and a column's number from 1.
func sideID(side cards.Side) string { return strconv.Itoa(int(side) + 1) }

// makePage hands the user the page, and opens it where that can be done.
func (l *scene) makePage(part printed.Part) {
	device := l.shell.Window.Device()
	page := printed.Page{
		Title:    part.Set.Name,
		Parts:    []printed.Part{part},
		Language: l.shell.Prefs.Language(),
		Shrink:   device.Shrink,
	}
	var where string
	var result printed.Result
	l.runJob("print.working", func(ctx context.Context, progress func(float64)) (err error) {
		where, err = device.Export(fileName(page.Title)+".html", func(w io.Writer) (err error) {
			result, err = page.Write(ctx, w, progress)
			return err
		})
		switch {
		case errors.Is(err, printed.ErrNothing):
			return append(result.Problems, err)[0]
		case err != nil:
			return problem.New(where, "store.not-saved", err)
		}
		return nil
	}, func() {
		if device.ShowPage != nil && !l.shell.Kiosk.On() {
			device.ShowPage(where)
		}
		l.shell.Notices.Report(result.Problems...)
		l.shell.Stage.Open(func(s *ui.Screen) {
			s.ShowDialog(ui.Dialog{
				ID: "printed", Title: s.Translate("print.ready"), Back: l.shell.Stage.Close,
				Body: []ui.Block{
					s.Paragraph("message", s.Translate("library.exported-to", where), s.Prose()),
					s.Paragraph("advice", s.Translate("print.how", result.Sheets), s.Prose()),
				},
				Buttons: []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: l.shell.Stage.Close}},
			})
		})
	})
}
