package players

import (
	"bytes"
	"hash/crc32"
	"maps"
	"net/url"
	"slices"
	"strings"

	"parlour/engine/storage"
)

// This file finds players again by the progress and the scores that they have left.

// ProgressFolder has a file for each player who has practised.
const ProgressFolder = "progress"

// ProgressFile is the name of a player's progress. The file begins with a copy of their row, as its "player".
func ProgressFile(id string) string { return ProgressFolder + "/" + url.QueryEscape(id) + ".json" }

// standInName is for a player whose name is in no file. It reads the same in every language.
const standInName = "?"

// These stand for the time of a name or a picture that was guessed, so that any better source wins a merge.
const (
	fromScore = -1
	madeUp    = -2
)

// findLost returns the players who are neither known nor deleted, but have progress or are among the remembered.
// If the players' file has been harmed, those who have only scores are looked for too.
func findLost(files storage.Files, known, remembered []Player, isHarmed bool) []Player {
	isKnown := func(player Player) bool { return withID(known, player.ID) >= 0 }
	var withProgress []Player
	for _, id := range IDsWithProgress(files) {
		if withID(known, id) < 0 {
			withProgress = append(withProgress, ownerOfProgress(files, id))
		}
	}
	lost := withoutDeleted(files, merged(remembered, withProgress))
	if isHarmed || len(lost) > 0 {
		lost = withoutDeleted(files, merged(lost, ownersOfScores(files)))
	}
	return slices.DeleteFunc(lost, isKnown)
}

func withoutDeleted(files storage.Files, found []Player) []Player {
	if len(found) == 0 {
		return nil
	}
	deleted, _, err := storage.Read(files, deletedFile, deletedFormat())
	if err != nil { // Any of them may have been deleted, so they wait until the file can be read.
		return nil
	}
	return slices.DeleteFunc(found, func(player Player) bool { return slices.Contains(deleted, deletion{player.ID}) })
}

// IDsWithProgress lists the players who have a progress file. It may block.
func IDsWithProgress(files storage.Files) (ids []string) {
	names, _ := files.List(ProgressFolder) // Reading any player's progress reports the same error.
	for _, name := range names {
		escaped, isJSON := strings.CutSuffix(name, ".json")
		id, err := url.QueryUnescape(escaped)
		// A side file has a dot in its name, and a copy that a file manager has made has a space.
		if isJSON && err == nil && id != "" && !strings.ContainsAny(escaped, ". ") {
			ids = append(ids, id)
		}
	}
	return ids
}

func ownerOfProgress(files storage.Files, id string) Player {
	var owner Player
	data, _ := files.Read(ProgressFile(id)) // The file's own reader reports what is wrong with it.
	if storage.ReadMember(data, "player", &owner) && owner.IsValid() && owner.HasID(id) {
		return owner
	}
	return standIn(id)
}

func standIn(id string) Player {
	picture := Portraits[crc32.ChecksumIEEE([]byte(id))%uint32(len(Portraits))]
	return Player{ID: id, Name: standInName, Picture: picture, NameChanged: madeUp, PictureChanged: madeUp}
}

// scoreOwner is what a score says about its player.
type scoreOwner struct {
	Player, Name, Picture string
	Time                  int64
}

// ownersOfScores describes each player as their latest score does.
func ownersOfScores(files storage.Files) []Player {
	data, _ := files.Read("scores.json")           // The file's own reader reports what is wrong with it.
	if !bytes.Contains(data, []byte(`"player"`)) { // A kiosk has many scores and no players, and need not parse them.
		return nil
	}
	latest := map[string]Player{}
	for _, score := range storage.Salvage(data, func(s scoreOwner) bool { return s.Player != "" && s.Name != "" }) {
		if score.Time < latest[score.Player].Played {
			continue
		}
		owner := standIn(score.Player)
		owner.Played = score.Time
		owner.Name = score.Name
		owner.NameChanged = fromScore
		if score.Picture != "" {
			owner.Picture = score.Picture
			owner.PictureChanged = fromScore
		}
		latest[owner.ID] = owner
	}
	return slices.Collect(maps.Values(latest))
}
