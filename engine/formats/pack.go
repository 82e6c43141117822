package formats

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"iter"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/words"
	"parlour/engine/listing"
	"parlour/engine/locale"
	"parlour/engine/problem"
)

// Packed is what Pack did.
type Packed struct {
	Lists, Pictures, Sounds int
	HasSettings             bool
	Problems                []problem.Problem // the files that failed on the way
}

// IsEmpty reports whether nothing that can be used went in.
func (p Packed) IsEmpty() bool { return p.Lists+p.Pictures+p.Sounds == 0 && !p.HasSettings }

// Pack writes what was found to w, as the zip of a game folder. Pictures are
// shrunk to card size and lists are written anew, so nothing that a camera or a
// spreadsheet put in the files goes along. Progress may be nil.
func Pack(ctx context.Context, w io.Writer, found Found, progress func(float64)) (Packed, error) {
	p := &packer{ctx: ctx, archive: newArchive(w), progress: progress}
	for _, deck := range found.Decks {
		p.total += len(deck.Pictures)
	}
	if found.Settings != nil {
		p.addSettings(*found.Settings)
	}
	add := func(ref Ref, read cards.Set) {
		p.Problems = append(p.Problems, p.addSet(ref, ref.details.applyTo(read), ref.details != nil)...)
	}
	for _, list := range found.Lists {
		if list.details == nil { // Building a cards.Set too would take too much memory for the longest lists.
			p.addToIndex(list.Name, p.addList(list.Ref, words.Encode(list.Entries)), details{Folder: list.Folder()})
		} else {
			add(list.Ref, ListSet(list.Name, list.Entries))
		}
	}
	for _, ref := range found.indexOnly {
		if ref.details != nil {
			add(Ref{Name: ref.Name, details: ref.details}, ListSet(ref.Name, words.Entries{}))
		}
	}
	if found.HasCards {
		p.add(cardsDir+"/", nil) // Even an empty one replaces the built-in pictures.
	}
	for _, deck := range found.Decks {
		add(deck.Ref, DeckSet(deck.Name, deck.Pictures))
	}
	for _, sound := range found.Sounds {
		p.addSound(sound)
	}
	return p.finish()
}

// PackSets writes a library's sets to w as the zip of a game folder, one at a
// time. A picture or a recording that is damaged is left out, and is a problem.
// So is a set that would make the lists too large to be read together.
// Progress may be nil, and goes by the total of pictures.
func PackSets(
	ctx context.Context,
	w io.Writer,
	sets iter.Seq[cards.Set],
	total int,
	progress func(float64),
) (Packed, error) {
	return PackGame(ctx, w, sets, func(Folder) map[string][]byte { return nil }, total, progress)
}

// PackGame is PackSets for a whole game. TopFiles is told which sets have been packed, and returns the files that
// lie beside them, by name: settings, their pictures, and sounds.
func PackGame(
	ctx context.Context,
	w io.Writer,
	sets iter.Seq[cards.Set],
	topFiles func(Folder) map[string][]byte,
	total int,
	progress func(float64),
) (Packed, error) {
	p := &packer{ctx: ctx, archive: newArchive(w), progress: progress, total: total, needsIndex: true}
	var budget words.Budget
	for set := range sets {
		if ctx.Err() != nil || p.err != nil {
			break
		}
		if err := budget.Take(len(set.Cards), len(set.Columns), TextBytes(set)); err != nil {
			p.Problems = append(p.Problems, problem.Problem{File: set.Name, Cause: err})
			continue
		}
		for _, failed := range p.addSet(Ref{Name: set.Name}, set, true) {
			if !failed.IsMinor {
				failed = problem.New(failed.File, "content.card-damaged", set.Name)
			}
			p.Problems = append(p.Problems, failed)
		}
	}
	files := topFiles(p.asFolder())
	for _, name := range slices.Sorted(maps.Keys(files)) {
		p.add(name, files[name])
	}
	return p.finish()
}

// asFolder lists the sets that have been packed, as IndexFolder will find them. They cannot be read through it.
func (p *packer) asFolder() (folder Folder) {
	for _, set := range p.index {
		ref := Ref{Name: set.Name, Path: cmp.Or(set.Path, indexFile), details: &set.details}
		if strings.HasPrefix(set.Path, cardsDir) {
			folder.Decks = append(folder.Decks, ref)
		} else {
			folder.Lists = append(folder.Lists, ref)
		}
	}
	return folder
}

