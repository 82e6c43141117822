// Package players keeps everyone who is remembered by name.
package players

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"

	"parlour/engine/records/stamp"
	"parlour/engine/storage"
)

// Player is someone who is remembered. Times are in Unix milliseconds.
type Player struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Picture string `json:"picture"` // a built-in drawing
	Played  int64  `json:"played"`  // last
	// These say when the name and the picture were given. They are negative for a guess.
	NameChanged    int64 `json:"nameChanged,omitempty"`
	PictureChanged int64 `json:"pictureChanged,omitempty"`
	// Gentle is the player's choice of gentle play, and GentleChanged is when they made it, or 0 if they never have.
	Gentle        bool  `json:"gentle,omitempty"`
	GentleChanged int64 `json:"gentleChanged,omitempty"`
	// Aliases are the IDs that other windows gave the player, when they added the same name at the same time.
	Aliases []string `json:"aliases,omitempty"`
}

// IsValid reports whether a player who has been read back can be used.
func (p Player) IsValid() bool { return p.ID != "" && p.Name != "" }

// HasID reports whether an ID is the player's own, or one of their aliases.
func (p Player) HasID(id string) bool { return p.ID == id || slices.Contains(p.Aliases, id) }

// PlaysGently reports whether the player has gentle play. Until they choose, they follow the device's setting.
func (p Player) PlaysGently(onDevice bool) bool { return p.Gentle || p.GentleChanged == 0 && onDevice }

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

// Players is everyone who is remembered. No two are shown with the same name. It is safe for concurrent use.
type Players struct {
	document *storage.Document[[]Player]
	deleted  *storage.Document[[]deletion]
	files    storage.Files
	queue    *storage.Queue
	changed  func(id string)

	mu         sync.Mutex
	shown      []Player
	shownFrom  []Player // the rows that shown was made from
	lastSynced []Player
}

const playersFile = "players.json"

// playersFormat fills the gaps in a damaged file from the other files, and from the players that remembered returns.
func playersFormat(files storage.Files, remembered func() []Player) storage.Format[[]Player] {
	format := storage.Lines("players", 1, Player.IsValid)
	decode := format.Decode
	format.KeepIfFileDeleted = true
	format.Decode = func(data []byte) ([]Player, error) {
		all, err := decode(data)
		if errors.Is(err, storage.ErrDamaged) {
			all = merged(all, findLost(files, all, remembered(), true))
		}
		return all, err
	}
	return format
}

// New returns the players, which have not been read from their file yet. The changed function is called, off the game
// loop, when a player's stored name, picture, gentle play or aliases have changed.
func New(files storage.Files, queue *storage.Queue, changed func(id string)) *Players {
	p := &Players{files: files, queue: queue, changed: changed}
	format := playersFormat(files, func() []Player { return p.document.Stored() })
	format.Synced = p.announceChanges
	p.document = storage.NewDocument(queue, files, playersFile, format)
	p.deleted = storage.NewDocument(queue, files, deletedFile, deletedFormat())
	return p
}

func (p *Players) announceChanges() {
	p.mu.Lock()
	before, now := p.lastSynced, p.document.Stored()
	p.lastSynced = now
	p.mu.Unlock()

	for _, player := range now {
		old := Player{Name: player.Name, Picture: player.Picture}
		if i := withID(before, player.ID); i >= 0 {
			old = before[i]
		}
		looksDifferent := old.Name != player.Name || old.Picture != player.Picture
		if looksDifferent || old.GentleChanged != player.GentleChanged || len(old.Aliases) != len(player.Aliases) {
			p.changed(player.ID)
		}
	}
}

// Load reads the file, and takes back the players who have gone missing from it. It may block.
func (p *Players) Load() error {
	if err := p.document.Load(); err != nil {
		return err
	}
	err := p.deleted.Load()
	lost := findLost(p.files, p.document.Value(), nil, p.document.IsDeleted())
	// A deletion that a full disk has refused is not in the files yet.
	lost = slices.DeleteFunc(lost, func(player Player) bool { return p.IsDeleted(player.ID) })
	if len(lost) > 0 {
		p.document.Update(func(all []Player) []Player { return merged(all, lost) })
	}
	return err
}

// Reload is Load, in the background.
func (p *Players) Reload() { p.queue.Add(func() { p.queue.Report(p.Load()) }) }

