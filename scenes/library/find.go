package library

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/history"
	"parlour/engine/locale"
	"parlour/engine/shell"
	"parlour/engine/suggest"
	"parlour/engine/ui"
)

// foundPictures is the sheet that shows what "Find pictures" gave the cards that had no picture. The pictures are
// stored at once, and what is changed here joins the same step of the history.
type foundPictures struct {
	scene   *scene
	shell   *shell.Shell
	id      string
	subject history.Subject
	places  []cards.Place
	step    *setStep // nil while there is nothing to undo
	pager   ui.Pager
	close   func()
}

func (l *scene) findPicturesButton(s *ui.Screen, set loadedSet, open *editor) ui.Button {
	return ui.Button{
		ID:       "find-pictures",
		Label:    s.Translate("find.title"),
		Icon:     ui.IconSparkle,
		Disabled: len(set.Cards) == 0,
		Press:    func() { l.findPictures(set, open) },
	}
}

func (l *scene) findPictures(set loadedSet, open *editor) {
	f := &foundPictures{scene: l, shell: l.shell, id: set.item.ID, subject: history.Scene}
	if open != nil {
		open.endTyping()
		f.subject = history.Subject(f.id)
	}
	for i, card := range set.Cards {
		if card.Picture == nil && !card.IsEmpty() {
			f.places = append(f.places, cards.Place{Index: i, ID: card.ID})
		}
	}
	language := l.shell.Prefs.Language()
	if len(f.places) == 0 {
		l.shell.Notices.Toast(language.Translate("find.all-have"))
		return
	}
	var names []string
	l.runJob("find.title", func(ctx context.Context, _ func(float64)) (err error) {
		names, err = suggest.Pictures(ctx, set.Set, language)
		if err != nil && ctx.Err() == nil {
			return locale.NewMessage("find.offline")
		}
		return err
	}, func() {
		f.edit(withPictures(set.Set, names))
		f.close = l.shell.Stage.Open(f.describe)
	})
}

// withPictures returns the edit that gives shown's cards the named pictures. It spares a card that another window
// has given a picture or other words since.
func withPictures(shown cards.Set, names []string) func(cards.Set) cards.Set {
	key := func(card cards.Card) string { return strings.Join(card.Texts, "\t") }
	byTexts := map[string]string{}
	for i, card := range shown.Cards {
		byTexts[key(card)] = names[i]
	}
	return func(set cards.Set) cards.Set {
		set.Cards = slices.Clone(set.Cards)
		for i, card := range set.Cards {
			if name := byTexts[key(card)]; name != "" && card.Picture == nil {
				set.Cards[i].Picture = cards.DrawingPicture(name)
			}
		}
		return set
	}
}

func (f *foundPictures) edit(edit func(cards.Set) cards.Set) {
	if f.step != nil {
		before := f.step.change.Undo(f.scene.library.Set(f.id))
		f.scene.library.Edit(f.id, edit)
		f.step.change = cards.StepFrom(before, f.scene.library.Set(f.id))
		return
	}
	change := f.scene.library.Edit(f.id, edit)
	if !change.IsEmpty() {
		f.step = f.scene.record(f.subject, f.id, locale.NewMessage("step.find-pictures"), change, f.showUndone)
	}
}

func (f *foundPictures) showUndone() {
	f.close()
	if f.subject == history.Scene {
		f.scene.turnTo(f.id)
	}
}

func (f *foundPictures) setPicture(place cards.Place, picture *cards.Picture) {
	f.edit(func(set cards.Set) cards.Set {
		if set.Find(place) < 0 {
			return set
		}
		return set.WithCardChanged(place, func(card cards.Card) cards.Card {
			card.Picture = picture
			return card
		})
	})
}

func (f *foundPictures) describe(s *ui.Screen) {
	sheet := ui.Sheet{
		ID:    "found-pictures",
		Title: s.Translate("find.title"),
		Back:  ui.Button{ID: "close", Label: s.Translate("button.close"), Press: f.close},
	}
	if f.step != nil {
		sheet.End = f.shell.History.Offer(s, f.subject)
		slices.Reverse(sheet.End)
	}
	area := s.ShowSheet(sheet).Inset(s.Spacing(6, 20))
	area = area.Centre(1180, area.H)
	set, gap := f.scene.library.Set(f.id), s.Spacing(6, 10)
	f.describeFoot(s, &area, set)
	width := s.Spacing(104, 150)
	area = area.Centre(ui.TotalLength(1.2*width, len(f.places), gap), area.H)
	ui.Show(area, s.Paged(&f.pager, ui.Items{
		ID:     "found-page",
		Count:  len(f.places),
		Width:  width,
		Height: s.Spacing(100, 180),
		Add:    func(i int, box ui.Rect) { f.describeCard(s, box, set, f.places[i]) },
	}))
	s.Focus = "ok"
}

// describeFoot cuts the count and the button Done from the bottom of an area.
func (f *foundPictures) describeFoot(s *ui.Screen, area *ui.Rect, set cards.Set) {
	count := 0
	for _, place := range f.places {
		if place.Index < len(set.Cards) && set.Cards[place.Index].Picture != nil {
			count++
		}
	}
	foot := area.CutBottom(s.ButtonHeight()+s.Spacing(8, 0), s.Spacing(6, 10))
	done := foot.CutRight(min(240, foot.W/3), 10)
	style := ui.TextStyle{Size: s.Spacing(15, 19), Color: ui.SoftInk, Direction: ui.ByInterface}
	s.Label("message", foot, s.Translate("find.count", count, len(f.places)), style)
	s.Button(done, ui.Button{ID: "ok", Label: s.Translate("button.done"), Style: ui.Primary, Press: f.close})
}

// describeCard shows a card's word under its picture, which opens the picker.
func (f *foundPictures) describeCard(s *ui.Screen, box ui.Rect, set cards.Set, place cards.Place) {
	card, number := set.At(place), strconv.Itoa(place.Index+1)
	word := truncate(cmp.Or(card.Label(cards.WordSide), s.Translate("editor.row", place.Index+1)), longestSample)
	face := s.Tile(box, 16, ui.Plain, ui.Resting).Inset(s.Spacing(4, 8))
	s.DrawTruncated(face.CutBottom(s.Spacing(24, 34), 2), word, ui.TextStyle{
		Size:  s.Spacing(15, 20),
		Bold:  true,
		Align: ui.Centre,
	})
	change := ui.Button{
		ID:       "picture-" + number,
		Label:    s.Translate("find.choose", word),
		Icon:     ui.IconPlus,
		IconOnly: true,
		Press:    func() { f.scene.pickPicture(card, func(picture *cards.Picture) { f.setPicture(place, picture) }) },
	}
	face = face.Square()
	if card.Picture == nil {
		s.Slot(face, change)
		return
	}
	touch := s.Add(ui.Node{
		ID:     change.ID,
		Label:  change.Label,
		Value:  card.Picture.Label,
		Box:    face,
		Radius: 10,
		Press:  change.Press,
	})
	s.Picture(face, 10, f.scene.Pictures.Get(card.Picture))
	if touch != ui.Resting {
		s.Outline(face, 10, 4, ui.Yellow)
	}
}
