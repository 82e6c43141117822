// Package records opens all that Parlour keeps in the data directory. Each kind of
// record has a package of its own below this one. Each answers at once from
// memory, and writes in the background.
package records

import (
	"cmp"
	"slices"

	"parlour/engine/records/assignments"
	"parlour/engine/records/classes"
	"parlour/engine/records/library"
	"parlour/engine/records/logos"
	"parlour/engine/records/notes"
	"parlour/engine/records/players"
	"parlour/engine/records/progress"
	"parlour/engine/records/results"
	"parlour/engine/records/saves"
	"parlour/engine/records/scores"
	"parlour/engine/records/stickers"
	"parlour/engine/records/tallies"
	"parlour/engine/records/visits"
	"parlour/engine/storage"
)

// Records is all that is stored.
type Records struct {
	Assignments *assignments.Assignments
	Scores      *scores.Scores
	Classes     *classes.Classes
	Library     *library.Library
	Logos       *logos.Logos
	Players     *players.Players
	Progress    *progress.Store
	Results     *results.Results
	Stickers    *stickers.Stickers
	Tallies     *tallies.Tallies
	Visits      *visits.Visits

	files storage.Files
	queue *storage.Queue
	games []string
	saves map[string]*saves.Saves

	hidesOwner bool
}

// Open reads the players and the games' saves now, and the scores, tallies and stickers in the background.
func Open(files storage.Files, queue *storage.Queue, games []string) (*Records, []error) {
	r := &Records{
		Library:  library.New(files, queue),
		Logos:    logos.New(files, queue),
		Stickers: stickers.New(files, queue),
		Tallies:  tallies.New(files, queue),
		Visits:   visits.New(files, queue),
		files:    files,
		queue:    queue,
		games:    games,
		saves:    map[string]*saves.Saves{},
	}
	r.Players = players.New(files, queue, r.followPlayer)
	r.Assignments = assignments.New(files, queue)
	r.Progress = progress.NewStore(files, queue, r.Players)
	r.Results = results.New(files, queue, r.Players, r.Progress)
	r.Classes = classes.New(files, queue, r.Results)
	r.Scores = scores.New(files, queue, r.finishInterruptedSaves)
	for _, game := range games {
		r.saves[game] = saves.New(files, queue, game, r.Scores)
	}

	r.Scores.Open()
	r.Assignments.Reload()
	r.Tallies.Reload()
	r.Stickers.Reload()
	problems := []error{r.Players.Load()}
	for _, game := range games {
		problems = append(problems, r.saves[game].Load())
	}
	return r, problems
}

func (r *Records) finishInterruptedSaves() {
	for _, game := range r.games {
		r.saves[game].FinishInterrupted()
	}
}

// Saves holds a game's unfinished games.
func (r *Records) Saves(game string) *saves.Saves { return r.saves[game] }

// Notes is the place where a game remembers things between starts.
func (r *Records) Notes(game string) notes.Notes { return notes.New(r.files, r.queue, game) }

// SetWindow says which window this is. Unless it has been reloaded and finds games of its own, it takes over
// those that closed windows have left. It may block.
func (r *Records) SetWindow(window saves.Window) {
	hasOwn := false
	for _, game := range r.games {
		r.saves[game].SetWindow(window)
		hasOwn = hasOwn || r.saves[game].Own().ID != ""
	}
	if hasOwn {
		return
	}
	for _, game := range r.games {
		r.saves[game].Inherit()
	}
}

// Unfinished lists the games that can be resumed: first this window's own, and then the others, the latest first.
func (r *Records) Unfinished() []string {
	games := slices.DeleteFunc(slices.Clone(r.games), func(game string) bool { return r.saves[game].Latest().ID == "" })
	slices.SortStableFunc(games, func(a, b string) int {
		return cmp.Compare(r.saves[b].Latest().Time, r.saves[a].Latest().Time)
	})
	var own, others []string
	for _, game := range games {
		if r.saves[game].Own().ID != "" {
			own = append(own, game)
		} else {
			others = append(others, game)
		}
	}
	return append(own, others...)
}

// Reload reads all that has been read again, in the background, since another window may have changed it.
// Notes need none, since they are read each time that they are used.
func (r *Records) Reload() {
	r.ReloadGames()
	r.Scores.Reload()
	r.Assignments.Reload()
	r.Tallies.Reload()
	r.Stickers.Reload()
	r.Progress.Reload()
	r.Results.Reload()
	r.Classes.Reload()
	r.Library.Reload()
}

// ReloadGames looks only for the players and the unfinished games that another window has saved.
func (r *Records) ReloadGames() {
	r.Players.Reload()
	for _, game := range r.games {
		r.saves[game].Reload()
	}
}

// GiveUpAll ends every game in progress, and records what each had earned.
func (r *Records) GiveUpAll() {
	for _, game := range r.games {
		r.saves[game].GiveUp()
	}
}

// HideOwner sets whether what the owner's players have left is kept from a kiosk's visitors.
func (r *Records) HideOwner(hidden bool) {
	r.hidesOwner = hidden
	for _, game := range r.games {
		r.saves[game].HideOwner(hidden)
	}
}

// ShownScores is the scores that the screens may show.
func (r *Records) ShownScores() []scores.Score {
	if !r.hidesOwner {
		return r.Scores.All()
	}
	return slices.DeleteFunc(slices.Clone(r.Scores.All()), func(score scores.Score) bool { return score.Player != "" })
}
