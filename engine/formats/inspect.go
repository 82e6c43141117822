package formats

import (
	"context"
	"io/fs"
	"slices"

	"parlour/engine/formats/pictures"
	"parlour/engine/formats/recording"
	"parlour/engine/formats/wav"
	"parlour/engine/formats/words"
	"parlour/engine/listing"
	"parlour/engine/problem"
)

// Inspect reads whatever lies at name: a list, a picture, a sound, a picture
// folder, a game folder or a zip. The name "." stands for a drop, which may be
// any mix of those. Pictures are not decoded; see Found.Verify.
//
// Progress may be nil. The only error is the context's.
func Inspect(
	ctx context.Context,
	fsys fs.FS,
	name string,
	settings SettingsReader,
	progress func(float64),
) (Found, error) {
	s := newSurvey(ctx)
	if name == "." {
		s.scanDrop(fsys)
	} else {
		s.scanNamed(fsys, listing.Stat(fsys, name))
	}
	in := &inspection{Found: Found{HasCards: s.hasCards}, ctx: ctx, settings: settings}
	in.roomForSheets = s.maxSets - len(s.lists) - len(s.decks) - len(s.indexOnly)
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
	for _, ref := range s.indexOnly {
		in.indexOnly = append(in.indexOnly, in.readDetails(ref, 0, 0))
	}
	each(s.pictures, in.readPicture)
	each(s.settings, in.readSettings)
	each(s.sounds, in.readSound)
	if err := ctx.Err(); err != nil {
		return Found{}, err
	}
	in.addProblems(withoutUsedFiles(s.problems, in.usedBySettings...)...)
	in.AddProblems(in.problems.Problems()...)
	return in.Found, nil
}

// inspection reads what a survey has found.
type inspection struct {
	Found
	ctx      context.Context
	settings SettingsReader
	progress func(float64) // reports how much of the current file or folder has been read

	budget, detailsBudget words.Budget
	problems              problem.Tally
	usedBySettings        []string
	roomForSheets         int // how many more sets there may be than the survey found
}

// readList adds a file's list, or a workbook's sheets in the order that the library will show them.
func (in *inspection) readList(file Ref) {
	first := len(in.Lists)
	for i, part := range words.ReadAll(in.ctx, file.FS, file.Path, in.progress) {
		if i > 0 { // The survey counted the file as one set.
			in.roomForSheets--
		}
		if i > 0 && in.roomForSheets < 0 {
			in.addProblems(problem.New(file.Path, "content.too-many-sets", MaxSets).InSheet(part.Sheet.Name))
			break
		}
		in.addList(file.inSheet(part.Sheet), part.List, part.Err)
	}
	slices.SortStableFunc(in.Lists[first:], func(a, b FoundList) int { return listing.CompareNames(a.Name, b.Name) })
}

func (in *inspection) addList(ref Ref, list words.List, err error) {
	in.addProblems(list.Problems...)
	if err == nil {
		err = in.budget.Take(list.Entries.Len(), len(list.Entries.Columns), list.Entries.Bytes())
	}
	list.Problems = nil
	if err != nil {
		in.addProblems(problem.From(ref.Path, err).InSheet(ref.Sheet.Name))
	} else {
		ref = in.readDetails(ref, list.Entries.Len(), len(list.Entries.Columns))
		in.Lists = append(in.Lists, FoundList{ref, list})
	}
}

func (in *inspection) readDeck(ref Ref) {
	deck, err := pictures.ReadDeck(in.ctx, ref.FS, ref.Path, in.progress)
	in.addProblems(deck.Problems...)
	switch {
	case err != nil:
		failure := problem.From(ref.Path, err)
		if failure.File == "." && ref.Name != "" {
			failure.File = ref.Name
		}
		in.addProblems(failure)
	case len(deck.Pictures) > 0:
		in.readRecordings(ref, deck.Pictures)
		in.Decks = append(in.Decks, FoundDeck{in.readDetails(ref, len(deck.Pictures), 1), deck.Pictures})
	case len(deck.Problems) == 0:
		in.addProblems(problem.New(ref.Path, "content.no-pictures"))
	}
}

// readRecordings reads a deck's recordings, and removes those that cannot be played.
func (in *inspection) readRecordings(ref Ref, deck []pictures.Picture) {
	for i, picture := range deck {
		if picture.Recording == "" {
			continue
		}
		isGood := in.readRecording(ref, ref.FS, picture.Recording)
		if !isGood {
			deck[i].Recording = ""
		}
	}
}

func (in *inspection) readRecording(set Ref, fsys fs.FS, name string) (isGood bool) {
	if in.ctx.Err() != nil {
		return false
	}
	readFile := recording.ReadNew
	if set.position > 0 { // A library may have a longer one from an earlier release, and its export opens whole.
		readFile = recording.Read
	}
	read, err := readFile(fsys, name)
	if err != nil {
		in.report(name, err)
	} else {
		in.Recordings = append(in.Recordings, FoundSound{fsys, name, read.Seconds})
	}
	return err == nil
}

// readDetails checks what the index adds to a set of this size, and takes away what cannot be used.
func (in *inspection) readDetails(ref Ref, rows, columns int) Ref {
	d := ref.details
	if d == nil {
		return ref
	}
	if err := in.detailsBudget.Take(max(rows, len(d.Cards)), max(columns, len(d.Columns)), 0); err != nil {
		in.report(ref.Path, err)
		ref.details = nil
		return ref
	}
	for named, isPicture := range d.namedFiles() {
		file, isGood := d.files[named.File], false
		if !isPicture {
			isGood = in.readRecording(ref, file.FS, file.Path)
			file.Key = file.Path
		} else if picture, err := pictures.Read(file.FS, file.Path); err != nil {
			in.report(file.Path, err)
		} else {
			isGood, file.Key = true, picture.Fingerprint()
			in.ListPictures = append(in.ListPictures, picture)
		}
		d.files[named.File] = file
		if !isGood {
			delete(d.files, named.File)
		}
	}
	return ref
}

func (in *inspection) readPicture(ref Ref) {
	if picture, err := pictures.Read(ref.FS, ref.Path); err != nil {
		in.report(ref.Path, err)
	} else {
		in.Decks = append(in.Decks, FoundDeck{ref, []pictures.Picture{picture}})
	}
}

func (in *inspection) readSound(ref Ref) {
	found := FoundSound{FS: ref.FS, File: ref.Path}
	var err error
	if found.IsEffect() {
		var effect wav.Sound
		effect, err = wav.Read(ref.FS, ref.Path)
		found.Seconds = effect.Seconds
	} else {
		var song recording.Recording
		song, err = recording.ReadNew(ref.FS, ref.Path)
		found.Seconds = song.Seconds
	}
	if err != nil {
		in.report(ref.Path, err)
	} else {
		in.Sounds = append(in.Sounds, found)
	}
}

func (in *inspection) report(file string, err error) { in.addProblems(problem.From(file, err)) }

func (in *inspection) addProblems(problems ...problem.Problem) {
	for _, each := range problems {
		in.problems.Add(each)
	}
}
