package formats

import (
	"context"
	"io"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"parlour/engine/formats/pictures"
	"parlour/engine/formats/pictures/listing"
	"parlour/engine/formats/problem"
	"parlour/engine/formats/words"
)

// Packed is what Pack did.
type Packed struct {
	Lists, Pictures, Sounds int
	HasSettings             bool
	Sources                 []string          // the files that went in, as Found names them
	Problems                []problem.Problem // the files that failed on the way
}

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
		p.addList(list)
	}
	if found.Game.HasCards {
		p.add(cardsDir+"/", nil) // Even an empty one replaces the built-in pictures.
	}
	for _, deck := range found.Decks {
		if err := p.addDeck(deck); err != nil {
			return Packed{}, err
		}
	}
	for _, sound := range found.Sounds {
		p.addSound(sound)
	}
	if err := ctx.Err(); err != nil {
		return Packed{}, err
	}
	return p.Packed, p.close()
}

type packer struct {
	Packed
	*archive
	ctx      context.Context
	progress func(float64)
	total    int // of pictures

	logo, logoPath string // its fingerprint, and where it was put
}

// addSettings comes first, so that nothing else takes the logo's path.
func (p *packer) addSettings(settings FoundSettings) {
	p.add(p.reserveName(func(int) string { return settingsFile }), settings.Portable)
	p.HasSettings = true
	p.Sources = append(p.Sources, settings.File)
	if settings.Logo == nil {
		return
	}
	card, err := settings.Logo.Card(nil)
	if err != nil {
		p.Problems = append(p.Problems, asProblem(settings.Logo.File, err))
		return
	}
	// The extension stays even if the format changes: pictures are known by content.
	name := listing.Readable(settings.Logo.File)
	for _, part := range []string{cardsDir, wordsDir} {
		if top, below, ok := strings.Cut(name, "/"); ok && strings.EqualFold(top, part) {
			name = part + "/" + below
		}
	}
	p.taken[listing.Fold(name)] = true
	p.add(name, card.Data)
	p.logo, p.logoPath = settings.Logo.Fingerprint(), name
	p.Sources = append(p.Sources, settings.Logo.File)
}

// addList keeps the title, since settings name a list by it. A second list of
// the same title goes in a subfolder.
func (p *packer) addList(list FoundList) {
	dir := wordsDir
	if top, below, ok := strings.Cut(path.Dir(list.Path), "/"); ok && strings.EqualFold(top, wordsDir) {
		for part := range strings.SplitSeq(below, "/") {
			dir += "/" + safeName(part)
		}
	}
	name := p.reserveName(func(n int) string {
		if n == 1 {
			return path.Join(dir, safeName(list.Name)+".txt")
		}
		return path.Join(dir, strconv.Itoa(n), safeName(list.Name)+".txt")
	})
	p.add(name, words.Encode(list.Entries))
	p.Lists++
	p.Sources = append(p.Sources, list.Path)
}

func (p *packer) addDeck(deck FoundDeck) error {
	dir := p.reserveName(func(n int) string {
		if deck.Name == "" && n == 1 {
			return cardsDir
		}
		return path.Join(cardsDir, numbered(safeName(deck.Name), n))
	})
	var packed []pictures.Picture
	seen := map[uint64]int{}
	toCard := func(picture pictures.Picture) (pictures.Card, error) { return picture.Card(nil) }
	failed, err := pictures.Each(p.ctx, deck.Pictures, toCard, func(picture pictures.Picture, card pictures.Card) error {
		p.Sources = append(p.Sources, picture.File)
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
			p.progress(float64(p.Pictures) / float64(p.total))
		}
		return p.err
	})
	p.Problems = append(p.Problems, failed...)
	if captions := pictures.Captions(packed); captions != nil {
		p.add(path.Join(dir, pictures.CaptionsFile), captions)
	}
	return err
}

func (p *packer) addSound(sound FoundSound) {
	name := strings.ToLower(path.Base(sound.File))
	if name != yesFile && name != noFile || p.taken[name] {
		p.Problems = append(p.Problems, problem.New(sound.File, "content.sound-unused"))
		return
	}
	data, err := fs.ReadFile(sound.FS, sound.File)
	if err != nil {
		p.Problems = append(p.Problems, asProblem(sound.File, err))
		return
	}
	p.taken[name] = true
	p.add(name, data)
	p.Sounds++
	p.Sources = append(p.Sources, sound.File)
}