// Read is All for a command. It reads the players as far as they can be read, and changes nothing.
func Read(files storage.Files) (all []Player, problems []error, err error) {
	all, problems, err = readRows(files)
	return toldApart(all), problems, err
}

func readRows(files storage.Files) (all []Player, problems []error, err error) {
	all, problems, err = storage.Read(files, playersFile, playersFormat(files, func() []Player { return nil }))
	if err != nil {
		return nil, problems, err
	}
	return merged(all, findLost(files, all, nil, all == nil)), problems, nil
}

// All is the players under the names that they are shown with. It must not be modified.
func (p *Players) All() []Player {
	rows := p.document.Value()
	p.mu.Lock()
	defer p.mu.Unlock()
	// Every change makes a new slice, so the same slice has the same rows.
	if len(rows) != len(p.shownFrom) || len(rows) > 0 && &rows[0] != &p.shownFrom[0] {
		p.shown = toldApart(rows)
		p.shownFrom = rows
	}
	return p.shown
}

func named(all []Player, name string) int {
	return slices.IndexFunc(all, func(p Player) bool { return strings.EqualFold(p.Name, name) })
}

func withID(all []Player, id string) int {
	return slices.IndexFunc(all, func(p Player) bool { return p.HasID(id) })
}

func playerAt(all []Player, index int) Player {
	if index < 0 {
		return Player{}
	}
	return all[index]
}

// Named is the player who is shown with a name, in any letter case. The ID is "" if there is none.
func (p *Players) Named(name string) Player {
	all := p.All()
	return playerAt(all, named(all, name))
}

// WithID returns the player with an ID or an alias. The ID is "" if there is none.
func (p *Players) WithID(id string) Player {
	all := p.All()
	return playerAt(all, withID(all, id))
}

// Row is WithID for storing: the name has no number that tells it from a namesake's.
func (p *Players) Row(id string) Player {
	rows := p.document.Value()
	return playerAt(rows, withID(rows, id))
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
	now := stamp.Now()
	id := p.Named(name).ID
	if id == "" {
		return p.add(name, now)
	}
	p.document.UpdateLatest(id, func(all []Player) []Player {
		all = slices.Clone(all)
		if i := withID(all, id); i >= 0 {
			all[i].Played = now
		}
		return all
	})
	return p.WithID(id)
}

func (p *Players) add(name string, now int64) Player {
	id := stamp.NewID()
	p.document.Update(func(all []Player) []Player {
		all = slices.Clone(all)
		if withID(all, id) >= 0 {
			return all
		}
		// Another window has added the name first. Our ID is in use by now, so it has to lead to that player.
		if i := named(all, name); i >= 0 {
			all[i].Played = now
			all[i].Aliases = union(all[i].Aliases, []string{id})
			return all
		}
		picture := freePortrait(all)
		return append(all, Player{ID: id, Name: name, Picture: picture, Played: now, NameChanged: now})
	})
	return p.WithID(id)
}

// NextPortrait is the picture that a new player would get.
func (p *Players) NextPortrait() string { return freePortrait(p.All()) }

func freePortrait(all []Player) string {
	for _, portrait := range Portraits {
		if !slices.ContainsFunc(all, func(p Player) bool { return p.Picture == portrait }) {
			return portrait
		}
	}
	return Portraits[len(all)%len(Portraits)]
}

// SetGentle keeps a player's choice of gentle play.
func (p *Players) SetGentle(id string, on bool) {
	now := stamp.Now()
	p.Change(id, func(player Player) Player {
		player.Gentle = on
		player.GentleChanged = max(now, player.GentleChanged+1)
		return player
	})
}

// Change changes a player's name or picture. If another window has given the name away meanwhile, the two are told
// apart like any namesakes.
func (p *Players) Change(id string, change func(Player) Player) {
	now := stamp.Now()
	p.document.Update(func(all []Player) []Player {
		i := withID(all, id)
		if i < 0 {
			return all
		}
		old, changed := all[i], change(all[i])
		if changed.Name != old.Name {
			changed.NameChanged = max(now, old.NameChanged+1)
		}
		if changed.Picture != old.Picture {
			changed.PictureChanged = max(now, old.PictureChanged+1)
		}
		all = slices.Clone(all)
		all[i] = changed
		return all
	})
}
