//go:build !js

package scenes_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/records/library"
	"parlour/engine/records/players"
	"parlour/engine/records/progress"
	"parlour/engine/records/saves"
	"parlour/engine/records/scores"
	"parlour/engine/records/tallies"
	"parlour/engine/storage"
	"parlour/scenes"
)

// This file is the household's oracle. A store is read as a set of facts, and each action claims what its user was
// shown. After each action the claims must hold, unless the sign "unsaved" is up, and no other fact may come or go.

// fact is one thing that a store holds.
type fact struct {
	kind string
	id   string // of the set, player, game, class, pupil or homework
	of   string // the IDs of all that it is deleted with, or a set's identity
	text string
}

type facts map[fact]bool

func (f fact) isAbout(id string) bool { return f.id == id || strings.Contains(f.of, id) }

func (f fact) isOfASet() bool { return f.kind == "word" || f.kind == "set" }

// portable is a fact as it is on any device. A set's versions have IDs of their own.
func (f fact) portable() fact {
	if f.isOfASet() {
		f.id = ""
	}
	return f
}

func setFact(item library.Item, name string) fact { return fact{"set", item.ID, item.Identity(), name} }

func wordFact(item library.Item, word string) fact {
	return fact{"word", item.ID, item.Identity(), word}
}

func playerFact(id, name string) fact { return fact{"player", id, "", name} }

func gameFact(save saves.Save) fact { return fact{"game", save.ID, save.Player, fmt.Sprint(save.Time)} }

func scoreFact(id, player string, value int) fact {
	return fact{"score", id, player, fmt.Sprint(value)}
}

func winFact(id string, players []string) fact {
	return fact{"win", id, strings.Join(slices.Sorted(slices.Values(players)), " "), ""}
}

func answersFact(player string, count int) fact {
	return fact{"answers", "answers of " + player, player, fmt.Sprint(count)}
}

func countAnswers(all progress.Progress) (count int) {
	for _, set := range all {
		for _, card := range set.Cards {
			count += card.Right + card.Wrong
		}
	}
	return count
}

// readOnly keeps a census from completing what a kill has cut short. That is the programs' job.
type readOnly struct{ storage.Files }

func (readOnly) Update(name string, change func([]byte) ([]byte, error)) error {
	return new(storage.Volatile).Update(name, change)
}

func (readOnly) Remove(string) error { return nil }

// census reads the facts of a store.
type census struct {
	t     testing.TB
	files storage.Files
	queue *storage.Queue
	facts facts
	seen  map[string]bool
}

// factsIn reads a store afresh. It fails if something is damaged, or exists twice.
func factsIn(t testing.TB, files storage.Files) facts {
	c := census{t, readOnly{files}, storage.NewQueue(func(...error) {}), facts{}, map[string]bool{}}
	c.readSets()
	c.readPlayers()
	c.readGames()
	c.readTallies()
	c.readClasses()
	return c.facts
}

func (c census) once(what ...string) {
	key := strings.Join(what, " ")
	if c.seen[key] {
		c.t.Fatalf("there are two of: %s", key)
	}
	c.seen[key] = true
}

func (c census) wantWhole(problems ...error) {
	if err := errors.Join(problems...); err != nil {
		c.t.Fatal(err)
	}
}

func (c census) readSets() {
	sets := library.New(c.files, c.queue)
	c.wantWhole(sets.Refresh()...)
	identities := map[string]string{} // by name
	for _, item := range sets.Items() {
		set, err := sets.Read(item.ID)
		c.wantWhole(err)
		c.facts[setFact(item, set.Name)] = true
		for _, card := range set.Cards {
			word := card.Text(cards.WordSide)
			c.once("the word", word, "in", item.ID)
			c.once("the card", fmt.Sprint(card.ID), "in", item.ID)
			c.facts[wordFact(item, word)] = true
		}
		if identities[set.Name] != item.Identity() { // Versions of one set are checked when they are restored.
			c.once("the set", set.Name)
		}
		identities[set.Name] = item.Identity()
	}
}

