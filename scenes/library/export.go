package library

import (
	"context"
	"errors"
	"io"
	"iter"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/filename"
	"parlour/engine/formats"
	"parlour/engine/problem"
	"parlour/engine/records/library"
)

func hasCards(items ...library.Item) bool {
	return slices.ContainsFunc(items, func(item library.Item) bool { return item.Summary.Cards > 0 })
}

// export saves some items as one zip file, and reports those that could not be read.
func (l *scene) export(items ...library.Item) { l.exportItems("parlour-game.zip", items) }

func (l *scene) exportItems(name string, items []library.Item) {
	language, pictures := l.shell.Prefs.Language(), 0
	for _, item := range items {
		pictures += item.Summary.Pictures
	}
	l.exportAs(name, pictures, func(yield func(cards.Set, error) bool) {
		for _, item := range items {
			title := catalog.TitleOf(item).In(language)
			set, err := l.read(item, title)
			set.Name, set.Origin = title, item.Origin()
			if !yield(set, err) {
				return
			}
		}
	})
}

// exportSet hands the user one set, in a file that is named after it.
func (l *scene) exportSet(set cards.Set) {
	l.exportAs(fileName(set.Name)+".zip", set.Summary().Pictures, func(yield func(cards.Set, error) bool) {
		yield(set, nil)
	})
}

func (l *scene) exportAs(name string, pictures int, sets iter.Seq2[cards.Set, error]) {
	export := l.shell.Window.Device().Export
	var where string
	var leftOut []error
	l.runJob("work.packing", func(ctx context.Context, progress func(float64)) (err error) {
		where, err = export(name, func(w io.Writer) (err error) {
			leftOut, err = pack(ctx, w, sets, pictures, progress)
			return err
		})
		switch {
		case errors.Is(err, errAllLeftOut):
			return leftOut[0]
		case err != nil:
			return problem.New(where, "store.not-saved", err)
		}
		return nil
	}, func() {
		l.shell.Notices.Report(leftOut...)
		l.shell.ShowExported(where)
	})
}

var errAllLeftOut = errors.New("all was left out")

func pack(
	ctx context.Context,
	w io.Writer,
	sets iter.Seq2[cards.Set, error],
	pictures int,
	progress func(float64),
) (leftOut []error, err error) {
	packed, err := formats.PackSets(ctx, w, func(yield func(cards.Set) bool) {
		for set, err := range sets {
			if err != nil {
				leftOut = append(leftOut, err)
			} else if !yield(set) {
				return
			}
		}
	}, pictures, progress)
	leftOut = append(leftOut, problem.Errors(packed.Problems)...)
	if err == nil && packed.IsEmpty() && len(leftOut) > 0 {
		err = errAllLeftOut
	}
	return leftOut, err
}

func fileName(name string) string { return filename.ForExport(name, "parlour-game") }
