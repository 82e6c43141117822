package storage

import (
	"encoding/json"
	"slices"
	"sync"
	"time"

	"parlour/engine/rules/scores"
)

// Keeper holds the scores and the games in progress. Its methods answer at
// once, from memory. A goroutine writes behind them, and tries again if it fails.
type Keeper struct {
	files Files
	wake  func()
	work  chan chan struct{} // asks for a round of writing, and is closed after it

	mu       sync.Mutex
	table    scores.HighScores
	saves    map[string]Save
	backlog  Backlog
	news     bool
	problems []error
	told     map[string]bool
}

// Open reads the saved games now, and the scores in the background. It calls
// wake, from any goroutine, when there is News.
func Open(files Files, wake func()) *Keeper {
	k := &Keeper{files: files, wake: wake, work: make(chan chan struct{}, 2), saves: map[string]Save{}, told: map[string]bool{}}
	k.backlog.Reload = true
	for _, game := range savedGames(files) {
		save, r, err := readSave(files, game)
		k.tell(append(r.problems, err)...)
		if save.Finished {
			k.finish(save)
		} else if save.ID != "" {
			k.saves[game] = save
		}
	}
	go k.write()
	k.change(func() {})
	return k
}

// Scores is the high scores.
func (k *Keeper) Scores() scores.HighScores {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.table
}

// Reload looks for scores that another program has added.
func (k *Keeper) Reload() { k.change(func() { k.backlog.Reload = true }) }

// Delete removes scores.
func (k *Keeper) Delete(ids ...string) {
	k.change(func() {
		k.table = k.table.Without(ids...)
		k.backlog.Deleted = append(k.backlog.Deleted, ids...)
	})
}

// Unfinished is the games in progress, the latest first.
func (k *Keeper) Unfinished() []Save {
	k.mu.Lock()
	defer k.mu.Unlock()
	var saves []Save
	for _, save := range k.saves {
		saves = append(saves, save)
	}
	slices.SortFunc(saves, func(a, b Save) int { return int(b.Time - a.Time) })
	return saves
}

// Resume fills state from a game's save, and returns its ID; or "" if there is
// none, or it does not fit.
func (k *Keeper) Resume(game string, state any) (id string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if save := k.saves[game]; json.Unmarshal(save.State, state) == nil {
		return save.ID
	}
	return ""
}

// Keep saves a game's position. An earlier game of its kind is given up.
func (k *Keeper) Keep(game, id string, state any, earned *scores.Score) {
	encoded, _ := json.Marshal(state) // The games' states are plain values.
	k.change(func() {
		if old, ok := k.saves[game]; ok && old.ID != id {
			k.finish(old)
		}
		save := k.stamp(Save{Game: game, ID: id, Earned: earned, State: encoded})
		k.saves[game] = save
		k.backlog.put(save)
	})
}

// Finish ends a game, and records its score if it has one.
func (k *Keeper) Finish(game, id string, score *scores.Score) {
	k.change(func() { k.finish(k.stamp(Save{Game: game, ID: id, Earned: score})) })
}

// GiveUp ends a game in progress, and records the points that it had earned.
func (k *Keeper) GiveUp(game string) {
	k.change(func() {
		if save, ok := k.saves[game]; ok {
			k.finish(save)
		}
	})
}

// Discard gives up a save that cannot be resumed. A copy of it is kept.
func (k *Keeper) Discard(game string) {
	k.change(func() {
		if save, ok := k.saves[game]; ok {
			k.backlog.Discarded = append(k.backlog.Discarded, save)
			k.finish(save)
		}
	})
}

// stamp dates a save after all others, whatever the clock has done meanwhile.
func (k *Keeper) stamp(save Save) Save {
	save.Time = time.Now().UnixMilli()
	if save.Earned != nil {
		earned := *save.Earned
		earned.ID, earned.Time = save.ID, save.Time
		save.Earned = &earned
	}
	for _, other := range k.saves {
		save.Time = max(save.Time, other.Time+1)
	}
	return save
}

func (k *Keeper) finish(save Save) {
	delete(k.saves, save.Game)
	save.Finished, save.State = true, nil
	k.backlog.put(save)
	if save.Earned != nil {
		k.table = k.table.With(*save.Earned)
		k.backlog.Scores = append(k.backlog.Scores, *save.Earned)
	}
}

func (k *Keeper) change(change func()) {
	k.mu.Lock()
	defer k.mu.Unlock()
	change()
	if len(k.work) == 0 {
		select {
		case k.work <- make(chan struct{}):
		default:
		}
	}
}

// News reports whether the scores have changed in the background since it was
// last asked, and what has gone wrong. Each problem is told once.
func (k *Keeper) News() (changed bool, problems []error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	changed, problems = k.news, k.problems
	k.news, k.problems = false, nil
	return changed, problems
}

func (k *Keeper) tell(problems ...error) {
	for _, problem := range problems {
		if problem != nil && !k.told[problem.Error()] {
			k.told[problem.Error()] = true
			k.problems = append(k.problems, problem)
		}
	}
}