func (c census) readPlayers() {
	all, problems, err := players.Read(c.files)
	c.wantWhole(append(problems, err)...)
	for _, player := range all {
		c.once("the player", player.ID)
		c.once("the name", firstName(player.Name))
		c.facts[playerFact(player.ID, player.Name)] = true
	}
	for _, id := range players.IDsWithProgress(c.files) {
		all, problems, err := progress.Read(c.files, id)
		c.wantWhole(append(problems, err)...)
		if count := countAnswers(all); count > 0 {
			c.facts[answersFact(id, count)] = true
		}
	}
}

// firstName leaves out the number that a namesake is shown with.
func firstName(name string) string { return strings.Fields(name)[0] }

func (c census) readGames() {
	names := game.Names(scenes.Games)
	all, problems, err := saves.ReadScores(c.files, names)
	c.wantWhole(append(problems, err)...)
	for _, score := range all {
		c.once("the score", score.ID)
		c.facts[scoreFact(score.ID, score.Player, score.Value)] = true
	}
	for _, name := range names {
		stored := saves.New(c.files, c.queue, name, scores.New(c.files, c.queue, func() {}))
		c.wantWhole(stored.Load())
		for _, save := range stored.Unfinished() {
			c.once("the game", save.ID)
			c.facts[gameFact(save)] = true
		}
	}
}

func (c census) readTallies() {
	stored := tallies.New(c.files, c.queue)
	stored.Reload()
	c.queue.Wait(time.Minute)
	for _, tally := range stored.All() {
		seats, counted := slices.Sorted(maps.Keys(tally.Wins)), map[string]int{}
		c.once("the tally of", tally.Game, fmt.Sprint(seats))
		for id, winner := range tally.Winners {
			c.once("the win", id)
			c.facts[winFact(id, seats)] = true
			counted[winner]++
		}
		for _, seat := range seats {
			if tally.Wins[seat] != counted[seat] {
				c.t.Fatalf("the wins do not add up: %+v", tally)
			}
		}
	}
}

// claim is something that a user has been shown.
type claim struct {
	user    *user
	subject string // an ID
	fact    fact   // the zero value stands for all that is about the subject
	state   factState
	saving  savingState
}

type factState int

const (
	absent factState = iota
	present
	unknown
)

type savingState int

const (
	unsaved savingState = iota
	saved
	cutShort // by a kill, or by quitting with the sign up
)

func (c claim) isSweeping() bool { return c.fact == fact{} }

func (c claim) covers(f fact) bool { return c.fact == f || c.isSweeping() && f.isAbout(c.subject) }

func (u *user) claim(subject string, f fact, state factState) {
	u.device.claims = append(u.device.claims, claim{user: u, subject: subject, fact: f, state: state})
}

// gains claims that a fact is kept.
func (u *user) gains(f fact) { u.claim(f.id, f, present) }

// loses claims that a fact is gone.
func (u *user) loses(f fact) {
	if u.isRivalled(f) { // Of two edits of one text, the one that is written last stays.
		u.mayChange(f.id)
	}
	u.claim(f.id, f, absent)
	u.house.replaced[f.portable()] = true
}

// deletes claims that all about an ID is gone.
func (u *user) deletes(id string) { u.claim(id, fact{}, absent) }

// mayChange lets all about an ID come or go. Every fact is about the empty ID.
func (u *user) mayChange(id string) { u.claim(id, fact{}, unknown) }

// settleClaims decides the fate of what the user has done and is not yet saved.
func (u *user) settleClaims(saving savingState) {
	for i, c := range u.device.claims {
		if c.user == u && c.saving == unsaved {
			u.device.claims[i].saving = saving
		}
	}
}

