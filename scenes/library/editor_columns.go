package library

import (
	"slices"
	"strconv"

	"parlour/engine/cards"
	"parlour/engine/formats/words"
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
	e.languageMenu(s, box, "language-"+strconv.Itoa(int(side)+1), e.set().Language(side), sample, func(code string) {
		e.change(func(set cards.Set) cards.Set {
			set = set.WithColumns(int(side) + 1)
			set.Columns = slices.Clone(set.Columns)
			set.Columns[side].Language = code
			return set
		})
	})
}

// arrange changes the order of the columns, also of those that another window has added.
func (e *editor) arrange(atLeast int, change func([]cards.Side) []cards.Side) {
	e.change(func(set cards.Set) cards.Set {
		order := make([]cards.Side, max(atLeast, len(set.Columns)))
		for i := range order {
			order[i] = cards.Side(i)
		}
		return set.Arranged(change(order))
	})
}

// swap changes a column for the one before it.
func (e *editor) swap(side int) {
	e.arrange(side+1, func(order []cards.Side) []cards.Side {
		order[side-1], order[side] = order[side], order[side-1]
		return order
	})
	e.Voice.AnnounceText("editor.swapped")
}

func (e *editor) openColumns() {
	pager := &ui.Pager{}
	e.Stage.Open(func(s *ui.Screen) {
		count := len(e.set().Columns)
		add := func() {
			e.change(func(set cards.Set) cards.Set { return set.WithColumns(count + 1) })
			pager.At = count
		}
		s.ShowDialog(ui.Dialog{
			ID: "columns", Title: s.Translate("editor.columns"), Back: e.Stage.Close,
			Body: []ui.Block{s.Paged(pager, ui.Items{
				ID: "column-page", Count: count, Width: 400, Height: ui.Finger + 4, Add: func(i int, box ui.Rect) { e.describeColumn(s, box, i) },
			})},
			Buttons: []ui.Button{
				{ID: "ok", Label: s.Translate("button.done"), Press: e.Stage.Close},
				{ID: "add-column", Label: s.Translate("editor.add-column"), Icon: ui.IconPlus, Disabled: count >= words.MaxColumns, Press: add},
			},
		})
	})
}

func (e *editor) describeColumn(s *ui.Screen, box ui.Rect, i int) {
	set, number := e.set(), strconv.Itoa(i+1)
	name := columnName(s, set, cards.Side(i))
	remove, up := box.CutRight(box.H, 6), box.CutRight(box.H, 6)
	e.columnLanguage(s, box.CutLeft(box.W*0.6, 4), cards.Side(i))
	if len(set.Cards) > 0 {
		s.DrawStart(box, start(set.Cards[0].Text(cards.Side(i)), words.MaxLength), ui.Type{Size: 15, Color: ui.SoftInk})
	}
	s.Button(up, ui.Button{ID: "move-column-" + number, Label: s.Translate("editor.move-up", name), Icon: ui.IconUp, IconOnly: true, Disabled: i == 0, Press: func() { e.swap(i) }})
	s.Button(remove, ui.Button{
		ID: "remove-column-" + number, Label: s.Translate("library.remove", name), Icon: ui.IconBin, IconOnly: true, Disabled: len(set.Columns) == 1,
		Press: func() {
			e.arrange(max(2, i+1), func(order []cards.Side) []cards.Side { return slices.Delete(order, i, i+1) })
			e.Voice.AnnounceText("editor.removed", name)
		},
	})
}
