// Package results keeps the results that pupils have sent in, and sets them beside those of this device's players.
package results

import (
	"cmp"
	"slices"
	"sync/atomic"

	"parlour/engine/formats/share"
	"parlour/engine/records/players"
	"parlour/engine/records/progress"
	"parlour/engine/storage"
)

const resultsFile = "results.json"

// Results has the latest result of each pupil in each set.
type Results struct {
	sent     *storage.Document[[]share.Result]
	players  *players.Players
	progress *progress.Store
	revision atomic.Int64

	// Source finds the sets as they are now. It is set before the first Load, if at all.
	Source  Source
	present atomic.Pointer[presentSets] // as of the last Load
}

// New returns the results, which have not been read from their file yet.
func New(files storage.Files, queue *storage.Queue, known *players.Players, learnt *progress.Store) *Results {
	r := &Results{players: known, progress: learnt}
	format := storage.Remembering(resultsFormat())
	format.Synced = func() { r.revision.Add(1) }
	r.sent = storage.NewDocument(queue, files, resultsFile, format)
	return r
}

// LoadSent reads only the results that have been sent in. It blocks.
func (r *Results) LoadSent() error { return r.sent.Load() }

// Sent returns the results that have been sent in. They must not be modified.
func (r *Results) Sent() []share.Result { return r.sent.Value() }

// Revision grows whenever the results that have been sent in may have changed.
func (r *Results) Revision() int64 { return r.revision.Load() }

// ReceivedCounts counts how many received results were new, replaced an older one, or were known already.
type ReceivedCounts struct{ New, Newer, Had int }

type resultKey struct{ pupil, set string }

func keyOf(result share.Result) resultKey { return resultKey{result.Pupil, result.Set} }

func compareKeys(a, b share.Result) int {
	return cmp.Or(cmp.Compare(a.Set, b.Set), cmp.Compare(a.Pupil, b.Pupil))
}

func (r *Results) add(results []share.Result) ReceivedCounts {
	_, intake, isChanged := withResults(r.sent.Value(), results)
	if isChanged {
		r.sent.Update(func(old []share.Result) []share.Result {
			all, _, _ := withResults(old, results)
			return all
		})
		r.revision.Add(1)
	}
	return intake
}

// withResults keeps the newest result of each pupil in each set, in an order that does not depend on how they came.
func withResults(old, added []share.Result) (all []share.Result, intake ReceivedCounts, isChanged bool) {
	all = slices.Clone(old)
	places := make(map[resultKey]int, len(all))
	for i, result := range all {
		places[keyOf(result)] = i
	}
	for _, result := range added {
		switch at, isThere := places[keyOf(result)]; {
		case !isThere:
			places[keyOf(result)] = len(all)
			all = append(all, result)
			intake.New++
		case result.Compare(all[at]) <= 0:
			intake.Had++
			continue
		case result.SaysTheSame(all[at]): // Its later time is kept, so that a link made in between cannot replace it.
			all[at] = result
			intake.Had++
		default:
			all[at] = result
			intake.Newer++
		}
		isChanged = true
	}
	slices.SortStableFunc(all, compareKeys)
	return all, intake, isChanged
}

// SentBy returns the results that a pupil has sent in.
func (r *Results) SentBy(pupil string) []share.Result {
	return slices.DeleteFunc(
		slices.Clone(r.sent.Value()),
		func(result share.Result) bool { return result.Pupil != pupil },
	)
}

// DeleteSent removes the results that were sent in and match, and returns what brings them back.
func (r *Results) DeleteSent(matches func(share.Result) bool) (undo func()) {
	removed := slices.DeleteFunc(slices.Clone(r.sent.Value()), func(result share.Result) bool {
		return !matches(result)
	})
	if len(removed) > 0 {
		r.sent.Update(func(old []share.Result) []share.Result { return slices.DeleteFunc(slices.Clone(old), matches) })
		r.revision.Add(1)
	}
	return func() { r.add(removed) }
}

