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

	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/problem"
	"parlour/engine/formats/words"
	"parlour/engine/game"
	"parlour/engine/jobs"
	"parlour/engine/locale"
	"parlour/engine/records"
	"parlour/engine/ui"
)

// firstFew is how many words or pictures a preview shows.
const firstFew = 6

// preview shows what was dropped, before any of it is kept.
type preview struct {
	*scene
	found     formats.Found
	sets      []cards.Set
	summaries []cards.Summary // of the sets
	close     func()
	pictures  []image.Image // the first few
}

func (l *scene) inspect(files fs.FS) {
	shrink := l.Window.Device().Shrink
	l.Jobs.Start(jobs.Job{Title: "work.reading", Run: func(ctx context.Context, progress func(float64)) func() {
		// These fail only if they are cancelled.
		found, _ := formats.Inspect(ctx, files, ".", l.settings, func(share float64) { progress(share / 2) })
		_ = found.VerifyQuickly(ctx, func(share float64) { progress((1 + share) / 2) })
		found.AddProblems(notKept(found)...)
		p := &preview{scene: l}
		if len(found.Decks) > 0 {
			p.pictures = thumbnails(ctx, found.Decks[0].Pictures, shrink)
		}
		p.show(found)
		return func() {
			if len(found.Lists)+len(found.Decks) == 0 {
				l.Notices.Show(append(problem.Errors(p.found.Problems), locale.NewMessage("library.nothing"))...)
				return
			}
			p.close = l.Stage.Open(p.describe)
			l.Voice.Announce(p.summary(l.Prefs.Language()))
		}
	}})
}

func (p *preview) show(found formats.Found) {
	p.found, p.sets, p.summaries = found, found.Sets(), nil
	for _, set := range p.sets {
		p.summaries = append(p.summaries, set.Summary())
	}
}

// notKept names the parts of a game folder that the library has no place for.
func notKept(found formats.Found) (problems []problem.Problem) {
	for _, sound := range found.Sounds {
		problems = append(problems, problem.New(sound.File, "library.sound"))
	}
	if settings := found.Settings; settings != nil {
		if problems = append(problems, problem.Minor(settings.File, "library.settings")); settings.Logo != nil {
			problems = append(problems, problem.Minor(settings.Logo.File, "library.settings"))
		}
	}
	return problems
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
		wordCount += list.Entries.Len()
	}
	for _, deck := range p.found.Decks {
		pictureCount += len(deck.Pictures)
	}
	count := func(total, groups int, unit, grouped string) {
		if part := language.Translate(unit, total); groups > 1 {
			parts = append(parts, language.Translate(grouped, part, groups))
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
				ID: "column", Caption: s.Translate("library.word-column"), Label: columns(s.Language, list.List)[list.WordColumn-1].Label,
				Value: strconv.Itoa(list.WordColumn), Press: p.pickColumn,
			}))
		}
	}
	if problems := p.found.Problems; len(problems) > 0 {
		count := 0
		for _, each := range problems {
			count += each.All().Count
		}
		body = append(body, line("left-out", problems[0].In(s.Language), small))
		controls = append(controls, s.Cell(ui.Button{
			ID: "problems", Caption: s.Translate("library.left-out"), Label: s.Translate("library.see-why", count), Icon: ui.IconRight,
			Press: func() { p.Notices.Show(problem.Errors(problems)...) },
		}))
	}
	if len(controls) > 0 {
		body = append(body, s.Cells(240, controls...))
	}
	s.ShowDialog(ui.Dialog{ID: "preview", Title: p.summary(s.Language), Width: 760, Back: p.close, Body: body, Buttons: p.buttons(s)})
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
	for _, fit := range []game.Fit{game.Ideal, game.Playable} {
		for _, g := range p.games {
			if best, _ := bestFor(g, p.summaries); best == fit {
				buttons = append(buttons, ui.Button{ID: "play-" + g.Name, Label: s.Translate(g.Title), Icon: ui.IconPlay, Finish: ui.Primary, Press: func() { p.keep(&g) }})
			}
		}
	}
	return append(buttons,
		ui.Button{ID: "keep", Label: s.Translate("library.keep"), Press: func() { p.keep(nil) }},
		ui.Button{ID: "cancel", Label: s.Translate("button.cancel"), Press: p.close})
}

// bestFor is the first of the sets that suit a game best.
func bestFor(g game.Game, sets []cards.Summary) (best game.Fit, index int) {
	for i, set := range sets {
		if fit := g.Suits(set); fit > best {
			best, index = fit, i
		}
	}
	return best, index
}

// keep stores what was found, and then plays it if a game is given.
func (p *preview) keep(g *game.Game) {
	var kept []records.Item
	var failed []problem.Problem
	shrink, unnamed := p.Window.Device().Shrink, p.Prefs.Translate("library.my-pictures")
	p.run("work.saving", func(ctx context.Context, progress func(float64)) (err error) {
		kept, failed, err = p.library.Import(ctx, p.sets, unnamed, shrink, progress)
		return err
	}, func() {
		p.close()
		p.Notices.Report(problem.Errors(failed)...)
		p.pager.At = len(p.library.Items()) - 1
		var summaries []cards.Summary
		for _, item := range kept {
			summaries = append(summaries, item.Summary)
		}
		if g != nil {
			if fit, i := bestFor(*g, summaries); fit != game.Unplayable {
				play(*g, kept[i])
			}
		}
	})
}

func firstWords(entries words.Entries) string {
	const longest = 60
	text := entries.At(0).Word
	for i := range entries.Len() - 1 {
		entry := entries.At(i + 1)
		if i+1 == firstFew || len(text)+len(entry.Word) > longest {
			return text + " …"
		}
		text += ", " + entry.Word
	}
	return text
}

func columns(language locale.Language, list words.List) (options []ui.Option) {
	for i, column := range list.Columns {
		options = append(options, ui.Option{ID: strconv.Itoa(i + 1), Label: language.Translate("library.column", i+1, cmp.Or(column.Title, column.Sample))})
	}
	return options
}

func (p *preview) pickColumn() {
	old := p.found.Lists[0]
	ui.Pick(p.Stage, "column", p.Prefs.Translate("library.pick-column"), columns(p.Prefs.Language(), old.List), strconv.Itoa(old.WordColumn), func(id string) {
		column, _ := strconv.Atoi(id) // It is one of ours.
		var list words.List
		p.run("work.reading-words", func(ctx context.Context, progress func(float64)) (err error) {
			list, err = words.Read(ctx, old.FS, old.Path, words.Options{WordColumn: column, Progress: progress})
			return err
		}, func() {
			found := p.found
			found.Lists[0].List = list
			found.Problems = slices.DeleteFunc(found.Problems, func(each problem.Problem) bool { return each.File == old.Path })
			found.AddProblems(list.Problems...)
			p.show(found)
		})
	})
}
