package formats

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"slices"
	"strings"

	"parlour/engine/listing"
	"parlour/engine/problem"
)

// The limits for one drop or one game folder.
const (
	MaxSets    = 1000   // lists and decks; any more are counted
	MaxEntries = 50_000 // files and folders; after that, no more folders are opened

	// maxIndexedSets and maxLargeZipEntries take their places where there is an index, since a library has no limit.
	maxIndexedSets = 100_000
)

// survey walks through folders, and records every file either in one of its slices or as a problem. The entry
// for a deck covers the pictures, recordings and captions in its folder.
type survey struct {
	ctx context.Context

	lists, decks, sounds, settings []Ref
	indexOnly                      []Ref // sets with no list or folder, which only an index tells of
	pictures                       []Ref // that were named alone
	hasCards                       bool
	problems                       []problem.Problem

	maxSets, maxEntries int
	entries, positions  int
	visited             map[int64][]visit // by the time of their last change, to keep the search short
}

// scope is what is taken from a folder and from those below it.
type scope struct {
	lists, pictures, sounds bool
	isPart                  bool // it is Words or CardImages
}

// anywhere is the scope outside game folders.
var anywhere = scope{lists: true, pictures: true, sounds: true}

type visit struct {
	folder fs.FileInfo
	path   string
	scope  scope
}

func newSurvey(ctx context.Context) *survey {
	return &survey{ctx: ctx, maxSets: MaxSets, maxEntries: MaxEntries, visited: map[int64][]visit{}}
}

// scanRoot surveys a folder, or the inside of a zip.
func (s *survey) scanRoot(ref Ref) {
	if archive, ok := ref.FS.(*zipView); ok {
		s.problems = append(s.problems, archive.problems...)
	}
	s.scanFolders(anywhere, ref)
}

// scanFolders surveys folders. Links to folders are followed last, so that a folder that can be reached both
// directly and through a link is known by its own name.
func (s *survey) scanFolders(in scope, folders ...Ref) {
	for ; len(folders) > 0; folders = folders[1:] {
		folders = append(folders, s.scanFolder(folders[0], in)...)
	}
}

// scanFolder surveys one folder and its subfolders. It returns the links to folders that it found, without
// following them.
func (s *survey) scanFolder(ref Ref, in scope) (links []Ref) {
	isNew := s.markVisited(ref, in)
	if !isNew {
		return nil
	}
	entries := s.readDir(ref)
	if at := slices.IndexFunc(entries, isH5P); at >= 0 {
		s.problems = append(s.problems, problem.New(entries[at].Path, "words.other-cards"))
		return nil
	}
	if in != anywhere || !slices.ContainsFunc(entries, isPart) && !slices.ContainsFunc(entries, isIndex) {
		return s.scanContents(ref, entries, in)
	}
	has := func(part string) bool {
		return slices.ContainsFunc(entries, func(e listing.Entry) bool {
			return isPart(e) && strings.EqualFold(e.Name, part)
		})
	}
	// Beside Words a text is likely a note, and beside settings a picture is likely a logo.
	s.scanGameFolder(ref, entries, scope{lists: !has(wordsDir), pictures: !has(cardsDir) && !has(settingsFile)})
	return nil
}

func (s *survey) scanContents(ref Ref, entries []listing.Entry, in scope) (links []Ref) {
	s.scanFiles(ref, entries, in)
	for _, entry := range entries {
		if entry.IsDir && entry.IsLink {
			links = append(links, folderRef(ref.FS, entry.Path))
		} else if entry.IsDir {
			links = append(links, s.scanFolder(folderRef(ref.FS, entry.Path), in)...)
		}
	}
	return links
}

