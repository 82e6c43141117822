package library

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"parlour/engine"
	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/problem"
	"parlour/engine/formats/words"
	"parlour/engine/library"
	"parlour/engine/locale"
	"parlour/engine/shelf"
	"parlour/engine/ui"
)

// firstFew is how many words or pictures a preview shows.
const firstFew = 6

// preview shows what was dropped, before any of it is kept.
type preview struct {
	*scene
	found    formats.Found
	pictures []image.Image // the first few
}

func (l *scene) inspect(files fs.FS) {
	shrink := l.stage.Device().Shrink
	l.stage.Work(engine.Job{Title: l.stage.Text("work.reading"), Run: func(ctx context.Context, progress func(float64)) func() {
		found, _ := formats.Inspect(ctx, files, ".", progress) // It fails only if cancelled.
		p := &preview{scene: l, found: found}
		for _, sound := range found.Sounds {
			p.found.Problems = append(p.found.Problems, problem.New(sound.File, "library.sound"))
		}
		if len(found.Decks) > 0 {
			p.pictures = thumbnails(ctx, found.Decks[0].Pictures, shrink)
		}
		return func() {
			if len(found.Lists)+len(found.Decks) == 0 {
				l.stage.Report(append(shelf.Errors(p.found.Problems), locale.NewMessage("library.nothing"))...)
				return
			}
			l.stage.Open(p.describe)
			l.stage.Say(p.summary(l.stage.Language()))
		}
	}})
}

// thumbnails decodes the first few pictures. One that fails is reported when the deck is kept.
func thumbnails(ctx context.Context, all []pictures.Picture, shrink pictures.Shrinker) (first []image.Image) {
	_, _ = pictures.Each(ctx, all[:min(len(all), firstFew)],
		func(p pictures.Picture) (pictures.Card, error) { return p.Card(shrink) },
		func(_ pictures.Picture, card pictures.Card) error {
			if pixels, _, err := image.Decode(bytes.NewReader(card.Data)); err == nil {
				first = append(first, pixels)
			}
			return nil
		})
	return first
}

func (p *preview) summary(language locale.Language) string {
	var parts []string
	wordCount, pictureCount := 0, 0
	for _, list := range p.found.Lists {
		wordCount += len(list.Entries)
	}
	for _, deck := range p.found.Decks {
		pictureCount += len(deck.Pictures)
	}
	count := func(total, groups int, unit, grouped string) {
		if part := language.Text(unit, total); groups > 1 {
			parts = append(parts, language.Text(grouped, part, groups))
		} else if groups == 1 {
			parts = append(parts, part)
		}
	}
	count(wordCount, len(p.found.Lists), "unit.words", "library.in-lists")
	count(pictureCount, len(p.found.Decks), "unit.pictures", "library.in-decks")
	return strings.Join(parts, " · ")
}

func (p *preview) describe(s *ui.Screen) {
	small := ui.Type{Size: s.Spacing(14, 17), Color: ui.SoftInk, Align: ui.Centre}
	most := 5.1 // times the type's size
	if s.Short() {
		most = 2.6
	}
	line := func(id, text string, style ui.Type) ui.Block {
		return func(width, _ float64) (float64, func(ui.Rect)) {
			return min(style.Height(text, width), style.Size*most), func(box ui.Rect) { s.Label(id, box, text, style) }
		}
	}
	var body []ui.Block
	var controls []func(ui.Rect)
	if len(p.pictures) > 0 {
		body = append(body, p.pictureRow(s))
	}
	if len(p.found.Lists) > 0 {
		list := p.found.Lists[0]
		body = append(body, line("first-words", firstWords(list.Entries), ui.Type{Size: s.Spacing(16, 20), Bold: true, Align: ui.Centre}))
		if len(list.Columns) > 1 && len(p.found.Lists) == 1 {
			controls = append(controls, s.Cell(ui.Button{
				ID: "column", Caption: s.Say("library.word-column"), Label: columns(s.Language, list.List)[list.WordColumn-1].Label,
				Value: strconv.Itoa(list.WordColumn), Press: p.pickColumn,
			}))
		}
	}
	if problems := p.found.Problems; len(problems) > 0 {
		body = append(body, line("left-out", problems[0].In(s.Language), small))
		controls = append(controls, s.Cell(ui.Button{
			ID: "problems", Caption: s.Say("library.left-out"), Label: s.Say("library.see-why", len(problems)), Icon: ui.IconRight,
			Press: func() { p.stage.Report(shelf.Errors(problems)...) },
		}))
	}
	if len(controls) > 0 {
		body = append(body, s.Cells(240, controls...))
	}
	s.ShowDialog(ui.Dialog{ID: "preview", Title: p.summary(s.Language), Width: 760, Back: p.stage.Close, Body: body, Buttons: p.buttons(s)})
}

