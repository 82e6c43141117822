package library

import (
	"slices"
	"strconv"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/formats/words"
	"parlour/engine/locale"
	"parlour/engine/ui"
)

const longestHint = 120

// editor adds and removes a list's words. Each change is stored at once.
type editor struct {
	*scene
	id    string
	pager ui.Pager
}

func (l *scene) askNewList() {
	l.askName(l.Prefs.Translate("library.new-list"), "", func(name string) { l.edit(l.library.Create(formats.ListSet(name, words.Entries{}))) })
}

func (l *scene) edit(id string) { l.Stage.Open((&editor{scene: l, id: id}).describe) }

func (e *editor) change(change func(cards.Set) cards.Set) {
	e.library.Edit(e.id, change)
	e.Voice.AnnounceText("unit.words", len(e.library.Set(e.id).Cards))
}

func (e *editor) askWord() {
	ui.Ask(e.Stage, ui.Prompt{
		ID: "new-word", Title: e.Prefs.Translate("library.add-word"), Label: e.Prefs.Translate("library.word"), Field: ui.Field{Limit: words.MaxLength},
		Done: func(word string) error {
			entry, err := words.NewEntry(word, "")
			if err != nil {
				return err
			}
			key := words.Key(entry.Word)
			if slices.ContainsFunc(e.library.Set(e.id).Cards, func(old cards.Card) bool { return words.Key(old.Text(cards.WordSide)) == key }) {
				return locale.NewMessage("library.has-word", entry.Word)
			}
			e.askHint(entry.Word)
			return nil
		},
	})
}

func (e *editor) askHint(word string) {
	ui.Ask(e.Stage, ui.Prompt{
		ID: "new-hint", Title: word, Label: e.Prefs.Translate("library.hint"), Field: ui.Field{Limit: longestHint},
		Done: func(hint string) error {
			entry, err := words.NewEntry(word, hint)
			if err == nil {
				card := cards.Card{ID: cards.NewID(), Texts: []string{entry.Word, entry.Hint}}
				e.change(func(set cards.Set) cards.Set { return set.With(card) })
				e.pager.At = len(e.library.Set(e.id).Cards) - 1
			}
			return err
		},
	})
}

func (e *editor) describe(s *ui.Screen) {
	body := s.Paragraph("message", s.Translate("library.no-words"), s.Prose())
	set := e.library.Set(e.id)
	if len(set.Cards) > 0 {
		body = s.Paged(&e.pager, ui.Items{
			ID: "word-page", Count: len(set.Cards), Width: 300, Height: s.Spacing(ui.Finger, 50),
			Add: func(i int, box ui.Rect) { e.describeEntry(s, box, i, set.Cards[i]) },
		})
	}
	s.ShowDialog(ui.Dialog{
		ID: "editor", Title: e.title(e.item(e.id)), Width: 760, Back: e.Stage.Close, Body: []ui.Block{body},
		Buttons: []ui.Button{
			{ID: "add-word", Label: s.Translate("library.add-word"), Icon: ui.IconPlus, Press: e.askWord},
			{ID: "close", Label: s.Translate("button.done"), Press: e.Stage.Close},
		},
	})
}

func (e *editor) describeEntry(s *ui.Screen, box ui.Rect, index int, card cards.Card) {
	entry, number := words.Entry{Word: card.Text(cards.WordSide), Hint: card.Text(cards.HintSide)}, strconv.Itoa(index+1)
	remove := box.CutRight(box.H, 4)
	s.Add(ui.Node{ID: "entry-" + number, Label: strings.TrimSuffix(entry.Word+": "+entry.Hint, ": "), Value: entry.Word, Box: box})
	s.Fill(box, 10, ui.Cream)
	if box = box.Pad(10, 2); entry.Hint != "" {
		s.DrawText(box.CutBottom(box.H*0.45, 0), entry.Hint, ui.Type{Size: 14, Color: ui.SoftInk})
	}
	s.DrawText(box, entry.Word, ui.Type{Size: 17, Bold: true})
	s.Button(remove, ui.Button{
		ID: "remove-" + number, Label: s.Translate("library.remove", entry.Word), Icon: ui.IconBin, IconOnly: true,
		Press: func() { e.change(func(set cards.Set) cards.Set { return set.Without(card.ID) }) },
	})
}
