package formats

import (
	"io/fs"

	"parlour/engine/formats/words"
	"parlour/engine/listing"
	"parlour/engine/problem"
)

// This file surveys what the user has pointed out by name, or by dropping it.
// That is known by its content, and is taken whatever lies beside it.

// scanDrop surveys everything in fsys. The loose pictures make one deck.
func (s *survey) scanDrop(fsys fs.FS) {
	top := Ref{FS: fsys, Path: "."}
	var parts, others []listing.Entry
	entries := s.readDir(top)
	isRecording, belongsToIndex := recordingMatcher(entries), indexMatcher(entries)
	for _, entry := range entries {
		if isPart(entry) && !isRecording(entry) || belongsToIndex(entry) {
			parts = append(parts, entry)
		} else {
			others = append(others, entry)
		}
	}
	s.scanGameFolder(top, parts, scope{})
	rest := s.takeDeck(top, others)
	hasPictures := len(rest) < len(others)
	for _, entry := range rest {
		isStray := hasPictures && !entry.IsDir && entry.Err == nil &&
			(isNotice(entry.Name) || !words.HasKnownExtension(entry.Name))
		if isStray && kindOf(fsys, entry.Path) == otherFile {
			s.problems = append(s.problems, whyUnused(entry))
		} else if hasPictures && !entry.IsDir && words.IsRarelyAList(entry.Name) {
			s.scanFile(fileRef(fsys, entry.Path), entry, anywhere)
		} else {
			s.scanChosen(fsys, entry)
		}
	}
}

// scanChosen surveys one file or folder, and records a problem if nothing was found in it.
func (s *survey) scanChosen(fsys fs.FS, entry listing.Entry) {
	before := s.count()
	switch {
	case entry.Err != nil:
		s.report(entry.Path, entry.Err)
	case entry.IsDir:
		s.scanRoot(folderRef(fsys, entry.Path))
	default:
		s.scanChosenFile(fileRef(fsys, entry.Path), entry)
	}
	if s.count() == before {
		s.problems = append(s.problems, problem.New(entry.Path, "content.nothing"))
	}
}

// scanNamed is like scanChosen, but the paths of a folder's files are relative to that folder.
func (s *survey) scanNamed(fsys fs.FS, entry listing.Entry) {
	inside, err := fs.Sub(fsys, entry.Path)
	if !entry.IsDir || err != nil {
		s.scanChosen(fsys, entry)
		return
	}
	s.scanRoot(Ref{Name: listing.DisplayName(entry.Name), FS: inside, Path: "."})
	if s.count() == 0 {
		s.problems = append(s.problems, problem.New(entry.Path, "content.nothing"))
	}
}

func (s *survey) scanChosenFile(ref Ref, entry listing.Entry) {
	switch kindOf(ref.FS, ref.Path) {
	case pictureFile:
		s.pictures = append(s.pictures, Ref{FS: ref.FS, Path: ref.Path})
	case soundFile:
		s.sounds = append(s.sounds, ref)
	case jsonFile:
		s.settings = append(s.settings, ref)
	case zipFile:
		if archive, err := openZip(ref.FS, ref.Path); err != nil {
			s.report(ref.Path, err)
		} else {
			s.scanRoot(Ref{Name: ref.Name, FS: archive, Path: "."})
		}
	default: // If it is no list either, the reader of lists says what to do with it.
		if isVideo(entry.Name) {
			s.problems = append(s.problems, whyUnused(entry))
		} else {
			s.addList(ref)
		}
	}
}

func (s *survey) count() int {
	return len(s.lists) + len(s.decks) + len(s.pictures) + len(s.sounds) + len(s.settings) + len(s.problems)
}
