// Package formats finds the word lists, pictures and sounds in a game folder, a
// zip or a drop, and packs them into one portable file.
package formats

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"parlour/engine/formats/pictures"
	"parlour/engine/formats/pictures/listing"
	"parlour/engine/formats/problem"
	"parlour/engine/formats/words"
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
	Name string // the title to show; "" for CardImages itself
	FS   fs.FS
	Path string
}

// Folder is what a game folder has.
type Folder struct {
	FS                fs.FS
	Lists, Decks      []Ref
	Yes, No, Settings string // paths in FS; "" when absent
	HasCards          bool   // there is a CardImages folder, even an empty one
	Problems          []problem.Problem
}

// IsGameFolder reports whether fsys has any part of a game folder.
func IsGameFolder(fsys fs.FS) bool {
	entries, _ := listing.Read(fsys, ".")
	return slices.ContainsFunc(entries, isPart)
}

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

// IndexFolder lists a game folder. It opens no file.
func IndexFolder(fsys fs.FS) Folder {
	f := Folder{FS: fsys}
	if archive, ok := fsys.(*zipView); ok {
		f.Problems = slices.Clone(archive.problems)
	}
	files := map[string]*string{yesFile: &f.Yes, noFile: &f.No, settingsFile: &f.Settings}
	for _, entry := range f.list(".") {
		switch {
		case !isPart(entry):
		case entry.Err != nil:
			f.report(entry.Path, entry.Err)
		case strings.EqualFold(entry.Name, cardsDir):
			f.addDecks(entry.Path)
		case strings.EqualFold(entry.Name, wordsDir):
			f.addLists(entry.Path, nil)
		default:
			if file := files[strings.ToLower(entry.Name)]; file != nil && *file == "" {
				*file = entry.Path
			}
		}
	}
	slices.SortStableFunc(f.Lists, func(a, b Ref) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return f
}

// DecksIn lists the decks in a folder that is laid out like CardImages.
func DecksIn(fsys fs.FS, dir string) []Ref {
	f := Folder{FS: fsys}
	f.addDecks(dir)
	return f.Decks
}

func (f *Folder) addDecks(dir string) {
	f.HasCards = true
	var subfolders []Ref
	hasOwn := false
	for _, entry := range f.list(dir) {
		if entry.IsDir {
			subfolders = append(subfolders, Ref{listing.Readable(entry.Name), f.FS, entry.Path})
		} else if mayBePicture(entry.Name) {
			hasOwn = true
		}
	}
	if hasOwn || len(subfolders) == 0 {
		f.Decks = append(f.Decks, Ref{"", f.FS, dir})
	}
	f.Decks = append(f.Decks, subfolders...)
}

// mayBePicture is false for documents, so that one beside the subfolders makes no empty deck.
func mayBePicture(name string) bool {
	notes := []string{"txt", "md", "csv", "json", "html", "url", "pdf", "doc", "docx", "zip", "psd", "xcf"}
	return !isNotice(name) && !slices.Contains(notes, listing.Extension(name))
}

// isNotice is true for the files that come along with a download.
func isNotice(name string) bool {
	notices := []string{"readme", "license", "licence", "copying", "lesmeg", "läsmig"}
	return slices.Contains(notices, listing.Fold(listing.Stem(name)))
}

// addLists takes the lists in dir and below. It skips a folder that is among
// its own parents, given in above, since a link may lead back to one.
func (f *Folder) addLists(dir string, above []fs.FileInfo) {
	here, _ := fs.Stat(f.FS, dir)
	if slices.ContainsFunc(above, func(folder fs.FileInfo) bool { return os.SameFile(folder, here) }) {
		return
	}
	var subfolders []string
	for _, entry := range f.list(dir) {
		switch {
		case entry.IsDir:
			subfolders = append(subfolders, entry.Path)
		case !words.LooksLike(entry.Name), pictures.IsCaptions(entry.Name):
		case entry.Err != nil:
			f.report(entry.Path, entry.Err)
		default:
			f.Lists = append(f.Lists, listRef(f.FS, entry.Path))
		}
	}
	for _, subfolder := range subfolders {
		f.addLists(subfolder, append(above, here))
	}
}

func listRef(fsys fs.FS, name string) Ref {
	return Ref{listing.Readable(listing.Stem(path.Base(name))), fsys, name}
}

func (f *Folder) list(dir string) []listing.Entry {
	entries, err := listing.Read(f.FS, dir)
	if err != nil {
		f.report(dir, err)
	}
	return entries
}

func (f *Folder) report(name string, cause error) {
	f.Problems = append(f.Problems, problem.Problem{File: name, Cause: cause})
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