type packer struct {
	Packed
	*archive
	ctx      context.Context
	progress func(float64)
	total    int // of pictures

	index      []indexedSet
	needsIndex bool
	looseFiles int // in filesDir

	settingsPictures map[string]string // where the settings' pictures were put, by their fingerprints
}

func (p *packer) finish() (Packed, error) {
	if err := p.ctx.Err(); err != nil {
		return Packed{}, err
	}
	if p.needsIndex || len(p.index) > MaxSets || p.entries > MaxZipEntries { // An index lifts those limits.
		index := encodeIndex(p.index)
		p.add(indexFile, index)
		if len(index) > maxIndexBytes || len(p.index) > maxIndexedSets {
			return Packed{}, locale.NewMessage("content.index-too-large")
		}
	}
	p.Problems = problem.Summarize(p.Problems)
	return p.Packed, p.close()
}

// addToIndex records a set's name, where it was packed, and the details that its files cannot hold.
func (p *packer) addToIndex(name string, packed Ref, extra details) {
	p.index = append(p.index, indexedSet{name, packed.Path, extra})
	p.needsIndex = p.needsIndex || name != packed.Name || !extra.isEmpty()
}

// addSettings packs the settings and their pictures. It must be called first, so that no other file takes the
// logo's path.
func (p *packer) addSettings(settings FoundSettings) {
	p.add(p.reserveName(func(int) string { return settingsFile }), settings.Portable)
	p.HasSettings = true
	p.settingsPictures = map[string]string{}
	for _, picture := range settings.Pictures {
		p.addSettingsPicture(picture, settings)
	}
}

func (p *packer) addSettingsPicture(picture pictures.Picture, settings FoundSettings) {
	card, err := picture.Card(nil)
	if err != nil {
		p.Problems = append(p.Problems, problem.From(picture.File, err))
		return
	}
	// The extension stays even if the format changes: pictures are known by content.
	name := listing.DisplayName(strings.TrimPrefix(picture.File, path.Dir(settings.File)+"/"))
	for _, part := range []string{cardsDir, wordsDir} {
		if top, below, ok := strings.Cut(name, "/"); ok && strings.EqualFold(top, part) {
			name = part + "/" + below
		}
	}
	p.taken[listing.Fold(name)] = true
	p.taken[listing.Fold(stemOf(name))+anyExtension] = true
	p.add(name, card.Data)
	p.settingsPictures[picture.Fingerprint()] = name
}

// folderFor returns the folder under Words or CardImages where a set is packed. It keeps the subfolders that
// the set had there, since settings may refer to the set by its path.
func folderFor(ref Ref, part string) string {
	if below, isInPart := ref.RelativePath(); isInPart && strings.Contains(below, "/") {
		for step := range strings.SplitSeq(path.Dir(below), "/") {
			part += "/" + safeName(step)
		}
	}
	if ref.IsSheet() {
		part += "/" + safeName(ref.Folder())
	}
	return part
}

// addList packs a list's text and returns where it was put. A second list with the same title goes in a
// numbered subfolder.
func (p *packer) addList(ref Ref, text []byte) Ref {
	dir, file := folderFor(ref, wordsDir), safeName(ref.Name)+".txt"
	name := p.reserveName(func(n int) string {
		if n == 1 {
			return path.Join(dir, file)
		}
		return path.Join(dir, strconv.Itoa(n), file)
	})
	p.add(name, text)
	// A zip with only a Words folder, which has a subfolder named like a part of a game folder, would be
	// mistaken for a wrapper around the game. An index beside Words prevents that.
	below, _, _ := strings.Cut(strings.TrimPrefix(dir, wordsDir+"/"), "/")
	p.needsIndex = p.needsIndex || dir != wordsDir && isPart(listing.Entry{Name: below, IsDir: true})
	p.Lists++
	return fileRef(nil, name)
}

func (p *packer) addSound(sound FoundSound) {
	name := strings.ToLower(path.Base(sound.File))
	if name != yesFile && name != noFile || p.taken[name] {
		p.Problems = append(p.Problems, problem.Minor(sound.File, "content.sound-unused"))
		return
	}
	data, err := fs.ReadFile(sound.FS, sound.File)
	if err != nil {
		p.Problems = append(p.Problems, problem.From(sound.File, err))
		return
	}
	p.taken[name] = true
	p.add(name, data)
	p.Sounds++
}
