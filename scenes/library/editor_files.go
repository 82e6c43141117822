package library

import (
	"cmp"
	"context"
	"io/fs"
	"slices"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/locale"
	"parlour/engine/prefs/audit"
	"parlour/engine/problem"
	"parlour/engine/ui"
)

func (e *editor) addPicturesButton(s *ui.Screen) ui.Button {
	return e.scene.pickButton(
		ui.Button{ID: "add-pictures", Label: s.Translate("editor.add-pictures"), Icon: ui.IconPicture},
		"image/*",
	)
}

// addFiles makes cards of the photos and words that are dropped on the editor.
func (e *editor) addFiles(files fs.FS) {
	var added []cards.Set
	var problems []problem.Problem
	var repeats []string
	photos := e.scene.library.Photos(e.id)
	shrink := e.shell.Window.Device().Shrink
	e.scene.runJob("work.reading", func(ctx context.Context, progress func(float64)) error {
		found, err := formats.Inspect(ctx, files, ".", audit.For(e.scene.settings), func(share float64) {
			progress(share / 4)
		})
		problems = found.Problems
		sets := found.Sets()
		for i := 0; i < len(sets) && err == nil; i++ {
			var failed []problem.Problem
			sets[i].Cards, failed, err = e.scene.library.AddFiles(ctx, e.id, sets[i], shrink, func(share float64) {
				progress((1 + 3*(float64(i)+share)/float64(len(sets))) / 4)
			})
			problems = append(problems, failed...)
			if err == nil && sets[i].Deck {
				sets[i].Cards = slices.DeleteFunc(slices.Clone(sets[i].Cards), func(card cards.Card) bool {
					isRepeat := photos.IsRepeat(ctx, card.Picture)
					if isRepeat {
						repeats = append(repeats, card.Picture.Name)
					}
					return isRepeat
				})
			}
			for at := range sets[i].Cards {
				sets[i].Cards[at].ID = cards.NewID()
			}
		}
		added = sets
		return cmp.Or(err, ctx.Err())
	}, func() {
		e.shell.Notices.Show(problem.Errors(problem.Summarize(problems))...)
		e.addCards(added, repeats)
	})
}

// addCards appends the cards of some sets, and tells what was added and which photos were left out as repeats.
func (e *editor) addCards(added []cards.Set, repeats []string) {
	before, shown := len(e.set().Cards), e.set().ColumnIDs()
	var addedText, repeatsText string
	count := 0
	for _, set := range added {
		count += len(set.Cards)
	}
	if count > 0 {
		where := spot{cell: cell{Place: e.place(before)}}
		e.change(locale.NewMessage("step.add-cards"), where, func(set cards.Set) cards.Set {
			return set.EditedAsShown(shown, func(set cards.Set) cards.Set { return joined(set, added) })
		})
		e.first = before
		addedText = e.shell.Prefs.Translate("editor.added", count)
	}
	if len(repeats) > 0 {
		repeatsText = e.repeatsSentence(repeats...)
	}
	if count+len(repeats) == 0 {
		e.shell.Notices.Show(locale.NewMessage("library.nothing"))
		return
	}
	e.shell.Notices.Toast(e.shell.Prefs.Language().Sentences(addedText, repeatsText))
}

func (e *editor) repeatsSentence(files ...string) string {
	const longest = 80
	return e.shell.Prefs.Translate("editor.has-photos", truncate(strings.Join(files, ", "), longest))
}

// joined returns a set with the cards of others appended. An empty set takes its columns and its kind from the
// first of the others that has cards.
func joined(set cards.Set, others []cards.Set) cards.Set {
	for _, other := range others {
		if len(set.Cards) == 0 && len(other.Cards) > 0 {
			set.Columns, set.Deck = other.Columns, other.Deck
		}
		width := 0
		for _, card := range other.Cards {
			width = max(width, len(card.Texts))
		}
		set = set.WithColumns(width)
		set.Cards = slices.Concat(set.Cards, other.Cards)
	}
	return set
}
