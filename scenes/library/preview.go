package library

import (
	"cmp"
	"context"
	"image"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/game"
	"parlour/engine/jobs"
	"parlour/engine/locale"
	"parlour/engine/prefs/audit"
	"parlour/engine/problem"
	"parlour/engine/records/library"
	"parlour/engine/session"
	"parlour/engine/shell"
	"parlour/engine/typeface"
	"parlour/engine/ui"
)

// previewCount is how many words or pictures a preview shows.
const previewCount = 6

// preview shows what was dropped, before any of it is kept.
type preview struct {
	scene    *scene
	shell    *shell.Shell
	contents contents
	extras   extras
	close    func()
	pictures []image.Image // the first few

	shownList   int
	firstColumn int                 // of those that are shown, from 1; 0 leaves it to the table
	corrected   map[int]corrections // by list
}

// contents is what was found in a drop, with the facts about it that are too slow to compute for each frame.
type contents struct {
	found     formats.Found
	chosen    formats.Found // what will be kept, after lists have been left out or split
	sets      []cards.Set
	summaries []cards.Summary // of the sets
	matches   []library.Match // likewise
	lacksFont bool
}

func (l *scene) inspect(files fs.FS) {
	shrink := l.shell.Window.Device().ShrinkForBoard
	l.shell.Jobs.Start(jobs.Job{Title: "work.reading", Run: func(ctx context.Context, progress func(float64)) func() {
		if receive := l.Results.FindResults(ctx, files); receive != nil {
			return receive
		}
		if receive := l.FindLink(files); receive != nil {
			return receive
		}
		// These fail only if they are cancelled.
		found, _ := formats.Inspect(ctx, files, ".", audit.For(l.settings), func(share float64) { progress(share / 3) })
		_ = found.VerifyQuickly(ctx, func(share float64) { progress((1 + share) / 3) })
		offered, notOffered := extrasOf(found, l.games)
		found.AddProblems(notOffered...)
		p := &preview{scene: l, shell: l.shell, contents: l.contentsOf(ctx, found, nil), extras: offered}
		p.shownList = max(0, slices.IndexFunc(found.Lists, func(list formats.FoundList) bool { return list.IsGuessed }))
		if len(found.Decks) > 0 {
			p.pictures = thumbnails(ctx, found.Decks[0].Pictures, shrink, func(share float64) {
				progress((2 + share) / 3)
			})
		}
		return func() {
			if !found.HasSets() && !offered.isEmpty() {
				p.offerExtrasAlone()
				return
			}
			if !found.HasSets() {
				l.shell.Notices.Show(
					append(problem.Errors(p.contents.found.Problems), locale.NewMessage("library.nothing"))...)
				return
			}
			p.close = l.shell.Stage.Open(p.describe)
			language := l.shell.Prefs.Language()
			announcement := p.summary(language)
			if note := p.contents.versionNote(language); note != "" {
				announcement += ". " + note
			}
			l.shell.Voice.Announce(announcement)
			if len(found.Lists) > 0 && p.list().IsGuessed {
				l.shell.Voice.AnnounceText("preview.ask")
			}
		}
	}})
}

// contentsOf computes the contents of what was found. It blocks.
func (l *scene) contentsOf(ctx context.Context, found formats.Found, corrected map[int]corrections) contents {
	c := contents{found: found, chosen: chosenOf(found, corrected)}
	c.sets = c.chosen.Sets()
	for _, set := range c.sets {
		c.summaries = append(c.summaries, set.Summary())
	}
	c.matches, _ = l.library.Compare(ctx, c.sets) // It fails only if it is cancelled.
	c.lacksFont = len(typeface.Missing(charactersOf(c.sets))) > 0
	return c
}

// charactersOf returns each distinct character in the sets' names and texts.
func charactersOf(sets []cards.Set) string {
	var characters []rune
	seen := make([]bool, unicode.MaxRune+1)
	add := func(texts ...string) {
		for _, text := range texts {
			for _, r := range text {
				if !seen[r] {
					seen[r] = true
					characters = append(characters, r)
				}
			}
		}
	}
	for _, set := range sets {
		add(set.Name)
		for _, card := range set.Cards {
			add(card.Texts...)
			add(card.Facts...)
		}
	}
	return string(characters)
}

func (p *preview) list() formats.FoundList { return p.contents.found.Lists[p.shownList] }

// thumbnails decodes the first few pictures. One that fails is reported when the deck is kept.
func thumbnails(
	ctx context.Context,
	all []pictures.Picture,
	shrink pictures.Shrinker,
	progress func(float64),
) (first []image.Image) {
	decode := func(p pictures.Picture) (image.Image, error) { return p.DecodeBy(shrink) }
	shown := all[:min(len(all), previewCount)]
	_, _ = pictures.Each(ctx, shown, decode, func(_ pictures.Picture, pixels image.Image) error {
		first = append(first, pixels)
		progress(float64(len(first)) / float64(len(shown)))
		return nil
	})
	return first
}