// HasSent reports whether a result that a pupil has sent in a set is kept. Call Load first.
func (r *Results) HasSent(pupil, set string) bool {
	return slices.ContainsFunc(r.sent.Value(), func(result share.Result) bool {
		return keyOf(result) == resultKey{pupil, set}
	})
}

// Receive keeps results that have been sent in. Call Load first.
func (r *Results) Receive(results []share.Result) ReceivedCounts {
	others := slices.DeleteFunc(slices.Clone(results), r.isHereAlready)
	intake := r.add(others)
	intake.Had += len(results) - len(others)
	return intake
}

// isHereAlready reports whether a result comes from a player of this device, whose progress is no older.
func (r *Results) isHereAlready(result share.Result) bool {
	if r.players.WithID(result.Pupil).ID == "" {
		return false
	}
	return r.progress.ForPlayer(result.Pupil).Value().Set(result.Set).Changed() >= result.Time
}

// Load reads every player's progress, and what has been sent in, and brings both up to date with the sets. It also
// looks up the sets of results that are about to be received. It blocks.
func (r *Results) Load(incoming ...share.Result) []error {
	problems := []error{r.players.Load(), r.sent.Load()}
	present := newPresentSets(r.Source)
	for _, player := range r.players.All() {
		file := r.progress.ForPlayer(player.ID)
		problems = append(problems, file.Load())
		present.matchFile(file)
	}
	present.findSent(r.sent.Value())
	present.findSent(incoming)
	r.present.Store(present)
	return problems
}

// MatchToSets brings some players' loaded progress up to date with the sets, as Load does for all. It may block.
func (r *Results) MatchToSets(files ...*progress.File) {
	present := newPresentSets(r.Source)
	for _, file := range files {
		present.matchFile(file)
	}
}

// Reload reads the results that were sent in again, in the background, if they have been loaded.
func (r *Results) Reload() { r.sent.ReloadIfRead() }

// BySet returns the results of this device's players and those sent in, as far as they have been loaded.
func (r *Results) BySet() []SetResults {
	var own []share.Result
	for _, player := range r.players.All() {
		own = append(own, resultsOf(player, r.progress.ForPlayer(player.ID).Value())...)
	}
	return bySet(own, r.present.Load().correct(r.sent.Value()))
}

// Read is BySet for a command. It changes nothing.
func Read(files storage.Files, source Source) (sets []SetResults, problems []error, err error) {
	known, problems, err := players.Read(files)
	if err != nil {
		return nil, nil, err
	}
	var own []share.Result
	present := newPresentSets(source)
	for _, player := range known {
		learnt, more, err := progress.Read(files, player.ID)
		if err != nil {
			return nil, nil, err
		}
		own = append(own, resultsOf(player, present.match(learnt))...)
		problems = append(problems, more...)
	}
	sent, more, err := storage.Read(files, resultsFile, resultsFormat())
	present.findSent(sent)
	return bySet(own, present.correct(sent)), append(problems, more...), err
}

func resultsOf(player players.Player, learnt progress.Progress) []share.Result {
	var results []share.Result
	for _, set := range learnt {
		if result := FromProgress(player, set); len(result.Words) > 0 {
			results = append(results, result)
		}
	}
	return results
}

// FromProgress is a player's progress in a set, as a teacher gets it.
func FromProgress(player players.Player, set progress.Set) share.Result {
	result := share.Result{
		Pupil:   player.ID,
		Name:    player.Name,
		Set:     set.Identity,
		SetName: set.Name,
		Time:    set.Changed(),
	}
	words := set.Words()
	result.Words = slices.Grow(result.Words, len(words))
	for _, word := range words {
		result.Words = append(result.Words, share.WordResult{
			Card:  word.Card,
			Word:  cmp.Or(word.Word, word.Hint),
			Right: word.Right,
			Wrong: word.Wrong,
			Known: word.Known,
		})
	}
	if set.Size > len(result.Words) {
		result.Size = set.Size
	}
	return result
}
