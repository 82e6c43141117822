// Package records is what Parlour remembers in the data directory: scores,
// games in progress and the library. Each is a storage.Document, so it answers
// at once from memory, and is written behind.
package records

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"parlour/engine/storage"
)

// Records is all that is stored.
type Records struct {
	Scores  *Scores
	Library *Library
	Players *Players
	Tallies *Tallies
	Visits  *Visits
	Sent    *SentResults

	files storage.Files
	queue *storage.Queue
	games []string
	saves map[string]*Saves

	progress sync.Map // a *PlayerProgress for each player's ID
}

// Open reads the saves of some games now, and the scores in the background.
func Open(files storage.Files, queue *storage.Queue, games []string) (r *Records, problems []error) {
	r = &Records{Library: newLibrary(files, queue), files: files, queue: queue, games: games, saves: map[string]*Saves{}}
	r.Sent = &SentResults{storage.NewDocument(queue, files, resultsFile, resultsFormat().Cached())}
	r.Scores = newScores(files, queue, r.settle)
	for _, game := range games {
		r.saves[game] = newSaves(files, queue, game, r.Scores)
	}
	r.Players = &Players{storage.NewDocument(queue, files, playersFile, playersFormat())}
	r.Tallies = &Tallies{storage.NewDocument(queue, files, "tallies.json", talliesFormat())}
	r.Visits = &Visits{storage.NewDocument(queue, files, visitsFile, visitsFormat())}
	r.Scores.open()
	r.Tallies.document.Reload()
	problems = append(problems, r.Players.document.Load())
	for _, game := range games {
		problems = append(problems, r.saves[game].document.Load())
	}
	return r, problems
}

func (r *Records) settle() {
	for _, game := range r.games {
		r.saves[game].settle()
	}
}

// Saves is a game's unfinished games.
func (r *Records) Saves(game string) *Saves { return r.saves[game] }

// Unfinished is the games that can be resumed, the latest first.
func (r *Records) Unfinished() []string {
	games := slices.DeleteFunc(slices.Clone(r.games), func(game string) bool { return r.saves[game].Latest().ID == "" })
	slices.SortStableFunc(games, func(a, b string) int { return cmp.Compare(r.saves[b].Latest().Time, r.saves[a].Latest().Time) })
	return games
}

// Reload looks for games that another program has saved or finished.
func (r *Records) Reload() {
	r.Players.document.Reload()
	for _, game := range r.games {
		r.saves[game].document.Reload()
	}
}

// GiveUpAll ends every game in progress, and records what each had earned.
func (r *Records) GiveUpAll() {
	for _, game := range r.games {
		r.saves[game].GiveUp()
	}
}

// NewID names a game and its score. It does not follow -seed, since two games
// with one seed are still two games.
func NewID() string { return fmt.Sprintf("%016x", rand.Uint64()) }

var lastTime atomic.Int64

// now is the time in Unix milliseconds, and later than every earlier answer,
// whatever the clock has done meanwhile.
func now() int64 {
	for {
		last := lastTime.Load()
		if next := max(last+1, time.Now().UnixMilli()); lastTime.CompareAndSwap(last, next) {
			return next
		}
	}
}