// check compares the store with the claims.
func (d *device) check() {
	d.t.Helper()
	for _, u := range d.users {
		if !u.has("unsaved") {
			u.settleClaims(saved)
		}
	}
	now := factsIn(d.t, d.disk)
	d.compare(now, "the store")
	d.stored = now
	if !slices.ContainsFunc(d.claims, func(c claim) bool { return c.saving == unsaved }) {
		d.claims = nil
	}
}

func (d *device) compare(now facts, place string) {
	all := maps.Clone(now)
	maps.Copy(all, d.stored)
	for _, c := range d.claims {
		all[c.fact] = true
	}
	for f := range all {
		switch want := d.expected(f); {
		case f == fact{}:
		case want == present && !now[f]:
			d.t.Errorf("lost: %+v", f)
		case want == absent && now[f]:
			d.t.Errorf("stored, but should not be: %+v", f)
		}
	}
	if d.t.Failed() {
		d.t.Fatalf("%s has %v", place, slices.Collect(maps.Keys(now)))
	}
}

// expected tells whether a fact has to be in the store.
func (d *device) expected(f fact) factState {
	want := absent
	if d.stored[f] {
		want = present
	}
	for _, c := range d.claims {
		if !c.covers(f) {
			continue
		}
		if c.saving == saved {
			want = c.state
		} else if c.state != want {
			want = unknown
		}
	}
	if d.isContested(f) {
		return unknown
	}
	return want
}

// isContested reports whether two windows have changed a fact while one of them could not write. Then either may win.
func (d *device) isContested(f fact) bool {
	return slices.ContainsFunc(d.claims, func(a claim) bool {
		return a.covers(f) && slices.ContainsFunc(d.claims, func(b claim) bool {
			return a.user != b.user && (b.covers(f) || a.isSweeping() && f.isAbout(b.subject))
		})
	})
}

// isRivalled reports whether another window has changed a fact, and not yet been able to write that.
func (u *user) isRivalled(f fact) bool {
	return slices.ContainsFunc(u.device.claims, func(c claim) bool {
		return c.user != u && c.saving == unsaved && c.covers(f)
	})
}

// checkBackup fails unless a backup holds what the store would, had all the user's work been saved.
func (u *user) checkBackup(holds facts) {
	d := u.device
	claims := slices.Clone(d.claims)
	u.settleClaims(saved)
	d.compare(holds, "the backup")
	d.claims = claims
}

// noteEdit keeps track of which sets may rightly come to have two versions.
func (u *user) noteEdit(identity string) {
	editor, isKnown := u.house.editors[identity]
	if isKnown && (editor == nil || editor.device != u.device) || u.has("unsaved") {
		u.house.editors[identity] = nil
	} else {
		u.house.editors[identity] = u
	}
}

// checkRestore fails unless a store has all that it had and all that the backup holds, and nothing else.
func (h *household) checkRestore(before, backup, after facts) {
	both, kept, keptIDs, versions := facts{}, facts{}, facts{}, map[string]int{}
	for f := range after {
		kept[f.portable()] = true
		keptIDs[fact{kind: f.kind, id: f.id}] = true
		if f.kind == "set" {
			versions[f.of]++
		}
	}
	for _, source := range []facts{before, backup} {
		for f := range source {
			both[f.portable()] = true
			switch {
			case f.isOfASet() && (kept[f.portable()] || h.replaced[f.portable()]):
			case !f.isOfASet() && keptIDs[fact{kind: f.kind, id: f.id}]: // Of two names or positions, one stays.
			case f.kind == "game" && h.ended[f.id]:
			case f.kind == "answers" && !keptIDs[fact{kind: "player", id: f.of}]: // Their player has been deleted.
			default:
				h.t.Errorf("lost in the restore: %+v", f)
			}
		}
	}
	for f := range after {
		if !both[f.portable()] && f.kind != "answers" { // Progress is merged card by card.
			h.t.Errorf("made up in the restore: %+v", f)
		}
	}
	for identity, count := range versions {
		if count > 1 && h.editors[identity] != nil {
			h.t.Errorf("%d versions of %s, which was edited in one place", count, identity)
		}
	}
}