func (p *preview) summary(language locale.Language) string {
	var parts []string
	wordCount, pictureCount := 0, 0
	for _, list := range p.contents.chosen.Lists {
		wordCount += list.Entries.Len()
	}
	for _, deck := range p.contents.found.Decks {
		pictureCount += len(deck.Pictures)
	}
	count := func(total, groups int, unit, grouped string) {
		if groups > 1 {
			parts = append(parts, language.Translate(grouped, total, groups))
		} else if groups == 1 {
			parts = append(parts, language.Translate(unit, total))
		}
	}
	count(wordCount, len(p.contents.chosen.Lists), "unit.words", "library.in-lists")
	count(pictureCount, len(p.contents.found.Decks), "unit.pictures", "library.in-decks")
	if songs := len(p.contents.found.Songs()); songs > 0 {
		parts = append(parts, language.Translate("recording.count", songs))
	}
	return strings.Join(parts, " · ")
}

// gamesToOffer is the first games that can play what was found, as many as the sheet's foot has room for, and the
// best suited first. The others are on the set's page, once it is kept.
func (p *preview) gamesToOffer(s *ui.Screen) session.Games {
	fitOf := func(g *session.Game) game.Fit {
		fit, _ := bestFor(g, p.contents.summaries)
		return fit
	}
	games := slices.DeleteFunc(
		slices.Clone(p.scene.games),
		func(g *session.Game) bool { return fitOf(g) == game.Unplayable },
	)
	games = games[:min(len(games), mostGamesInFoot(s))]
	slices.SortStableFunc(games, func(a, b *session.Game) int { return cmp.Compare(fitOf(b), fitOf(a)) })
	return games
}

func mostGamesInFoot(s *ui.Screen) int {
	switch {
	case s.Area.W >= 1000*max(1, s.TextGrowth):
		return 6
	case s.Area.W < 800 && s.Area.H <= s.Area.W:
		return 2
	}
	return 3
}

// buttons returns the buttons of the sheet's foot. The last is the main one.
func (p *preview) buttons(s *ui.Screen) []ui.Button {
	if p.contents.replacing() != library.Unrelated {
		return p.updateButtons(s)
	}
	var buttons []ui.Button
	games := p.gamesToOffer(s)
	for _, g := range games {
		play := ui.Button{ID: "play-" + g.Name, Label: g.Title().In(s.Language), Press: func() { p.keep(g) }}
		if !s.Narrow() && s.Area.W >= 180*float64(len(games)+1) {
			play.Icon = ui.IconPlay
		}
		buttons = append(buttons, play)
	}
	keep := ui.Button{ID: "keep", Label: s.Translate("preview.keep"), Style: ui.Primary, Press: func() { p.keep(nil) }}
	if len(p.contents.sets) > 1 {
		keep.Label = s.Translate("preview.keep-all", len(p.contents.sets))
	}
	return append(buttons, keep)
}

// bestFor returns the best fit of any of the sets for a game, and the index of the first set with that fit.
func bestFor(g *session.Game, sets []cards.Summary) (best game.Fit, index int) {
	for i, set := range sets {
		if fit := g.Suits(set); fit > best {
			best, index = fit, i
		}
	}
	return best, index
}

// keep stores what was found, and then plays it if a game is given.
func (p *preview) keep(g *session.Game) {
	var kept []library.Item
	var failed []problem.Problem
	shrink, unnamed := p.shell.Window.Device().Shrink, p.shell.Prefs.Translate("library.my-pictures")
	if len(p.contents.found.Decks) == 0 && len(p.contents.found.Songs()) > 0 {
		unnamed = p.shell.Prefs.Translate("recording.mine")
	}
	p.scene.runJob("work.saving", func(ctx context.Context, progress func(float64)) (err error) {
		kept, failed, err = p.scene.library.Import(ctx, p.contents.sets, unnamed, shrink, progress)
		return err
	}, func() {
		if p.contents.isAllHere() && g == nil {
			p.shell.Notices.Toast(p.shell.Prefs.Translate("update.same"))
		}
		p.finish(failed)
		p.scene.turnTo(idsOf(kept)...)
		var summaries []cards.Summary
		for _, item := range kept {
			summaries = append(summaries, item.Summary)
		}
		if g != nil {
			if fit, i := bestFor(g, summaries); fit != game.Unplayable {
				play(g, kept[i])
			}
		}
	})
}