func (p *preview) pictureRow(s *ui.Screen) ui.Block {
	return func(width, _ float64) (float64, func(ui.Rect)) {
		side := float64(int(min(s.Spacing(64, 120), ui.Share(width, len(p.pictures), 6))))
		return side, func(row ui.Rect) {
			var names []string
			for _, picture := range p.found.Decks[0].Pictures[:len(p.pictures)] {
				names = append(names, picture.Name)
			}
			s.Add(ui.Node{ID: "first-pictures", Label: strings.Join(names, ", "), Box: row})
			for i, box := range row.Centre(ui.Span(side, len(p.pictures), 6), side).Grid(1, len(p.pictures), 6) {
				s.Picture(box, 8, p.pictures[i])
			}
		}
	}
}

// buttons offers the games that can be played with what was found, the likelier first.
func (p *preview) buttons(s *ui.Screen) (buttons []ui.Button) {
	lists, decks := p.found.Lists, p.found.Decks
	offer := func(id, label string, kind library.Kind, play func(library.Item)) {
		buttons = append(buttons, ui.Button{ID: id, Label: label, Icon: ui.IconPlay, Finish: ui.Primary, Press: func() { p.keep(kind, play) }})
	}
	if len(lists) > 0 {
		offer("play-hangman", s.Say("hangman.title"), library.List, p.playHangman)
	}
	if len(decks) > 0 {
		offer("play-memory", s.Say("memory.title"), library.Deck, p.playMemory)
	} else if slices.ContainsFunc(lists[0].Entries, func(e words.Entry) bool { return e.Hint != "" }) {
		offer("play-memory", s.Say("memory.title"), library.List, p.playMemory)
	}
	if len(lists) == 0 && slices.ContainsFunc(decks[0].Pictures, pictures.Picture.IsWord) {
		offer("play-hangman", s.Say("hangman.title"), library.Deck, p.playHangman)
	}
	return append(buttons,
		ui.Button{ID: "keep", Label: s.Say("library.keep"), Press: func() { p.keep("", nil) }},
		ui.Button{ID: "cancel", Label: s.Say("button.cancel"), Press: p.stage.Close})
}

// keep stores what was found, and plays the first item of a kind.
func (p *preview) keep(kind library.Kind, play func(library.Item)) {
	var kept []library.Item
	var failed []problem.Problem
	shrink := p.stage.Device().Shrink
	p.change(p.stage.Text("work.saving"), func(ctx context.Context, progress func(float64)) (err error) {
		kept, failed, err = p.library.Save(ctx, p.found, shrink, progress)
		return err
	}, func() {
		p.stage.CloseAll()
		p.stage.Report(shelf.Errors(failed)...)
		p.pager.At = len(p.items) - 1
		if i := slices.IndexFunc(kept, func(item library.Item) bool { return item.Kind == kind }); i >= 0 {
			play(kept[i])
		}
	})
}

func firstWords(entries []words.Entry) string {
	const longest = 60
	text := entries[0].Word
	for i, entry := range entries[1:] {
		if i+1 == firstFew || len(text)+len(entry.Word) > longest {
			return text + " …"
		}
		text += ", " + entry.Word
	}
	return text
}

func columns(language locale.Language, list words.List) (options []ui.Option) {
	for i, column := range list.Columns {
		options = append(options, ui.Option{ID: strconv.Itoa(i + 1), Label: language.Text("library.column", i+1, cmp.Or(column.Title, column.Sample))})
	}
	return options
}

func (p *preview) pickColumn() {
	old := p.found.Lists[0]
	p.stage.Pick("column", p.stage.Text("library.pick-column"), columns(p.stage.Language(), old.List), strconv.Itoa(old.WordColumn), func(id string) {
		column, _ := strconv.Atoi(id) // It is one of ours.
		var list words.List
		p.change(p.stage.Text("work.reading-words"), func(ctx context.Context, progress func(float64)) (err error) {
			list, err = words.Read(ctx, old.FS, old.Path, words.Options{WordColumn: column, Progress: progress})
			return err
		}, func() {
			others := slices.DeleteFunc(p.found.Problems, func(found problem.Problem) bool {
				return len(old.Problems) > 0 && found.File == old.Problems[0].File
			})
			p.found.Lists[0].List, p.found.Problems = list, slices.Concat(list.Problems, others)
		})
	})
}
