package library

import (
	"slices"
	"strconv"

	"parlour/engine/cards"
	"parlour/engine/formats/words"
	"parlour/engine/history"
	"parlour/engine/locale"
	"parlour/engine/ui"
)

// columnLanguage is the drop-down that gives a column its language.
func (e *editor) columnLanguage(s *ui.Screen, box ui.Rect, side cards.Side) {
	sample := func() (texts []string) {
		for _, card := range e.set().Cards[:min(len(e.set().Cards), 200)] {
			texts = append(texts, card.Text(side))
		}
		return texts
	}
	column := e.set().ColumnID(side)
	e.scene.languageMenu(
		s,
		box,
		"language-"+strconv.Itoa(int(side)+1),
		e.set().Language(side),
		sample,
		func(code string) {
			e.change(locale.NewMessage("step.language"), columnSpot(column), func(set cards.Set) cards.Set {
				set, side := set.WithColumn(column)
				set.Columns = slices.Clone(set.Columns)
				set.Columns[side].Language = code
				return set
			})
		},
	)
}

// swap exchanges a column with the one before it.
func (e *editor) swap(side cards.Side) {
	column, before := e.set().ColumnID(side), e.set().ColumnID(side-1)
	e.change(locale.NewMessage("step.swap"), columnSpot(before), func(set cards.Set) cards.Set {
		return set.WithColumnsSwapped(column, before)
	})
	e.shell.Voice.AnnounceText("editor.swapped")
}

func (e *editor) openColumns() {
	pager := &ui.Pager{}
	e.shell.Stage.Open(func(s *ui.Screen) {
		count := len(e.set().Columns)
		add := func() {
			where := columnSpot(e.set().ColumnID(cards.Side(count)))
			e.change(locale.NewMessage("step.add-column"), where, func(set cards.Set) cards.Set {
				return set.WithColumns(count + 1)
			})
			pager.At = count
		}
		s.ShowDialog(ui.Dialog{
			ID: "columns", Title: s.Translate("editor.columns"), Back: e.shell.Stage.Close,
			Body: []ui.Block{s.Paged(pager, ui.Items{
				ID:     "column-page",
				Count:  count,
				Width:  400,
				Height: ui.MinTouchSize + 4,
				Add:    func(i int, box ui.Rect) { e.describeColumn(s, box, i) },
			})},
			Buttons: []ui.Button{
				{ID: "ok", Label: s.Translate("button.done"), Press: e.shell.Stage.Close},
				{
					ID:       "add-column",
					Label:    s.Translate("editor.add-column"),
					Icon:     ui.IconPlus,
					Disabled: count >= words.MaxColumns,
					Press:    add,
				},
			},
		})
	})
}

func (e *editor) describeColumn(s *ui.Screen, box ui.Rect, i int) {
	set, number := e.set(), strconv.Itoa(i+1)
	name := columnName(s, set, cards.Side(i))
	remove := box.CutRight(box.H, 6)
	up := box.CutRight(box.H, 6)
	e.columnLanguage(s, box.CutLeft(box.W*0.6, 4), cards.Side(i))
	if len(set.Cards) > 0 {
		s.DrawTruncated(
			box,
			truncate(set.Cards[0].Text(cards.Side(i)), words.MaxLength),
			ui.TextStyle{Size: 15, Color: ui.SoftInk},
		)
	}
	s.Button(up, ui.Button{
		ID:       "move-column-" + number,
		Label:    s.Translate("editor.move-up", name),
		Icon:     ui.IconUp,
		IconOnly: true,
		Disabled: i == 0,
		Press:    func() { e.swap(cards.Side(i)) },
	})
	s.Button(remove, ui.Button{
		ID:       "remove-column-" + number,
		Label:    s.Translate("library.remove", name),
		Icon:     ui.IconBin,
		IconOnly: true,
		Disabled: len(set.Columns) == 1,
		Press: func() {
			column := set.ColumnID(cards.Side(i))
			e.change(history.Named("step.delete-column", name), columnSpot(column), func(set cards.Set) cards.Set {
				return set.WithoutColumn(column)
			})
			e.shell.Voice.AnnounceText("editor.removed", name)
		},
	})
}
