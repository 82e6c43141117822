package records

import (
	"cmp"
	"slices"
	"strings"

	"parlour/engine/formats/share"
	"parlour/engine/storage"
)

// Player is someone who is remembered.
type Player struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Picture string `json:"picture"` // a built-in drawing
	Played  int64  `json:"played"`  // last, in Unix milliseconds
}

// Portraits are the drawings that players get until they choose one.
var Portraits = []string{"fox", "owl", "cat", "whale", "frog", "penguin", "turtle", "rabbit", "lion", "elephant", "giraffe", "hedgehog"}

// Players is everyone who is remembered. No two have the same name.
type Players struct{ document *storage.Document[[]Player] }

const playersFile = "players.json"

func playersFormat() storage.Format[[]Player] {
	return storage.Lines("players", 1, func(p Player) bool { return p.ID != "" && p.Name != "" })
}

// ReadPlayers reads the players as far as they can be read, and changes nothing.
func ReadPlayers(files storage.Files) (all []Player, problems []error, err error) {
	return storage.Read(files, playersFile, playersFormat())
}

// All is the players, the oldest first. It must not be modified.
func (p *Players) All() []Player { return p.document.Value() }

func named(all []Player, name string) int {
	return slices.IndexFunc(all, func(p Player) bool { return strings.EqualFold(p.Name, name) })
}

// Named is the player with a name, in any letter case. The ID is "" if there is none.
func (p *Players) Named(name string) Player {
	all := p.All()
	if i := named(all, name); i >= 0 {
		return all[i]
	}
	return Player{}
}

// ByPlay is the players, the one who played last first.
func (p *Players) ByPlay() []Player {
	return slices.SortedStableFunc(slices.Values(p.All()), func(a, b Player) int { return cmp.Compare(b.Played, a.Played) })
}

// Latest is the player who played last. The ID is "" if there is none.
func (p *Players) Latest() Player { return append(p.ByPlay(), Player{})[0] }

// Enter notes that someone plays, and adds them if they are not known. The name must not be empty.
func (p *Players) Enter(name string) Player {
	fresh := Player{ID: NewID(), Name: name, Played: now()}
	p.document.UpdateLatest(strings.ToLower(name)+"/"+cmp.Or(p.Named(name).ID, "new"), func(all []Player) []Player {
		all = slices.Clone(all)
		if i := named(all, name); i >= 0 {
			all[i].Played = fresh.Played
			return all
		}
		added := fresh
		added.Picture = freePortrait(all)
		return append(all, added)
	})
	return p.Named(name)
}

func freePortrait(all []Player) string {
	for _, portrait := range Portraits {
		if !slices.ContainsFunc(all, func(p Player) bool { return p.Picture == portrait }) {
			return portrait
		}
	}
	return Portraits[len(all)%len(Portraits)]
}

// Change changes a player, unless that would give them another's name.
func (p *Players) Change(id string, change func(Player) Player) {
	p.document.Update(func(all []Player) []Player {
		i := slices.IndexFunc(all, func(p Player) bool { return p.ID == id })
		if i < 0 {
			return all
		}
		changed := change(all[i])
		if other := named(all, changed.Name); other < 0 || other == i {
			all = slices.Clone(all)
			all[i] = changed
		}
		return all
	})
}

// Delete removes a player, and returns what brings them back. Records.ForgetPlayer removes the rest.
func (p *Players) Delete(id string) (undo func()) {
	return removeRows(p.document, func(p Player) bool { return p.ID == id })
}

func removeRows[T any](document *storage.Document[[]T], isGone func(T) bool) (undo func()) {
	removed := slices.DeleteFunc(slices.Clone(document.Value()), func(row T) bool { return !isGone(row) })
	without := func(all []T) []T { return slices.DeleteFunc(slices.Clone(all), isGone) }
	document.Update(without)
	return func() { document.Update(func(all []T) []T { return append(without(all), removed...) }) }
}

// ForgetPlayer removes a player with all their data, and returns what brings it back. It needs LoadResults first.
func (r *Records) ForgetPlayer(id string) (undo func()) {
	progress := r.Progress(id).Value()
	r.ForgetProgress(id)
	undos := []func(){
		func() { r.Progress(id).Update(func(Progress) Progress { return progress }) },
		r.Sent.Delete(func(result share.Result) bool { return result.Pupil == id }),
		r.Players.Delete(id),
		removeRows(r.Tallies.document, func(tally Tally) bool { return tally.has(id) }),
	}
	for _, game := range r.games { // before the scores, which a save would record again
		undos = append(undos, r.saves[game].forget(id))
	}
	undos = append(undos, removeRows(r.Scores.document, func(score Score) bool { return score.Player == id }))
	return func() {
		for _, undo := range undos {
			undo()
		}
	}
}