// scanGameFolder surveys the parts of a game folder, and then the rest of it in a scope.
func (s *survey) scanGameFolder(ref Ref, entries []listing.Entry, rest scope) {
	if slices.ContainsFunc(entries, isIndex) {
		s.maxSets, s.maxEntries = maxIndexedSets, maxLargeZipEntries
	}
	firstList, firstDeck := len(s.lists), len(s.decks)
	var others []listing.Entry
	isRecording, belongsToIndex := recordingMatcher(entries), indexMatcher(entries)
	for _, entry := range entries {
		switch {
		case belongsToIndex(entry):
		case !isPart(entry), rest.pictures && isRecording(entry):
			others = append(others, entry)
		case entry.Err != nil:
			s.report(entry.Path, entry.Err)
		case strings.EqualFold(entry.Name, cardsDir):
			s.scanCardImages(ref.FS, entry.Path)
		case strings.EqualFold(entry.Name, wordsDir):
			s.scanFolders(scope{lists: true, isPart: true}, folderRef(ref.FS, entry.Path))
		case strings.EqualFold(entry.Name, settingsFile):
			s.settings = append(s.settings, fileRef(ref.FS, entry.Path))
		default:
			s.sounds = append(s.sounds, fileRef(ref.FS, entry.Path))
		}
	}
	links := s.scanContents(ref, others, rest)
	s.scanFolders(rest, links...)
	slices.SortStableFunc(s.lists[firstList:], func(a, b Ref) int {
		return cmp.Or(
			strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)),
			strings.Count(a.Path, "/")-strings.Count(b.Path, "/"),
		)
	})
	s.applyIndex(ref.FS, entries, s.lists[firstList:], s.decks[firstDeck:])
}

// scanCardImages surveys a CardImages folder. Even an empty folder becomes a deck, so that reading it reports
// what is wrong.
func (s *survey) scanCardImages(fsys fs.FS, dir string) {
	first, whole := len(s.decks), Ref{FS: fsys, Path: dir}
	s.hasCards = true
	s.scanFolders(scope{pictures: true, isPart: true}, whole)
	slices.SortFunc(s.decks[first:], func(a, b Ref) int {
		return slices.Compare(strings.Split(a.Path, "/"), strings.Split(b.Path, "/"))
	})
	if len(s.decks) == first && s.hasRoom(dir) {
		s.problems = slices.DeleteFunc(s.problems, func(p problem.Problem) bool { return p.File == dir })
		s.decks = append(s.decks, whole)
	}
}

// markVisited records a visit to a folder, and returns false if a link has led back to one that was already
// visited. Words and CardImages may be the same folder, since they take different files from it.
func (s *survey) markVisited(ref Ref, in scope) bool {
	here, err := fs.Stat(ref.FS, ref.Path)
	if err != nil || !os.SameFile(here, here) { // SameFile works only for files on disk, and only those can be links.
		return true
	}
	changed := here.ModTime().UnixNano()
	for _, earlier := range s.visited[changed] {
		isAbove := earlier.path == "." || strings.HasPrefix(ref.Path, earlier.path+"/")
		if (earlier.scope == in || isAbove) && os.SameFile(earlier.folder, here) {
			s.reportSkipped(ref.Path, "content.same-folder")
			return false
		}
	}
	s.visited[changed] = append(s.visited[changed], visit{here, ref.Path, in})
	return true
}

func (s *survey) readDir(ref Ref) []listing.Entry {
	name := ref.Path
	if name == "." {
		name = cmp.Or(ref.Name, name)
	}
	if s.ctx.Err() != nil {
		return nil
	}
	if s.entries > s.maxEntries {
		s.problems = append(s.problems, problem.New(name, "content.too-many-files", s.maxEntries))
		return nil
	}
	entries, err := listing.Read(ref.FS, ref.Path)
	if err != nil {
		s.report(name, err)
	}
	s.entries += len(entries)
	return entries
}

// hasRoom reports whether another set fits within the limit. If not, it records a problem for the named file.
func (s *survey) hasRoom(name string) bool {
	if len(s.lists)+len(s.decks)+len(s.indexOnly) >= s.maxSets {
		s.problems = append(s.problems, problem.New(name, "content.too-many-sets", s.maxSets))
		return false
	}
	return true
}

func (s *survey) report(name string, err error) {
	s.problems = append(s.problems, problem.From(name, err))
}

func (s *survey) reportSkipped(name, key string) {
	s.problems = append(s.problems, problem.Minor(name, key))
}
