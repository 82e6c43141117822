package content

import (
	"context"
	"io"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"parlour/engine/content/pictures"
	"parlour/engine/content/problem"
	"parlour/engine/content/words"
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
		p.addSound(found.Game, sound.File)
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
	name := p.claim(func(n int) string {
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
	dir := p.claim(func(n int) string {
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
		picture.File = p.claim(func(n int) string {
			return path.Join(dir, numbered(safeName(picture.Stem()), n)+"."+card.Extension)
		})
		p.add(picture.File, distinct(card.Data, seen))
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

func (p *packer) addSound(game Folder, name string) {
	if name != game.Yes && name != game.No {
		return
	}
	data, err := fs.ReadFile(game.FS, name)
	if err != nil {
		p.Problems = append(p.Problems, asProblem(name, err))
		return
	}
	p.add(strings.ToLower(name), data)
	p.Sounds++
	p.Sources = append(p.Sources, name)
}
