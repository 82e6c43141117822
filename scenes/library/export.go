package library

import (
	"context"
	"errors"
	"io"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/formats"
	"parlour/engine/formats/problem"
	"parlour/engine/locale"
	"parlour/engine/records"
	"parlour/engine/ui"
)

func hasCards(items ...records.Item) bool {
	return slices.ContainsFunc(items, func(item records.Item) bool { return item.Summary.Cards > 0 })
}

// export hands the user all that can be read of some items, and names the rest.
func (l *scene) export(items ...records.Item) {
	export, language := l.Window.Device().Export, l.Prefs.Language()
	var where string
	var leftOut []error
	l.run("work.packing", func(ctx context.Context, progress func(float64)) (err error) {
		where, err = export("parlour-game.zip", func(w io.Writer) (err error) {
			leftOut, err = l.pack(ctx, w, items, language, progress)
			return err
		})
		switch {
		case errors.Is(err, errNothingWhole):
			return leftOut[0]
		case err != nil:
			return problem.New(where, "store.not-saved", err)
		}
		return nil
	}, func() {
		l.Notices.Report(leftOut...)
		l.Stage.Open(func(s *ui.Screen) {
			s.ShowDialog(ui.Dialog{
				ID: "exported", Title: s.Translate("library.exported"), Back: l.Stage.Close,
				Body:    []ui.Block{s.Paragraph("message", s.Translate("library.exported-to", where), s.Prose())},
				Buttons: []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: l.Stage.Close}},
			})
		})
	})
}

var errNothingWhole = errors.New("all was left out")

func (l *scene) pack(ctx context.Context, w io.Writer, items []records.Item, language locale.Language, progress func(float64)) (leftOut []error, err error) {
	pictures := 0
	for _, item := range items {
		pictures += item.Summary.Pictures
	}
	packed, err := formats.PackSets(ctx, w, func(yield func(cards.Set) bool) {
		for _, item := range items {
			title := catalog.TitleOf(item).In(language)
			set, err := l.read(item, title)
			if set.Name = title; err != nil {
				leftOut = append(leftOut, err)
			} else if !yield(set) {
				return
			}
		}
	}, pictures, progress)
	if leftOut = append(leftOut, problem.Errors(packed.Problems)...); err == nil && packed.IsEmpty() && len(leftOut) > 0 {
		err = errNothingWhole
	}
	return leftOut, err
}
