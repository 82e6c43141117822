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
)

// survey walks through folders, and leaves every file either in one of its
// lists or in a problem. A deck stands for the pictures, recordings and captions in its folder.
type survey struct {
	ctx context.Context

	lists, decks, sounds, settings []Ref
	blank                          []Ref // sets with no list or folder, which only an index tells of
	pictures                       []Ref // that were named alone
	hasCards                       bool
	problems                       []problem.Problem

	entries, positions int
	visited            map[int64][]visit // by the time of their last change, to keep the search short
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

func newSurvey(ctx context.Context) *survey { return &survey{ctx: ctx, visited: map[int64][]visit{}} }

// top surveys a folder, or the inside of a zip.
func (s *survey) top(ref Ref) {
	if archive, ok := ref.FS.(*zipView); ok {
		s.problems = append(s.problems, archive.problems...)
	}
	s.follow(anywhere, ref)
}

// follow surveys folders, and last the folders that they link to, so that one
// which can be reached both ways is known by its own name.
func (s *survey) follow(in scope, folders ...Ref) {
	for ; len(folders) > 0; folders = folders[1:] {
		folders = append(folders, s.folder(folders[0], in)...)
	}
}

// folder returns the links to folders that it has met.
func (s *survey) folder(ref Ref, in scope) (links []Ref) {
	if !s.enter(ref, in) {
		return nil
	}
	entries := s.list(ref)
	if in != anywhere || !slices.ContainsFunc(entries, isPart) && !slices.ContainsFunc(entries, isIndex) {
		return s.contents(ref, entries, in)
	}
	has := func(part string) bool {
		return slices.ContainsFunc(entries, func(e listing.Entry) bool {
			return isPart(e) && strings.EqualFold(e.Name, part)
		})
	}
	// Beside Words a text is likely a note, and beside settings a picture is likely a logo.
	s.game(ref, entries, scope{lists: !has(wordsDir), pictures: !has(cardsDir) && !has(settingsFile)})
	return nil
}

func (s *survey) contents(ref Ref, entries []listing.Entry, in scope) (links []Ref) {
	s.files(ref, entries, in)
	for _, entry := range entries {
		if entry.IsDir && entry.IsLink {
			links = append(links, folderRef(ref.FS, entry.Path))
		} else if entry.IsDir {
			links = append(links, s.folder(folderRef(ref.FS, entry.Path), in)...)
		}
	}
	return links
}

// game surveys the parts of a game folder, and then the rest of it in a scope.
func (s *survey) game(ref Ref, entries []listing.Entry, rest scope) {
	firstList, firstDeck := len(s.lists), len(s.decks)
	var others []listing.Entry
	isRecording, isOfIndex := recordingsAmong(entries), indexAmong(entries)
	for _, entry := range entries {
		switch {
		case isOfIndex(entry):
		case !isPart(entry), rest.pictures && isRecording(entry):
			others = append(others, entry)
		case entry.Err != nil:
			s.report(entry.Path, entry.Err)
		case strings.EqualFold(entry.Name, cardsDir):
			s.cardsPart(ref.FS, entry.Path)
		case strings.EqualFold(entry.Name, wordsDir):
			s.follow(scope{lists: true, isPart: true}, folderRef(ref.FS, entry.Path))
		case strings.EqualFold(entry.Name, settingsFile):
			s.settings = append(s.settings, fileRef(ref.FS, entry.Path))
		default:
			s.sounds = append(s.sounds, fileRef(ref.FS, entry.Path))
		}
	}
	s.follow(rest, s.contents(ref, others, rest)...)
	slices.SortStableFunc(s.lists[firstList:], func(a, b Ref) int {
		return cmp.Or(
			strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)),
			strings.Count(a.Path, "/")-strings.Count(b.Path, "/"),
		)
	})
	s.applyIndex(ref.FS, entries, s.lists[firstList:], s.decks[firstDeck:])
}

// cardsPart makes a deck even of an empty folder, whose reading then says what is wrong.
func (s *survey) cardsPart(fsys fs.FS, dir string) {
	first, whole := len(s.decks), Ref{FS: fsys, Path: dir}
	s.hasCards = true
	s.follow(scope{pictures: true, isPart: true}, whole)
	slices.SortFunc(s.decks[first:], func(a, b Ref) int {
		return slices.Compare(strings.Split(a.Path, "/"), strings.Split(b.Path, "/"))
	})
	if len(s.decks) == first && s.hasRoom(dir) {
		s.problems = slices.DeleteFunc(s.problems, func(p problem.Problem) bool { return p.File == dir })
		s.decks = append(s.decks, whole)
	}
}

// enter reports false for a folder that a link has led back to. Words and
// CardImages may well be one folder, since they take different files from it.
func (s *survey) enter(ref Ref, in scope) bool {
	here, err := fs.Stat(ref.FS, ref.Path)
	if err != nil || !os.SameFile(here, here) { // Only the disk has links.
		return true
	}
	changed := here.ModTime().UnixNano()
	for _, earlier := range s.visited[changed] {
		isAbove := earlier.path == "." || strings.HasPrefix(ref.Path, earlier.path+"/")
		if (earlier.scope == in || isAbove) && os.SameFile(earlier.folder, here) {
			s.passOver(ref.Path, "content.same-folder")
			return false
		}
	}
	s.visited[changed] = append(s.visited[changed], visit{here, ref.Path, in})
	return true
}

func (s *survey) list(ref Ref) []listing.Entry {
	name := ref.Path
	if name == "." {
		name = cmp.Or(ref.Name, name)
	}
	if s.ctx.Err() != nil {
		return nil
	}
	if s.entries > MaxEntries {
		s.problems = append(s.problems, problem.New(name, "content.too-many-files", MaxEntries))
		return nil
	}
	entries, err := listing.Read(ref.FS, ref.Path)
	if err != nil {
		s.report(name, err)
	}
	s.entries += len(entries)
	return entries
}

// hasRoom reports whether there may be one more set, and names the file if not.
func (s *survey) hasRoom(name string) bool {
	if len(s.lists)+len(s.decks)+len(s.blank) >= MaxSets {
		s.problems = append(s.problems, problem.New(name, "content.too-many-sets", MaxSets))
		return false
	}
	return true
}

func (s *survey) report(name string, err error) {
	s.problems = append(s.problems, problem.From(name, err))
}

func (s *survey) passOver(name, key string) {
	s.problems = append(s.problems, problem.Minor(name, key))
}
