package library

import (
	"context"
	"io/fs"
	"maps"
	"path"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/recording"
	"parlour/engine/listing"
	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/records/stamp"
)

// This file stores the pictures and the recordings of a set.

// AddPicture stores a picture, at card size, for a card of the set with an ID. Edit
// then gives it to the card. It blocks. Shrink may be nil.
func (l *Library) AddPicture(id string, fsys fs.FS, name string, shrink pictures.Shrinker) (*cards.Picture, error) {
	if _, err := l.Read(id); err != nil {
		return nil, err
	}
	original, err := pictures.Read(fsys, name)
	if err != nil {
		return nil, err
	}
	card, err := original.Card(shrink)
	if err != nil {
		return nil, err
	}
	file, err := l.store(id, card.Data, card.Extension, name)
	if err != nil {
		return nil, err
	}
	return &cards.Picture{File: *file, Label: original.Name}, nil
}

// AddRecording is AddPicture for a recording.
func (l *Library) AddRecording(id string, fsys fs.FS, name string) (*cards.File, error) {
	if _, err := l.Read(id); err != nil {
		return nil, err
	}
	read, err := recording.ReadNew(fsys, name)
	if err != nil {
		return nil, err
	}
	return l.store(id, read.Data, read.Extension, name)
}

// AddFiles is AddPicture for all the files of some other set. It returns that
// set's cards as the item can have them, and the files that failed.
func (l *Library) AddFiles(
	ctx context.Context,
	id string,
	set cards.Set,
	shrink pictures.Shrinker,
	progress func(float64),
) ([]cards.Card, []problem.Problem, error) {
	in := &importing{Library: l, ctx: ctx, shrink: shrink, progress: progress, total: len(set.Cards)}
	added, err := in.copyFiles(id, set, nil)
	l.noteDisplaced(id, added) // They may never be given to the set.
	return added, in.problems, err
}

func filesOf(all []cards.Card) (paths []string) {
	for _, card := range all {
		for _, file := range ownFiles(card) {
			paths = append(paths, file.Path)
		}
	}
	return paths
}

func (l *Library) noteDisplaced(id string, changed []cards.Card) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, path := range filesOf(changed) {
		if l.displaced[id] == nil {
			l.displaced[id] = map[string]bool{}
		}
		l.displaced[id][path] = true
	}
}

// purgeDisplaced removes the files that edits have left without a card.
func (l *Library) purgeDisplaced() {
	l.mu.Lock()
	displaced := l.displaced
	l.displaced = map[string]map[string]bool{}
	l.mu.Unlock()
	for id, paths := range displaced {
		l.queue.Add(func() { l.removeUnused(id, slices.Collect(maps.Keys(paths))) })
	}
}

// removeUnused removes those of the files that no card has. It also checks the stored set, so that no photo is
// lost when an edit could not be written.
func (l *Library) removeUnused(id string, paths []string) {
	document := l.document(id)
	if document.Load() != nil || document.Stored().Set == nil || document.Value().Set == nil {
		return
	}
	isUsed := map[string]bool{}
	for _, path := range slices.Concat(filesOf(document.Stored().Cards), filesOf(document.Value().Cards)) {
		isUsed[path] = true
	}
	for _, path := range paths {
		if isFileName(path) && !isUsed[path] {
			_ = l.files.Remove(folderPath(id) + "/" + path) // If this fails, it is removed with the set.
		}
	}
}

func (l *Library) store(id string, data []byte, extension, original string) (*cards.File, error) {
	name := stamp.NewID() + "." + extension
	return new(l.file(id, name, storedName(original))), l.write(folderPath(id)+"/"+name, data)
}

// write makes a file that no other program can know of yet, so it needs no lock.
func (l *Library) write(name string, data []byte) error {
	if err := l.files.Write(name, data); err != nil {
		return locale.NewMessage("library.not-saved", err)
	}
	return nil
}

// storedName is what the library calls a picture or a recording that came from a file.
func storedName(file string) string {
	_, name := path.Split(file)
	return listing.DisplayName(name)
}

// copyFiles returns a set's cards with their files in an item's folder. It copies those that are not
// there already. A deck loses a card whose picture fails, and any other card only the file.
func (in *importing) copyFiles(id string, set cards.Set, there map[cardFile]*cards.File) ([]cards.Card, error) {
	if !slices.ContainsFunc(set.Cards, hasFiles) {
		return set.Cards, nil
	}
	copies, isLeftOut := slices.Clone(set.Cards), map[int]bool{}
	set.Cards = slices.Clone(set.Cards) // It becomes what is still to be copied.
	for at, card := range copies {
		if p := card.Picture; p != nil {
			if file := there[cardFile{card.ID, storedName(p.Name), true}]; file != nil {
				copies[at].Picture = &cards.Picture{File: *file, Label: p.Label}
				set.Cards[at].Picture = nil
			}
		}
		if r := card.Recording; r != nil {
			if file := there[cardFile{card.ID, storedName(r.Name), false}]; file != nil {
				copies[at].Recording = file
				set.Cards[at].Recording = nil
			}
		}
	}
	err := formats.EachCardsFiles(in.ctx, set, in.shrink, func(at int, files formats.CardFiles) error {
		in.problems = append(in.problems, files.Problems...)
		isLeftOut[at] = files.IsLeftOut
		in.advance(1)
		return in.storeFiles(id, set.Cards[at], files, &copies[at])
	})
	kept := copies[:0]
	for at, card := range copies {
		if !isLeftOut[at] {
			kept = append(kept, card)
		}
	}
	return kept, err
}

func hasFiles(card cards.Card) bool { return card.Picture != nil || card.Recording != nil }

// storeFiles gives a card the files that were read from its original.
func (in *importing) storeFiles(id string, original cards.Card, files formats.CardFiles, card *cards.Card) (err error) {
	if p := original.Picture; p != nil && p.Drawing == "" {
		card.Picture = nil
		if files.Picture.Data != nil {
			file, err := in.store(id, files.Picture.Data, files.Picture.Extension, p.Name)
			if err != nil {
				return err
			}
			card.Picture = &cards.Picture{File: *file, Label: p.Label}
		}
	}
	if r := original.Recording; r != nil {
		card.Recording = nil
		if files.Recording.Data != nil {
			card.Recording, err = in.store(id, files.Recording.Data, files.Recording.Extension, r.Name)
		}
	}
	return err
}
