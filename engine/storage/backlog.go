package storage

import (
	"encoding/json"
	"slices"
	"time"

	"parlour/engine/formats/problem"
	"parlour/engine/rules/scores"
)

// After a failed write, the wait doubles from the first of these to the last.
const firstRetry, lastRetry = time.Second, 8 * time.Second

// Backlog is what a Keeper has yet to write.
type Backlog struct {
	Saves     []Save // one a game
	Discarded []Save
	Scores    []scores.Score
	Deleted   []string
	Reload    bool
}

func (b *Backlog) put(save Save) {
	b.Saves = append(slices.DeleteFunc(slices.Clone(b.Saves), func(old Save) bool { return old.Game == save.Game }), save)
}

// then is b followed by a later backlog.
func (b Backlog) then(later Backlog) Backlog {
	for _, save := range later.Saves {
		b.put(save)
	}
	return Backlog{b.Saves, slices.Concat(b.Discarded, later.Discarded), slices.Concat(b.Scores, later.Scores),
		slices.Concat(b.Deleted, later.Deleted), b.Reload || later.Reload}
}

func (b Backlog) apply(table scores.HighScores) scores.HighScores {
	for _, score := range b.Scores {
		table = table.With(score)
	}
	return table.Without(b.Deleted...)
}

// Flush waits, but no longer than patience, for what is unwritten to be tried.
func (k *Keeper) Flush(patience time.Duration) {
	done, late := make(chan struct{}), time.After(patience)
	select {
	case k.work <- done:
		select {
		case <-done:
		case <-late:
		}
	case <-late:
	}
}

func (k *Keeper) write() {
	var retry <-chan time.Time
	wait := firstRetry
	for {
		done := make(chan struct{})
		select {
		case done = <-k.work:
		case <-retry:
		}
		if k.writeBacklog() {
			retry, wait = nil, firstRetry
		} else {
			retry, wait = time.After(wait), min(2*wait, lastRetry)
		}
		close(done)
	}
}

func (k *Keeper) writeBacklog() (ok bool) {
	k.mu.Lock()
	r := round{files: k.files, Backlog: k.backlog}
	k.backlog = Backlog{}
	k.mu.Unlock()

	r.run()

	k.mu.Lock()
	defer k.mu.Unlock()
	if r.failure != nil {
		r.Reload = false
		k.backlog = r.then(k.backlog)
	}
	if r.stored != nil {
		k.table, k.news = k.backlog.apply(*r.stored), true
	}
	k.tell(r.problems...)
	// One message for a spell of failures, whichever files they hit.
	const failing = "failing"
	if r.failure != nil && !k.told[failing] {
		k.problems = append(k.problems, r.failure)
	}
	if r.failure != nil || len(r.Saves)+len(r.Scores) > 0 {
		k.told[failing] = r.failure != nil
	}
	if k.news || len(k.problems) > 0 {
		k.wake()
	}
	return r.failure == nil
}

// round is one attempt at writing a backlog. Every step can be done twice, and
// a kill between any two loses no score.
type round struct {
	Backlog
	files    Files
	stored   *scores.HighScores
	problems []error
	failure  error
}

func (r *round) run() {
	if r.Reload {
		r.reload()
	}
	for _, save := range r.Discarded {
		name := savesDir + "/" + save.Game + ".json"
		data, _ := json.Marshal(save) // It was read from JSON.
		_, err := SetAside(r.files, name, data)
		r.check(name, err)
	}
	var finished []string
	for _, save := range r.Saves {
		if name, ok := r.writeSave(save); ok && save.Finished {
			finished = append(finished, name)
		}
	}
	if len(r.Scores)+len(r.Deleted) == 0 || r.writeScores() {
		for _, name := range finished {
			r.check(name, r.files.Remove(name))
		}
	}
}

func (r *round) reload() {
	all, read, err := readScores(r.files)
	r.problems = append(append(r.problems, read.problems...), err)
	if err == nil {
		table := scores.Rank(all)
		r.stored = &table
	}
	if read.damaged != nil {
		r.writeScores()
	}
}

func (r *round) writeSave(save Save) (name string, ok bool) {
	old, read, err := readSave(r.files, save.Game)
	if err == nil && read.damaged != nil {
		_, err = SetAside(r.files, read.name, read.damaged)
	}
	if !r.check(read.name, err) {
		return read.name, false
	}
	// The game that is replaced may be another program's. Its points go first.
	if old.ID != save.ID && old.Earned != nil {
		if !slices.Contains(r.Scores, *old.Earned) {
			r.Scores = append(slices.Clip(r.Scores), *old.Earned)
		}
		if !r.writeScores() {
			return read.name, false
		}
	}
	return read.name, r.check(read.name, writeSave(r.files, read.name, save))
}

func (r *round) writeScores() (ok bool) {
	table, err := updateScores(r.files, scoresFile, r.apply)
	if err == nil {
		r.stored = &table
	}
	return r.check(scoresFile, err)
}

func (r *round) check(name string, err error) (ok bool) {
	if err != nil && r.failure == nil {
		r.failure = problem.New(r.files.Path(name), "store.retrying", err)
	}
	return err == nil
}
