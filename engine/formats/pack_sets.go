package formats

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"parlour/engine/cards"
	"parlour/engine/filetree"
	"parlour/engine/formats/pictures"
	"parlour/engine/formats/words"
	"parlour/engine/listing"
	"parlour/engine/problem"
)

// This file packs one set: as a list or a folder of pictures, as far as those can
// hold it, and the rest as details in the index.

// addSet packs one set, and returns the problems with files that could not be read. If isExact is set,
// whatever the list or the folder cannot hold is recorded in the index.
func (p *packer) addSet(ref Ref, set cards.Set, isExact bool) []problem.Problem {
	var dir string
	if set.Deck {
		dir = p.reserveDeck(ref)
	}
	packed, deck, failed := p.addFiles(set, dir)
	if len(packed) == 0 && len(set.Cards) > 0 {
		return failed
	}
	var where Ref
	read := ListSet("", words.Entries{}) // A set with no file is read back as an empty list.
	if len(deck) > 0 {
		where = folderRef(nil, dir)
		read = p.addCaptions(dir, packed, deck)
	} else if !set.Deck {
		where, read = p.addRows(ref, set, packed)
	}
	var extra details
	if isExact {
		extra = detailsOf(set, packed, read)
	}
	if where.Path != cardsDir || !extra.isEmpty() {
		p.addToIndex(ref.Name, where, extra)
	}
	if where.Path == "" && len(packed) > 0 {
		p.Lists++
	}
	return failed
}

func (p *packer) reserveDeck(ref Ref) string {
	return p.reserveName(func(n int) string {
		if ref.Name == "" && n == 1 {
			return cardsDir
		}
		return path.Join(folderFor(ref, cardsDir), numbered(safeName(ref.Name), n))
	})
}

// deckPicture is a picture in a deck's folder, with the index of its card.
type deckPicture struct {
	pictures.Picture
	card int
}

// addFiles packs the pictures and the recordings. As many of a deck's pictures as a folder may have
// go in dir, and any others in filesDir.
func (p *packer) addFiles(
	set cards.Set,
	dir string,
) (packed []packedCard, deck []deckPicture, failed []problem.Problem) {
	packed = make([]packedCard, 0, len(set.Cards))
	seen := map[uint64]int{}
	languages := captionLanguages(set)
	taken := 0
	takeUpTo := func(end int) {
		for ; taken < end; taken++ {
			packed = append(packed, packedCard{Card: set.Cards[taken], read: -1})
		}
	}
	// Its error is the context's or the archive's, and finish returns both.
	_ = EachCardsFiles(p.ctx, set, nil, func(at int, files CardFiles) error {
		takeUpTo(at + 1)
		card := &packed[len(packed)-1]
		failed = append(failed, files.Problems...)
		if files.IsLeftOut {
			packed = packed[:len(packed)-1]
			return nil
		}
		if card.Picture != nil && card.Picture.Drawing == "" && files.Picture.Data == nil {
			card.Picture = nil
		} else if card.Picture != nil && card.Picture.Drawing != "" && set.Deck {
			files.Picture = drawingFile(card.Picture.Drawing)
		}
		if files.Recording.Data == nil {
			card.Recording = nil
		}
		if set.Deck && files.Picture.Data != nil && len(deck) < pictures.MaxPictures {
			picture := p.addToDeck(dir, card.Card, files, languages, seen)
			deck = append(deck, deckPicture{picture, len(packed) - 1})
		} else {
			card.picture = p.addLoose(files.Picture.Data, files.Picture.Extension)
			card.recording = p.addLoose(files.Recording.Data, files.Recording.Extension)
		}
		p.count(files)
		return p.err
	})
	takeUpTo(len(set.Cards))
	return packed, deck, failed
}

func (p *packer) count(files CardFiles) {
	if files.Recording.Data != nil {
		p.Sounds++
	}
	if files.Picture.Data == nil {
		return
	}
	p.Pictures++
	if p.progress != nil {
		p.progress(float64(p.Pictures) / float64(max(p.total, p.Pictures)))
	}
}

// addLoose puts a file, if there is one, in filesDir, and returns its name there.
func (p *packer) addLoose(data []byte, extension string) string {
	if data == nil {
		return ""
	}
	p.looseFiles++
	name := strconv.Itoa(p.looseFiles) + "." + extension
	p.add(path.Join(filesDir, name), data)
	return name
}

