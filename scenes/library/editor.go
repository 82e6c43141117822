package library

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"parlour/engine/formats/words"
	"parlour/engine/library"
	"parlour/engine/locale"
	"parlour/engine/ui"
)

const longestHint = 120

// editor adds and removes a list's words. Each change is stored at once.
type editor struct {
	*scene
	item    library.Item // its ID is "" until the first word is stored
	entries []words.Entry
	pager   ui.Pager
}

func (l *scene) askNewList() {
	l.askName(l.stage.Text("library.new-list"), "", func(name string) { l.edit(library.Item{Name: name}, nil) })
}

func (l *scene) edit(item library.Item, entries []words.Entry) {
	l.stage.Open((&editor{scene: l, item: item, entries: entries}).describe)
}

func (e *editor) store(entries []words.Entry) {
	item := e.item
	e.change(e.stage.Text("work.saving"), func(context.Context, func(float64)) (err error) {
		item, err = e.library.SaveList(item.ID, item.Name, entries)
		return err
	}, func() {
		if len(entries) > len(e.entries) {
			e.pager.At = len(entries) - 1
		}
		e.item, e.entries = item, entries
		e.stage.Say(e.stage.Text("unit.words", len(entries)))
	})
}

func (e *editor) askWord() {
	e.stage.Ask(ui.Prompt{
		ID: "new-word", Title: e.stage.Text("library.add-word"), Label: e.stage.Text("library.word"), Field: ui.Field{Limit: words.MaxLength},
		Done: func(word string) error {
			entry, err := words.NewEntry(word, "")
			if err != nil {
				return err
			}
			key := words.Key(entry.Word)
			if slices.ContainsFunc(e.entries, func(old words.Entry) bool { return words.Key(old.Word) == key }) {
				return locale.NewMessage("library.has-word", entry.Word)
			}
			e.askHint(entry.Word)
			return nil
		},
	})
}

func (e *editor) askHint(word string) {
	e.stage.Ask(ui.Prompt{
		ID: "new-hint", Title: word, Label: e.stage.Text("library.hint"), Field: ui.Field{Limit: longestHint},
		Done: func(hint string) error {
			entry, err := words.NewEntry(word, hint)
			if err == nil {
				e.store(append(slices.Clip(e.entries), entry))
			}
			return err
		},
	})
}

func (e *editor) describe(s *ui.Screen) {
	body := s.Paragraph("message", s.Say("library.no-words"), s.Prose())
	if len(e.entries) > 0 {
		body = s.Paged(&e.pager, ui.Items{
			ID: "word-page", Count: len(e.entries), Width: 300, Height: s.Spacing(ui.Finger, 50),
			Add: func(i int, box ui.Rect) { e.describeEntry(s, box, i) },
		})
	}
	s.ShowDialog(ui.Dialog{
		ID: "editor", Title: e.item.Name, Width: 760, Back: e.stage.Close, Body: []ui.Block{body},
		Buttons: []ui.Button{
			{ID: "add-word", Label: s.Say("library.add-word"), Icon: ui.IconPlus, Press: e.askWord},
			{ID: "close", Label: s.Say("button.done"), Press: e.stage.Close},
		},
	})
}

func (e *editor) describeEntry(s *ui.Screen, box ui.Rect, index int) {
	entry, number := e.entries[index], strconv.Itoa(index+1)
	remove := box.CutRight(box.H, 4)
	s.Add(ui.Node{ID: "entry-" + number, Label: strings.TrimSuffix(entry.Word+": "+entry.Hint, ": "), Value: entry.Word, Box: box})
	s.Fill(box, 10, ui.Cream)
	if box = box.Pad(10, 2); entry.Hint != "" {
		s.Text(box.CutBottom(box.H*0.45, 0), entry.Hint, ui.Type{Size: 14, Color: ui.SoftInk})
	}
	s.Text(box, entry.Word, ui.Type{Size: 17, Bold: true})
	s.Button(remove, ui.Button{
		ID: "remove-" + number, Label: s.Say("library.remove", entry.Word), Icon: ui.IconBin, IconOnly: true,
		Press: func() { e.store(slices.Delete(slices.Clone(e.entries), index, index+1)) },
	})
}
