package formats

import (
	"context"
	"io"
	"io/fs"
	"iter"
	"path"
	"strconv"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/pictures/listing"
	"parlour/engine/formats/problem"
	"parlour/engine/formats/words"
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
	for _, list := range found.Lists {
		p.addList(list.Ref, list.Entries)
	}
	if found.HasCards {
		p.add(cardsDir+"/", nil) // Even an empty one replaces the built-in pictures.
	}
	for _, deck := range found.Decks {
		p.Problems = append(p.Problems, p.addDeck(deck)...)
	}
	for _, sound := range found.Sounds {
		p.addSound(sound)
	}
	return p.finish()
}

// PackSets writes a library's sets to w as the zip of a game folder, one at a
// time. A card whose picture is damaged is left out, and is a problem. Progress
// may be nil, and goes by the total of pictures.
func PackSets(ctx context.Context, w io.Writer, sets iter.Seq[cards.Set], total int, progress func(float64)) (Packed, error) {
	p := &packer{ctx: ctx, archive: newArchive(w), progress: progress, total: total, needsIndex: true}
	for set := range sets {
		switch summary := set.Summary(); {
		case ctx.Err() != nil || p.err != nil:
			return p.finish()
		case summary.Cards == 0:
			p.index = append(p.index, indexedSet{Name: set.Name})
		case summary.Pictures == 0:
			p.addList(Ref{Name: set.Name}, Entries(set))
		default:
			deck := FoundDeck{Ref: Ref{Name: set.Name}}
			for _, card := range set.Cards {
				deck.Pictures = append(deck.Pictures, PictureOf(card))
			}
			for _, failed := range p.addDeck(deck) {
				p.Problems = append(p.Problems, problem.New(failed.File, "content.card-damaged", set.Name))
			}
		}
	}
	return p.finish()
}

type packer struct {
	Packed
	*archive
	ctx      context.Context
	progress func(float64)
	total    int // of pictures

	index      []indexedSet
	needsIndex bool

	logo, logoPath string // its fingerprint, and where it was put
}

func (p *packer) finish() (Packed, error) {
	if err := p.ctx.Err(); err != nil {
		return Packed{}, err
	}
	if p.needsIndex {
		p.add(indexFile, encodeIndex(p.index))
	}
	p.Problems = problem.Summarize(p.Problems)
	return p.Packed, p.close()
}

// addToIndex notes a set's name, and where it was put.
func (p *packer) addToIndex(name string, packed Ref) {
	p.index = append(p.index, indexedSet{name, packed.Path})
	p.needsIndex = p.needsIndex || name != packed.Name
}

// addSettings comes first, so that nothing else takes the logo's path.
func (p *packer) addSettings(settings FoundSettings) {
	p.add(p.reserveName(func(int) string { return settingsFile }), settings.Portable)
	p.HasSettings = true
	if settings.Logo == nil {
		return
	}
	card, err := settings.Logo.Card(nil)
	if err != nil {
		p.Problems = append(p.Problems, problem.From(settings.Logo.File, err))
		return
	}
	// The extension stays even if the format changes: pictures are known by content.
	name := listing.Readable(strings.TrimPrefix(settings.Logo.File, path.Dir(settings.File)+"/"))
	for _, part := range []string{cardsDir, wordsDir} {
		if top, below, ok := strings.Cut(name, "/"); ok && strings.EqualFold(top, part) {
			name = part + "/" + below
		}
	}
	p.taken[listing.Fold(name)] = true
	p.add(name, card.Data)
	p.logo, p.logoPath = settings.Logo.Fingerprint(), name
}

// folderFor is where a set goes in a part. It keeps the subfolders that the set
// had there, since settings may name it by them.
func folderFor(ref Ref, part string) string {
	if below, isInPart := ref.Below(); isInPart && strings.Contains(below, "/") {
		for step := range strings.SplitSeq(path.Dir(below), "/") {
			part += "/" + safeName(step)
		}
	}
	return part
}

// addList puts a second list of the same title in a subfolder.
func (p *packer) addList(ref Ref, entries words.Entries) {
	dir, file := folderFor(ref, wordsDir), safeName(ref.Name)+".txt"
	name := p.reserveName(func(n int) string {
		if n == 1 {
			return path.Join(dir, file)
		}
		return path.Join(dir, strconv.Itoa(n), file)
	})
	p.add(name, words.Encode(entries))
	p.addToIndex(ref.Name, fileRef(nil, name))
	// With nothing beside it, a Words that holds a part would be taken for the folder around the game.
	below, _, _ := strings.Cut(strings.TrimPrefix(dir, wordsDir+"/"), "/")
	p.needsIndex = p.needsIndex || dir != wordsDir && isPart(listing.Entry{Name: below, IsDir: true})
	p.Lists++
}

// addDeck returns the pictures that failed.
func (p *packer) addDeck(deck FoundDeck) []problem.Problem {
	dir := p.reserveName(func(n int) string {
		if deck.Name == "" && n == 1 {
			return cardsDir
		}
		return path.Join(folderFor(deck.Ref, cardsDir), numbered(safeName(deck.Name), n))
	})
	var packed []pictures.Picture
	seen := map[uint64]int{}
	toCard := func(picture pictures.Picture) (pictures.Card, error) { return picture.Card(nil) }
	// Its error is the context's or the archive's, and finish returns both.
	failed, _ := pictures.Each(p.ctx, deck.Pictures, toCard, func(picture pictures.Picture, card pictures.Card) error {
		if picture.Fingerprint() == p.logo && path.Dir(p.logoPath) == dir {
			picture.File = p.logoPath // The logo is one of the cards, and is there already.
		} else {
			picture.File = p.reserveName(func(n int) string {
				return path.Join(dir, numbered(safeName(picture.Stem()), n)+"."+card.Extension)
			})
			p.add(picture.File, padIfRepeated(card.Data, seen))
		}
		packed = append(packed, picture)
		if p.Pictures++; p.progress != nil {
			p.progress(float64(p.Pictures) / float64(max(p.total, p.Pictures)))
		}
		return p.err
	})
	if captions := pictures.Captions(packed); captions != nil {
		p.add(path.Join(dir, pictures.CaptionsFile), captions)
	}
	if dir != cardsDir {
		p.addToIndex(deck.Name, folderRef(nil, dir))
	}
	return failed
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