// addToDeck packs a card's picture with its recording beside it, and returns its caption.
func (p *packer) addToDeck(
	dir string,
	card cards.Card,
	files CardFiles,
	languages []string,
	seen map[uint64]int,
) pictures.Picture {
	picture := pictures.Picture{
		File: card.Picture.Name,
		Name: cmp.Or(card.Text(cards.WordSide), card.Picture.Label),
		Fact: card.OwnFact(cards.WordSide),
	}
	for i, language := range languages {
		side := cards.Side(i + 1)
		picture.Translations = append(picture.Translations, pictures.Translation{
			Language: language,
			Name:     card.Text(side),
			Fact:     card.OwnFact(side),
		})
	}
	if named := p.settingsPictures[card.Picture.Key]; named != "" && path.Dir(named) == dir {
		picture.File = named // The logo is one of the cards, and is there already.
	} else {
		picture.File = p.reserveStem(dir, safeName(picture.Stem())) + "." + files.Picture.Extension
		p.add(picture.File, padIfRepeated(files.Picture.Data, seen))
	}
	if files.Recording.Data != nil {
		picture.Recording = stemOf(picture.File) + "." + files.Recording.Extension
		p.add(picture.Recording, files.Recording.Data)
	}
	return picture
}

// reserveStem reserves a file name for all extensions at once, so that a recording matches only one picture.
func (p *packer) reserveStem(dir, stem string) string {
	name := p.reserveName(func(n int) string {
		return path.Join(dir, numbered(stem, n)) + anyExtension
	})
	return strings.TrimSuffix(name, anyExtension)
}

const anyExtension = ".*"

func stemOf(file string) string { return path.Join(path.Dir(file), listing.Stem(path.Base(file))) }

// captionLanguages returns the languages of a deck's columns after the first. It stops at the first column
// that captions cannot hold, so that every column keeps its position when it is read back.
func captionLanguages(set cards.Set) (languages []string) {
	for column := 1; set.Deck && column < len(set.Columns); column++ {
		language := set.Columns[column].Language
		isUsed := func(card cards.Card) bool {
			return card.Picture != nil &&
				strings.TrimSpace(card.Text(cards.Side(column))+card.OwnFact(cards.Side(column))) != ""
		}
		if !pictures.FitsHeading(language) || slices.Contains(languages, language) ||
			!slices.ContainsFunc(set.Cards, isUsed) {
			break
		}
		languages = append(languages, language)
	}
	return languages
}

// addCaptions writes a deck's captions, and returns the set that reading its folder would give.
func (p *packer) addCaptions(dir string, packed []packedCard, deck []deckPicture) cards.Set {
	slices.SortFunc(deck, func(a, b deckPicture) int { return strings.Compare(a.File, b.File) })
	var all []pictures.Picture
	for i, picture := range deck {
		all = append(all, picture.Picture)
		packed[picture.card].read = i
	}
	captions := pictures.Captions(all)
	if captions != nil {
		p.add(path.Join(dir, pictures.CaptionsFile), captions)
	}
	read := pictures.WithNamesFromFiles(all, captions)
	for i := range read { // The library knows a file by its name alone.
		read[i].File = path.Base(read[i].File)
		if read[i].Recording != "" {
			read[i].Recording = path.Base(read[i].Recording)
		}
	}
	return DeckSet("", read)
}

// addRows packs the texts that a list can hold, if any. It returns the file and the set that reading it would
// give.
func (p *packer) addRows(ref Ref, set cards.Set, packed []packedCard) (where Ref, read cards.Set) {
	entries := Entries(cards.Set{Columns: set.Columns[:min(len(set.Columns), words.MaxColumns)]})
	isTooLong := func(text string) bool { return utf8.RuneCountInString(text) > words.MaxHintLength }
	entries.Texts = make([]string, 0, len(packed)*len(entries.Columns))
	for _, card := range packed {
		texts := trimTrailingEmpty(card.Texts)
		if texts != nil && len(texts) <= len(entries.Columns) && !slices.ContainsFunc(texts, isTooLong) {
			entries.Texts = append(entries.Texts, texts...)
			entries.Texts = append(entries.Texts, make([]string, len(entries.Columns)-len(texts))...)
		}
	}
	file := words.Encode(entries)
	// The file is read back to see what it preserves. A large set came from such a file in the first place,
	// and reading it again would take too much memory.
	if !IsLarge(set) {
		list, _ := words.Read(p.ctx, filetree.OneFile("list.txt", file), "list.txt", words.Options{})
		entries = list.Entries
	}
	read = ListSet("", entries)
	if len(read.Cards) == 0 {
		return Ref{}, ListSet("", words.Entries{})
	}
	next := 0
	for i, card := range packed {
		if next < len(read.Cards) && ifChanged(card.Texts, read.Cards[next].Texts) == nil {
			packed[i].read = next
			next++
		}
	}
	if next < len(read.Cards) { // The list would not give these texts back, so the index holds them all.
		for i := range packed {
			packed[i].read = -1
		}
		return Ref{}, ListSet("", words.Entries{})
	}
	return p.addList(ref, file), read
}
