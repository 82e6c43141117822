package formats

import (
	"path"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/listing"
)

// This file makes cards of the recordings that belong to no picture.

// IsEffect reports whether the sound is named as one of the game's own.
func (s FoundSound) IsEffect() bool {
	name := path.Base(s.File)
	return strings.EqualFold(name, yesFile) || strings.EqualFold(name, noFile)
}

// title is what the sound's card is called.
func (s FoundSound) title() string {
	stem := listing.DisplayName(listing.Stem(path.Base(s.File)))
	return strings.Join(strings.Fields(strings.ReplaceAll(stem, "_", " ")), " ")
}

func (s FoundSound) asRecording() *cards.File {
	return &cards.File{FS: s.FS, Path: s.File, Name: s.File, Key: s.File}
}

// Songs returns the sounds that are neither effects nor the recordings of pictures.
func (f Found) Songs() (songs []FoundSound) {
	for _, sound := range f.Sounds {
		if !sound.IsEffect() {
			songs = append(songs, sound)
		}
	}
	return songs
}

// songbook holds the songs that no card has yet.
type songbook []FoundSound

// giveTo gives each word of a list the song that lies beside the list and has the word's name.
func (b *songbook) giveTo(set cards.Set, list Ref) {
	beside := map[string]int{}
	for at, song := range *b {
		if path.Dir(song.File) == path.Dir(list.Path) {
			beside[listing.Fold(song.title())] = at
		}
	}
	if len(beside) == 0 {
		return
	}
	isGiven := map[int]bool{}
	for i, card := range set.Cards {
		if at, found := beside[listing.Fold(card.Text(set.RecordedSide()))]; found && card.Recording == nil {
			set.Cards[i].Recording = (*b)[at].asRecording()
			isGiven[at] = true
		}
	}
	var left songbook
	for at, song := range *b {
		if !isGiven[at] {
			left = append(left, song)
		}
	}
	*b = left
}

// sets returns a set for each folder that has songs, with a card for each.
func (b songbook) sets() (sets []cards.Set) {
	places := map[string]int{}
	for _, song := range b {
		dir := path.Dir(song.File)
		if _, found := places[dir]; !found {
			places[dir] = len(sets)
			name := ""
			if dir != "." {
				name = listing.DisplayName(path.Base(dir))
			}
			sets = append(sets, cards.Set{Name: name, Columns: make([]cards.Column, 2)})
		}
		set := &sets[places[dir]]
		set.Cards = append(set.Cards, cards.Card{
			ID:        deckID(song.File),
			Texts:     []string{song.title()},
			Recording: song.asRecording(),
		})
	}
	return sets
}
