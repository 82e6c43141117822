// Package players keeps everyone who is remembered by name.
package players

import (
	"cmp"
	"slices"
	"strings"

	"parlour/engine/records/stamp"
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
var Portraits = []string{
	"fox",
	"owl",
	"cat",
	"whale",
	"frog",
	"penguin",
	"turtle",
	"rabbit",
	"lion",
	"elephant",
	"giraffe",
	"hedgehog",
}

// Players is everyone who is remembered. No two have the same name.
type Players struct{ document *storage.Document[[]Player] }

const playersFile = "players.json"

func playersFormat() storage.Format[[]Player] {
	return storage.Lines("players", 1, func(p Player) bool { return p.ID != "" && p.Name != "" })
}

// New returns the players, which have not been read from their file yet.
func New(files storage.Files, queue *storage.Queue) *Players {
	return &Players{storage.NewDocument(queue, files, playersFile, playersFormat())}
}

// Load reads the file, and may block.
func (p *Players) Load() error { return p.document.Load() }

// Reload is Load, in the background.
func (p *Players) Reload() { p.document.Reload() }

// Read reads the players as far as they can be read, and changes nothing.
func Read(files storage.Files) (all []Player, problems []error, err error) {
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

// WithID returns the player with an ID. The ID is "" if there is none.
func (p *Players) WithID(id string) Player {
	for _, player := range p.All() {
		if player.ID == id {
			return player
		}
	}
	return Player{}
}

// ByPlay is the players, the one who played last first.
func (p *Players) ByPlay() []Player {
	return slices.SortedStableFunc(slices.Values(p.All()), func(a, b Player) int {
		return cmp.Compare(b.Played, a.Played)
	})
}

// Latest is the player who played last. The ID is "" if there is none.
func (p *Players) Latest() Player { return append(p.ByPlay(), Player{})[0] }

// Enter notes that someone plays, and adds them if they are not known. The name must not be empty.
func (p *Players) Enter(name string) Player {
	fresh := Player{ID: stamp.NewID(), Name: name, Played: stamp.Now()}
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
	return storage.RemoveRows(p.document, func(p Player) bool { return p.ID == id })
}
