// Package formats finds the word lists, pictures and sounds in a game folder, a
// zip or a drop, and packs them into one portable file.
//
// One survey (survey.go) sorts the files for every use, so that a game folder,
// check, pack and a drop agree on what is taken and what is left out.
package formats

import (
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"parlour/engine/formats/words"
	"parlour/engine/listing"
	"parlour/engine/problem"
)

// The parts of a game folder. They match in any letter case.
const (
	cardsDir     = "CardImages"
	wordsDir     = "Words"
	yesFile      = "yes.wav"
	noFile       = "no.wav"
	settingsFile = "settings.json"
)

// Ref says where a list or a deck is, without reading it.
type Ref struct {
	Name string // the title to show; "" for CardImages itself, and for loose pictures
	FS   fs.FS
	Path string
	// Sheet is set for a list that is one of several in its workbook.
	Sheet words.Sheet

	position   int         // among the sets that an index names, from 1
	details    *details    // what the index adds to it, or nil
	isNameless func() bool // nil for a list
}

func fileRef(fsys fs.FS, name string) Ref {
	return Ref{Name: listing.DisplayName(listing.Stem(path.Base(name))), FS: fsys, Path: name}
}

// inSheet returns the ref of one of the file's sheets, which is named after the sheet.
func (r Ref) inSheet(sheet words.Sheet) Ref {
	if sheet == (words.Sheet{}) {
		return r
	}
	return Ref{Name: sheet.Name, FS: r.FS, Path: r.Path, Sheet: sheet}
}

// Workbook returns the ref of the whole file that a sheet is in.
func (r Ref) Workbook() Ref { return fileRef(r.FS, r.Path) }

// Folder names the library's folder that the set belongs in: its workbook, or the one that an index gives it.
func (r Ref) Folder() string {
	switch {
	case r.IsSheet():
		return r.Workbook().Name
	case r.details != nil:
		return indexedName(r.details.Folder)
	}
	return ""
}

// IsSheet reports whether the set is one of several in its file.
func (r Ref) IsSheet() bool { return r.Sheet != words.Sheet{} }

func folderRef(fsys fs.FS, name string) Ref {
	return Ref{Name: listing.DisplayName(path.Base(name)), FS: fsys, Path: name}
}

// RelativePath returns the path relative to Words or CardImages, or the whole path if it is in neither.
func (r Ref) RelativePath() (below string, isInPart bool) {
	if top, below, _ := strings.Cut(r.Path, "/"); strings.EqualFold(top, wordsDir) || strings.EqualFold(top, cardsDir) {
		return below, true
	}
	return r.Path, false
}

// IsNameless reports whether a deck is sure to have no picture whose name is a word.
func (r Ref) IsNameless() bool { return r.isNameless != nil && r.isNameless() }

// Folder is what a game folder has.
type Folder struct {
	FS                fs.FS
	Lists, Decks      []Ref
	Yes, No, Settings string // paths in FS; "" when absent
	HasCards          bool   // there is a CardImages folder, even an empty one

	leftOut []problem.Problem
}

// IsGameFolder reports whether fsys has any part of a game folder.
func IsGameFolder(fsys fs.FS) bool {
	entries, _ := listing.Read(fsys, ".")
	return slices.ContainsFunc(entries, isPart)
}

// isPart reports whether an entry is one of the standard files or folders of a game folder.
func isPart(entry listing.Entry) bool {
	parts := []string{yesFile, noFile, settingsFile}
	switch {
	case entry.Err != nil: // A dangling link may have been either.
		parts = append(parts, cardsDir, wordsDir)
	case entry.IsDir:
		parts = []string{cardsDir, wordsDir}
	}
	return slices.ContainsFunc(parts, func(part string) bool { return strings.EqualFold(part, entry.Name) })
}

// IndexFolder lists a game folder, without reading any list or deck.
func IndexFolder(fsys fs.FS) Folder {
	s := newSurvey(context.Background())
	s.scanRoot(Ref{FS: fsys, Path: "."})
	return s.asFolder(fsys)
}

// IndexParts is like IndexFolder, for a folder that the user did not choose, such as the working directory.
// Such a folder may hold anything, so only the standard parts of a game folder are looked at.
func IndexParts(fsys fs.FS) Folder {
	s := newSurvey(context.Background())
	top := Ref{FS: fsys, Path: "."}
	entries := s.readDir(top)
	belongsToIndex := indexMatcher(entries)
	parts := slices.DeleteFunc(entries, func(entry listing.Entry) bool {
		return !isPart(entry) && !belongsToIndex(entry)
	})
	s.scanGameFolder(top, parts, scope{})
	return s.asFolder(fsys)
}

// IndexDecks lists a folder that is laid out like CardImages. It has at least one deck.
func IndexDecks(fsys fs.FS, dir string) Folder {
	s := newSurvey(context.Background())
	s.scanCardImages(fsys, dir)
	return s.asFolder(fsys)
}

// asFolder returns the survey's result. Sounds and settings are used only at the top of the folder, and any
// others are reported as unused.
func (s *survey) asFolder(fsys fs.FS) Folder {
	s.splitWorkbooks()
	f := Folder{FS: fsys, Lists: s.lists, Decks: s.decks, HasCards: s.hasCards}
	for _, ref := range s.indexOnly {
		if ref.NeedsIndex(false) {
			f.Lists = append(f.Lists, ref)
		}
	}
	files := map[string]*string{yesFile: &f.Yes, noFile: &f.No, settingsFile: &f.Settings}
	for i, ref := range slices.Concat(s.sounds, s.settings) {
		if file := files[strings.ToLower(ref.Path)]; file != nil && *file == "" {
			*file = ref.Path
		} else if i < len(s.sounds) {
			s.reportSkipped(ref.Path, "content.sound-unused")
		} else {
			s.reportSkipped(ref.Path, "content.settings-unused")
		}
	}
	f.leftOut = s.problems
	return f
}

// splitWorkbooks replaces each workbook that has several sheets with a list for each.
func (s *survey) splitWorkbooks() {
	files := s.lists
	s.lists = nil
	for _, file := range files {
		sheets := words.Sheets(file.FS, file.Path)
		if sheets == nil {
			s.addList(file)
		}
		for _, sheet := range sheets {
			s.addList(file.inSheet(sheet))
		}
	}
}

// Problems is what was left out of the folder. Used names the files that its settings use, such as the logo.
func (f Folder) Problems(used ...string) []problem.Problem {
	return problem.Summarize(withoutUsedFiles(f.leftOut, used...))
}

// withoutUsedFiles removes the minor problems about the named files, which were reported as skipped but turned
// out to be used.
func withoutUsedFiles(problems []problem.Problem, used ...string) []problem.Problem {
	for _, name := range used {
		name = listing.Fold(path.Clean(name))
		problems = slices.DeleteFunc(slices.Clone(problems), func(p problem.Problem) bool {
			return p.IsMinor && listing.Fold(p.File) == name
		})
	}
	return problems
}

// Find returns the path in fsys that is name in any letter case and normal
// form, or name itself if there is none.
func Find(fsys fs.FS, name string) string {
	if _, err := fs.Stat(fsys, name); err == nil {
		return name
	}
	found := "."
	for part := range strings.SplitSeq(name, "/") {
		entries, _ := listing.Read(fsys, found)
		i := slices.IndexFunc(entries, func(e listing.Entry) bool { return listing.Fold(e.Name) == listing.Fold(part) })
		if i < 0 {
			return name
		}
		found = entries[i].Path
	}
	return found
}
