// Package stickers keeps the pictures that players earn by finishing games.
package stickers

import (
	"cmp"
	"slices"
	"time"

	"parlour/engine/records/players"
	"parlour/engine/records/progress"
	"parlour/engine/storage"
)

// MostInADay is how many stickers a player can earn in one day.
const MostInADay = 3

// Sticker is one picture in a player's album.
type Sticker struct {
	Player  string       `json:"player"`
	Picture string       `json:"picture"` // a built-in drawing or an emoji
	Game    string       `json:"game"`    // the ID of the game that earned it
	Day     progress.Day `json:"day"`
	Time    int64        `json:"time"` // in Unix milliseconds
}

func (s Sticker) isValid() bool { return s.Player != "" && s.Picture != "" && s.Game != "" }

const stickersFile = "stickers.json"

func stickersFormat() storage.Format[[]Sticker] { return storage.Lines("stickers", 1, Sticker.isValid) }

// Stickers stores every player's album.
type Stickers struct{ document *storage.Document[[]Sticker] }

// New returns the stickers, which have not been read from their file yet.
func New(files storage.Files, queue *storage.Queue) *Stickers {
	return &Stickers{storage.NewDocument(queue, files, stickersFile, stickersFormat())}
}

// Load reads the file. It may block.
func (s *Stickers) Load() error { return s.document.Load() }

// Reload is Load, in the background.
func (s *Stickers) Reload() { s.document.Reload() }

// Album returns a player's stickers, the newest first.
func (s *Stickers) Album(player players.Player) []Sticker {
	var album []Sticker
	seen := map[string]bool{} // A player with an alias may have earned a picture under each ID.
	for _, sticker := range s.document.Value() {
		if player.HasID(sticker.Player) && !seen[sticker.Picture] {
			seen[sticker.Picture] = true
			album = append(album, sticker)
		}
	}
	slices.Reverse(album)
	return album
}

// EarnedIn returns the picture that a player has earned in the game with an ID, or "".
func (s *Stickers) EarnedIn(player players.Player, gameID string) string {
	for _, sticker := range s.document.Value() {
		if sticker.Game == gameID && player.HasID(sticker.Player) {
			return sticker.Picture
		}
	}
	return ""
}

// Award gives a player a sticker for the game with an ID, unless they have one for it, or have had the day's share.
// The picture is from the first of the groups that still has one that the player lacks.
func (s *Stickers) Award(player players.Player, gameID string, now time.Time, groups [][]string) {
	earned := Sticker{Player: player.ID, Game: gameID, Day: progress.DayOf(now), Time: now.UnixMilli()}
	// All is decided from what is stored, since another window may have given stickers meanwhile.
	s.document.Update(func(all []Sticker) []Sticker {
		owned := map[string]bool{}
		today := 0
		for _, sticker := range all {
			if !player.HasID(sticker.Player) {
				continue
			}
			if sticker.Game == gameID {
				return all
			}
			if sticker.Day == earned.Day {
				today++
			}
			owned[sticker.Picture] = true
		}
		sticker := earned
		sticker.Picture = pick(groups, owned, player.Name)
		if today >= MostInADay || sticker.Picture == "" {
			return all
		}
		return append(slices.Clone(all), sticker)
	})
}

// pick returns a picture that is not owned, or "". The name and the album decide which. So two windows pick
// alike, and no number is drawn from the generator that deals the games.
func pick(groups [][]string, owned map[string]bool, name string) string {
	const multiplier = 2654435761 // It scatters neighbouring numbers widely.
	mixed := uint32(len(owned)+1) * multiplier
	for _, letter := range name {
		mixed = (mixed ^ mixed>>15 ^ uint32(letter)) * multiplier
	}
	for _, group := range groups {
		left := slices.DeleteFunc(slices.Clone(group), func(picture string) bool { return owned[picture] })
		if len(left) > 0 {
			return left[int(mixed>>8)%len(left)]
		}
	}
	return ""
}

// Forget removes the stickers under a player's ID, and returns what brings them back. Call Load first.
func (s *Stickers) Forget(playerID string) (undo func()) {
	isTheirs := func(sticker Sticker) bool { return sticker.Player == playerID }
	removed := slices.DeleteFunc(slices.Clone(s.document.Value()), func(sticker Sticker) bool {
		return !isTheirs(sticker)
	})
	s.document.Update(func(all []Sticker) []Sticker { return slices.DeleteFunc(slices.Clone(all), isTheirs) })
	return func() { s.add(removed) }
}

// Merge takes in the stickers of another data directory, and returns how many were new. It blocks.
func (s *Stickers) Merge(from storage.Files) (changed int, problems []error) {
	theirs, problems, err := storage.Read(from, stickersFile, stickersFormat())
	if err != nil {
		return 0, append(problems, err)
	}
	if len(theirs) == 0 {
		return 0, problems
	}
	if err := s.Load(); err != nil {
		return 0, append(problems, err)
	}
	ours := merged(s.document.Value(), nil)
	s.add(theirs)
	return len(merged(ours, theirs)) - len(ours), problems
}

func (s *Stickers) add(more []Sticker) {
	s.document.Update(func(all []Sticker) []Sticker { return merged(all, more) })
}

// merged has each of a player's pictures once, as it was first earned. The order of merging does not matter.
func merged(ours, theirs []Sticker) []Sticker {
	all := append(slices.Clone(ours), theirs...)
	slices.SortFunc(all, func(a, b Sticker) int {
		return cmp.Or(
			cmp.Compare(a.Time, b.Time),
			cmp.Compare(a.Player, b.Player),
			cmp.Compare(a.Picture, b.Picture),
			cmp.Compare(a.Game, b.Game),
		)
	})
	var kept []Sticker
	seen := map[string]bool{}
	for _, sticker := range all {
		key := sticker.Player + " " + sticker.Picture
		if !seen[key] {
			seen[key] = true
			kept = append(kept, sticker)
		}
	}
	return kept
}
