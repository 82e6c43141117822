package formats

import (
	"context"
	"io/fs"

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
	s := newSurvey(ctx)
	if name == "." {
		s.drop(fsys)
	} else {
		s.named(fsys, listing.Stat(fsys, name))
	}
	in := &inspection{Found: Found{HasCards: s.hasCards, blank: s.blank}, ctx: ctx, schema: settings}
	done, total := 0, s.count()-len(s.problems)
	in.progress = func(share float64) {
		if progress != nil {
			progress((float64(done) + share) / float64(total))
		}
	}
	each := func(refs []Ref, read func(Ref)) {
		for _, ref := range refs {
			if ctx.Err() == nil {
				read(ref)
				in.progress(1)
				done++
			}
		}
	}
	each(s.lists, in.readList)
	each(s.decks, in.readDeck)
	each(s.pictures, in.readPicture)
	each(s.settings, in.readSettings)
	each(s.sounds, in.readSound)
	if err := ctx.Err(); err != nil {
		return Found{}, err
	}
	in.note(without(s.problems, in.usedBySettings...)...)
	in.AddProblems(in.problems.Problems()...)
	return in.Found, nil
}

// inspection reads what a survey has found.
type inspection struct {
	Found
	ctx      context.Context
	schema   prefs.Schema
	progress func(float64) // of the file or folder at hand

	budget         words.Budget
	problems       problem.Tally
	usedBySettings []string
}

func (in *inspection) readList(ref Ref) {
	list, err := words.Read(in.ctx, ref.FS, ref.Path, words.Options{Progress: in.progress})
	in.note(list.Problems...)
	if err == nil {
		err = in.budget.Take(list.Entries.Len(), len(list.Entries.Columns), list.Entries.Bytes())
	}
	if list.Problems = nil; err != nil {
		in.report(ref.Path, err)
	} else {
		in.Lists = append(in.Lists, FoundList{ref, list})
	}
}

func (in *inspection) readDeck(ref Ref) {
	deck, err := pictures.ReadDeck(in.ctx, ref.FS, ref.Path, in.progress)
	in.note(deck.Problems...)
	switch {
	case err != nil:
		failure := problem.From(ref.Path, err)
		if failure.File == "." && ref.Name != "" {
			failure.File = ref.Name
		}
		in.note(failure)
	case len(deck.Pictures) > 0:
		in.Decks = append(in.Decks, FoundDeck{ref, deck.Pictures})
	case len(deck.Problems) == 0:
		in.note(problem.New(ref.Path, "content.no-pictures"))
	}
}

func (in *inspection) readPicture(ref Ref) {
	if picture, err := pictures.Read(ref.FS, ref.Path); err != nil {
		in.report(ref.Path, err)
	} else {
		in.Decks = append(in.Decks, FoundDeck{ref, []pictures.Picture{picture}})
	}
}

func (in *inspection) readSound(ref Ref) {
	if sound, err := wav.Read(ref.FS, ref.Path); err != nil {
		in.report(ref.Path, err)
	} else {
		in.Sounds = append(in.Sounds, FoundSound{ref.FS, ref.Path, sound.Seconds})
	}
}

func (in *inspection) report(file string, err error) { in.note(problem.From(file, err)) }

func (in *inspection) note(problems ...problem.Problem) {
	for _, each := range problems {
		in.problems.Add(each)
	}
}
