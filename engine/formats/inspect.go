package formats

import (
	"context"
	"io/fs"
	"slices"

	"parlour/engine/formats/pictures"
	"parlour/engine/formats/pictures/listing"
	"parlour/engine/formats/problem"
	"parlour/engine/formats/wav"
	"parlour/engine/formats/words"
	"parlour/engine/prefs"
)

// Inspect reads whatever lies at name: a list, a picture, a sound, a picture
// folder, a game folder or a zip. The name "." stands for a drop, which may be
// any mix of those. Pictures are not decoded; see Found.Verify.
//
// Progress may be nil. The only error is the context's.
func Inspect(ctx context.Context, fsys fs.FS, name string, settings prefs.Schema, progress func(float64)) (Found, error) {
	in := &inspection{ctx: ctx, schema: settings}
	if name == "." {
		in.drop(fsys)
	} else {
		in.named(fsys, listing.Stat(fsys, name))
	}
	for i, step := range in.steps {
		if ctx.Err() != nil {
			break
		}
		step(func(share float64) {
			if progress != nil {
				progress((float64(i) + share) / float64(len(in.steps)))
			}
		})
	}
	if err := ctx.Err(); err != nil {
		return Found{}, err
	}
	// Settings are worth checking alone, but a drop has no use for them.
	if in.IsEmpty() && len(in.Problems) == 0 && (in.Settings == nil || name == ".") {
		in.Problems = append(in.Problems, problem.New(name, "content.nothing"))
	}
	return in.Found, nil
}

// inspection first surveys what there is, and notes the reading as steps, so
// that the progress can be told.
type inspection struct {
	Found
	ctx      context.Context
	schema   prefs.Schema
	steps    []func(progress func(float64))
	reported map[string]bool
}

func (in *inspection) planList(ref Ref) {
	in.steps = append(in.steps, func(progress func(float64)) {
		list, err := words.Read(in.ctx, ref.FS, ref.Path, words.Options{Progress: progress})
		in.Problems = append(in.Problems, list.Problems...)
		switch {
		case err != nil:
			in.report(ref.Path, err)
		case len(list.Entries) > 0:
			in.Lists = append(in.Lists, FoundList{ref, list})
		case len(list.Problems) == 0:
			in.Problems = append(in.Problems, problem.New(ref.Path, "content.nothing"))
		}
	})
}

func (in *inspection) planDeck(ref Ref) {
	in.steps = append(in.steps, func(progress func(float64)) {
		deck, err := pictures.ReadDeck(in.ctx, ref.FS, ref.Path, progress)
		if err != nil {
			failure := asProblem(ref.Path, err)
			if failure.File == "." && ref.Name != "" {
				failure.File = ref.Name
			}
			in.report(failure.File, failure)
		}
		in.addDeck(ref, deck)
	})
}

func (in *inspection) addDeck(ref Ref, deck pictures.Deck) {
	in.Problems = append(in.Problems, deck.Problems...)
	if len(deck.Pictures) > 0 {
		in.Decks = append(in.Decks, FoundDeck{ref, deck})
	}
}

func (in *inspection) planSound(fsys fs.FS, name string) {
	in.steps = append(in.steps, func(func(float64)) {
		if sound, err := wav.Read(fsys, name); err != nil {
			in.report(name, err)
		} else {
			in.Sounds = append(in.Sounds, FoundSound{fsys, name, sound.Seconds})
		}
	})
}

func (in *inspection) planGame(fsys fs.FS) {
	game := IndexFolder(fsys)
	if in.Game.FS == nil {
		in.Game = game
	}
	in.reportAll(game.Problems)
	for _, list := range game.Lists {
		in.planList(list)
	}
	in.planCards(game.Decks)
	if game.Settings != "" {
		in.planSettings(fsys, game.Settings)
	}
	for _, sound := range slices.DeleteFunc([]string{game.Yes, game.No}, func(name string) bool { return name == "" }) {
		in.planSound(fsys, sound)
	}
}

// planCards reports a CardImages folder with nothing in it, since it still
// replaces the built-in pictures.
func (in *inspection) planCards(decks []Ref) {
	if len(decks) == 0 {
		return
	}
	before := 0
	in.steps = append(in.steps, func(func(float64)) { before = len(in.Decks) + len(in.Problems) })
	for _, deck := range decks {
		in.planDeck(deck)
	}
	in.steps = append(in.steps, func(func(float64)) {
		if len(in.Decks)+len(in.Problems) == before {
			in.Problems = append(in.Problems, problem.New(decks[0].Path, "content.no-pictures"))
		}
	})
}

// report notes a problem with a whole file or folder, which the survey and the
// reading may both run into.
func (in *inspection) report(file string, err error) {
	failure := asProblem(file, err)
	if in.reported == nil {
		in.reported = map[string]bool{}
	}
	if text := failure.Error(); !in.reported[text] {
		in.reported[text] = true
		in.Problems = append(in.Problems, failure)
	}
}

func (in *inspection) reportAll(problems []problem.Problem) {
	for _, each := range problems {
		in.report(each.File, each)
	}
}
