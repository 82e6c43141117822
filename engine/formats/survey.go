package formats

import (
	"io/fs"
	"slices"

	"parlour/engine/formats/pictures"
	"parlour/engine/formats/pictures/listing"
	"parlour/engine/formats/words"
)

// maxDepth is how far below a plain folder its subfolders are searched.
const maxDepth = 3

// named surveys a file or folder that the user gave by name, so it is always
// either used or reported.
func (in *inspection) named(fsys fs.FS, entry listing.Entry) {
	switch {
	case entry.Err != nil:
		in.report(entry.Path, entry.Err)
	case entry.IsDir:
		if inside, err := fs.Sub(fsys, entry.Path); err != nil {
			in.report(entry.Path, err)
		} else {
			in.folder(Ref{listing.Readable(entry.Name), inside, "."}, 0)
		}
	default:
		in.file(fsys, entry.Path, kindOf(fsys, entry.Path))
	}
}

func (in *inspection) file(fsys fs.FS, name string, kind kind) {
	switch kind {
	case pictureFile:
		if picture, err := pictures.Read(fsys, name); err != nil {
			in.report(name, err)
		} else {
			in.addDeck(Ref{"", fsys, name}, pictures.Deck{Pictures: []pictures.Picture{picture}})
		}
	case soundFile:
		in.planSound(fsys, name)
	case jsonFile:
		in.planSettings(fsys, name)
	case zipFile:
		if archive, err := openZip(fsys, name); err != nil {
			in.report(name, err)
		} else {
			in.reportAll(archive.problems)
			in.folder(Ref{listRef(fsys, name).Name, archive, "."}, 0)
		}
	default: // If it is no list either, the reader of lists says what to do with it.
		in.planList(listRef(fsys, name))
	}
}

// drop surveys everything in fsys. The loose pictures make one deck.
func (in *inspection) drop(fsys fs.FS) {
	entries := in.list(Ref{FS: fsys, Path: "."})
	if slices.ContainsFunc(entries, isPart) {
		in.planGame(fsys)
	}
	hasPictures := hasPictures(fsys, entries)
	if hasPictures {
		in.planDeck(Ref{"", fsys, "."})
	}
	for _, entry := range entries {
		switch {
		case isPart(entry), hasPictures && pictures.IsCaptions(entry.Name):
		case entry.IsDir:
			in.folder(Ref{listing.Readable(entry.Name), fsys, entry.Path}, 0)
		case pictures.LooksLike(entry.Name):
		case entry.Err != nil:
			in.report(entry.Path, entry.Err)
		default:
			kind := kindOf(fsys, entry.Path)
			isStray := kind == otherFile && hasPictures && (isNotice(entry.Name) || !words.LooksLike(entry.Name))
			if kind != pictureFile && !isStray {
				in.file(fsys, entry.Path, kind)
			}
		}
	}
}

// folder surveys a game folder, a picture folder, or a folder of lists and sounds.
func (in *inspection) folder(ref Ref, depth int) {
	entries := in.list(ref)
	switch {
	case slices.ContainsFunc(entries, isPart):
		if inside, err := fs.Sub(ref.FS, ref.Path); err != nil {
			in.report(ref.Path, err)
		} else {
			in.planGame(inside)
		}
	case hasPictures(ref.FS, entries):
		in.decks(ref, entries, depth)
	default:
		for _, entry := range entries {
			in.loose(ref.FS, entry, depth)
		}
	}
}

// decks surveys a picture folder. Text files in it are taken for notes, not for lists.
func (in *inspection) decks(ref Ref, entries []listing.Entry, depth int) {
	in.planDeck(ref)
	for _, entry := range entries {
		if entry.IsDir && depth < maxDepth {
			below := Ref{listing.Readable(entry.Name), ref.FS, entry.Path}
			in.decks(below, in.list(below), depth+1)
		}
	}
}

func (in *inspection) loose(fsys fs.FS, entry listing.Entry, depth int) {
	isSound := listing.Extension(entry.Name) == "wav"
	isList := words.LooksLike(entry.Name) && !isNotice(entry.Name) && !pictures.IsCaptions(entry.Name)
	switch {
	case entry.IsDir:
		if depth < maxDepth {
			in.folder(Ref{listing.Readable(entry.Name), fsys, entry.Path}, depth+1)
		}
	case !isSound && !isList:
	case entry.Err != nil:
		in.report(entry.Path, entry.Err)
	case isSound:
		in.planSound(fsys, entry.Path)
	default:
		in.planList(listRef(fsys, entry.Path))
	}
}

func (in *inspection) list(ref Ref) []listing.Entry {
	if in.ctx.Err() != nil {
		return nil
	}
	entries, err := listing.Read(ref.FS, ref.Path)
	switch {
	case err != nil && ref.Path == "." && ref.Name != "":
		in.report(ref.Name, err)
	case err != nil:
		in.report(ref.Path, err)
	}
	return entries
}

func hasPictures(fsys fs.FS, entries []listing.Entry) bool {
	return slices.ContainsFunc(entries, func(entry listing.Entry) bool {
		return !entry.IsDir && (pictures.LooksLike(entry.Name) || entry.Err == nil && isPicture(fsys, entry.Path))
	})
}
