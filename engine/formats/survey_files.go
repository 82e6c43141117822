package formats

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"parlour/engine/formats/pictures"
	"parlour/engine/formats/recording"
	"parlour/engine/formats/words"
	"parlour/engine/listing"
	"parlour/engine/problem"
)

// scanFiles sorts the files that lie directly in a folder.
func (s *survey) scanFiles(folder Ref, entries []listing.Entry, in scope) {
	if in.pictures {
		entries = s.takeDeck(folder, entries)
	}
	for _, entry := range entries {
		if !entry.IsDir {
			s.scanFile(fileRef(folder.FS, entry.Path), entry, in)
		}
	}
}

// takeDeck makes a deck of a folder's pictures, if it has any, and returns the other entries.
func (s *survey) takeDeck(folder Ref, entries []listing.Entry) (others []listing.Entry) {
	var names []string
	for _, entry := range entries {
		if s.isPictureEntry(folder.FS, entry) {
			names = append(names, entry.Name)
		} else {
			others = append(others, entry)
		}
	}
	if len(names) == 0 {
		return others
	}
	isCaptions := func(entry listing.Entry) bool { return !entry.IsDir && pictures.IsMeantAsCaptions(entry.Name) }
	if !slices.ContainsFunc(others, isCaptions) {
		folder.isNameless = sync.OnceValue(func() bool { return !pictures.HasWords(names) })
	}
	if s.hasRoom(folder.Path) {
		s.decks = append(s.decks, folder)
	}
	return slices.DeleteFunc(slices.DeleteFunc(others, isCaptions), pictures.RecordingsOf(names))
}

// isPictureEntry reports whether an entry is a picture, judging by its name or else by its content.
func (s *survey) isPictureEntry(fsys fs.FS, entry listing.Entry) bool {
	if entry.IsDir {
		return false
	}
	if pictures.HasKnownExtension(entry.Name) {
		return true
	}
	return entry.Err == nil && s.ctx.Err() == nil && isPicture(fsys, entry.Path)
}

// recordingMatcher returns a test of whether a file is the recording of a picture beside it. This lets cards
// named yes and no have recordings, which would otherwise be taken for the game's own sounds.
func recordingMatcher(entries []listing.Entry) func(listing.Entry) bool {
	var names []string
	for _, entry := range entries {
		if !entry.IsDir && pictures.HasKnownExtension(entry.Name) {
			names = append(names, entry.Name)
		}
	}
	return pictures.RecordingsOf(names)
}

// scanFile records a file as a list or a sound, or else records why it is not used.
func (s *survey) scanFile(ref Ref, entry listing.Entry, in scope) {
	isList := words.HasKnownExtension(entry.Name) && !pictures.IsCaptions(entry.Name) &&
		!strings.EqualFold(entry.Name, settingsFile) &&
		!isIndex(entry)
	isSound := recording.HasKnownExtension(entry.Name)
	// What lies in Words is meant as a list, whatever it is called.
	isMeant := isList && in.lists && (in.isPart || !isNotice(entry.Name) && words.RefuseByName(entry.Name) == nil) ||
		isSound && in.sounds
	switch {
	case entry.Err != nil:
		s.problems = append(s.problems, problem.Problem{File: ref.Path, Cause: entry.Err, IsMinor: !isMeant})
	case isMeant && isSound:
		s.sounds = append(s.sounds, ref)
	case isMeant && in.isPart:
		s.addList(ref)
	case isMeant:
		s.addIfList(ref)
	default:
		s.problems = append(s.problems, whyUnused(entry))
	}
}

func (s *survey) addList(ref Ref) {
	if s.hasRoom(ref.Path) {
		s.lists = append(s.lists, ref)
	}
}

// addIfList adds a list that the user did not choose by name. If its file type often holds something else, the
// file is read first, so that a manual or a photo's metadata does not replace the built-in lists.
func (s *survey) addIfList(ref Ref) {
	const maxProbeBytes = 4 << 20
	if info, err := fs.Stat(
		ref.FS,
		ref.Path,
	); err == nil && info.Size() <= maxProbeBytes &&
		words.IsRarelyAList(ref.Path) {
		if _, err := words.Read(s.ctx, ref.FS, ref.Path, words.Options{}); err != nil {
			failure := problem.From(ref.Path, err)
			failure.IsMinor = true
			s.problems = append(s.problems, failure)
			return
		}
	}
	s.addList(ref)
}

// whyUnused explains a file that is not taken where it lies.
func whyUnused(entry listing.Entry) problem.Problem {
	key := "content.other-file"
	switch name, extension := entry.Name, listing.Extension(entry.Name); {
	case pictures.HasKnownExtension(name):
		key = "content.outside-cards"
	case pictures.IsCaptions(name):
		key = "content.captions-alone"
	case strings.EqualFold(name, settingsFile):
		key = "content.settings-unused"
	case recording.HasKnownExtension(name):
		key = "content.sound-unused"
	case extension == "zip":
		key = "content.zip-inside"
	case isVideo(name):
		key = "content.video"
	case words.RefuseByName(name) != nil:
		return problem.Problem{File: entry.Path, Cause: words.RefuseByName(name), IsMinor: true}
	case isNotice(name):
		key = "content.notice"
	case words.HasKnownExtension(name):
		key = "content.outside-words"
	}
	return problem.Minor(entry.Path, key)
}

// isNotice is true for the files that come along with a download, and for notes about the others.
func isNotice(name string) bool {
	const notices = "readme license licence copying notice notices credits attribution changelog notes lesmeg läsmig"
	return slices.Contains(strings.Fields(notices), listing.Fold(listing.Stem(name)))
}

func isVideo(name string) bool {
	const videos = "mp4 mov m4v avi mkv wmv mpg mpeg mts 3gp"
	return slices.Contains(strings.Fields(videos), listing.Extension(name))
}
