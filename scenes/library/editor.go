package library

import (
	"cmp"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/history"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// editor is the sheet where a set's cards are written. Each change is stored at once.
type editor struct {
	scene *scene
	shell *shell.Shell
	id    string

	first      int      // the first row in view
	columnPage int      // which page of the columns after the first is in view
	blank      cards.ID // the ID that a card typed into the blank last row will get
	focus      focus
	wanted     *cell      // to be brought into view
	sheet      *cardSheet // nil unless a card is open
	fields     map[cell]*ui.Field
	typedIn    *cell    // the cell last typed in
	typing     *setStep // the step that further typing there joins
	warning    error
}

// cell is one text of one card.
type cell struct {
	cards.Place
	column cards.ColumnID
	isFact bool
}

func (e *editor) cellAt(place cards.Place, side cards.Side) cell {
	return cell{Place: place, column: e.set().ColumnID(side)}
}

// sideIn returns the position of the cell's column in a set, or the position where it would be added.
func (c cell) sideIn(set cards.Set) cards.Side {
	_, side := set.WithColumn(c.column)
	return side
}

func (l *scene) edit(id string) {
	l.turnTo(id)
	e := &editor{scene: l, shell: l.shell, id: id, blank: cards.NewID(), fields: map[cell]*ui.Field{}}
	l.editor = e
	l.receive = e.addFiles
	l.shell.Stage.Open(e.describe)
}

func (e *editor) set() cards.Set { return e.scene.library.Set(e.id) }

// place returns the place of a row's card. For the blank last row, it is the place of a card that does not exist
// yet.
func (e *editor) place(row int) cards.Place {
	set := e.set()
	if row < len(set.Cards) {
		return cards.Place{Index: row, ID: set.Cards[row].ID}
	}
	if len(set.Cards) > 0 && set.Index(e.blank) >= 0 {
		e.blank = cards.NewID()
	}
	return cards.Place{Index: len(set.Cards), ID: e.blank}
}

// cardName is what a card is called in a sentence.
func (e *editor) cardName(place cards.Place) string {
	return cmp.Or(e.set().At(place).Label(cards.WordSide), e.shell.Prefs.Translate("editor.row", place.Index+1))
}

func (e *editor) remove(place cards.Place) {
	name := e.cardName(place)
	e.shell.Voice.AnnounceText("editor.removed", name)
	e.change(history.Named("step.delete", name), spot{cell: cell{Place: place}}, func(set cards.Set) cards.Set {
		return set.Without(place)
	})
}

// leave removes the rows that were left empty, and closes the editor.
func (e *editor) leave() {
	e.scene.receive = nil
	if slices.ContainsFunc(e.set().Cards, cards.Card.IsEmpty) {
		e.scene.library.Edit(e.id, func(set cards.Set) cards.Set {
			set.Cards = slices.DeleteFunc(slices.Clone(set.Cards), cards.Card.IsEmpty)
			return set
		})
	}
	e.shell.Stage.Close()
}

func (e *editor) describe(s *ui.Screen) {
	item := e.scene.item(e.id)
	area := s.ShowSheet(ui.Sheet{
		ID: "editor", Title: e.scene.title(item), End: e.historyButtons(s), NamesBack: true,
		Back: ui.Button{ID: "close", Label: s.Translate("button.done"), Press: e.leave},
	})
	area = area.Inset(s.Spacing(6, 20)).Centre(1180, area.H)
	more := ui.Button{
		ID:    "more",
		Label: s.Translate("button.more"),
		Icon:  ui.IconDots,
		Press: func() { e.scene.openItem(e.scene.item(e.id), e) },
	}
	if s.Narrow() || s.Short() || area.W < 700 {
		more.IconOnly = true
		e.describeRows(s, area, more)
		return
	}
	side := area.CutRight(min(230, area.W/4), 24)
	e.describeRows(s, area)
	side.CutTop(ui.MinTouchSize, 0)
	actions := append(buttonsOf(e.scene.handOuts(s, e.scene.loadedFromLibrary(e.id))), e.addPicturesButton(s), more)
	games := e.scene.playButtons(s, e.scene.loadedFromLibrary(e.id))
	// Games that find no room here are still offered under More.
	roomForGames := max(0, int((side.H+10)/(ui.MinTouchSize+10))-len(actions))
	buttons := slices.Concat(games[:min(len(games), roomForGames)], actions)
	height := min(s.ButtonHeight(), ui.PartLength(side.H, len(buttons), 10))
	for _, button := range buttons {
		s.Button(side.CutTop(height, 10), button)
	}
}
