package records

import (
	"cmp"
	"reflect"
	"slices"

	"parlour/engine/formats/share"
	"parlour/engine/storage"
)

const resultsFile = "results.json"

func resultsFormat() storage.Format[[]share.Result] {
	return storage.Lines("results", 1, share.Result.IsWhole)
}

// SentResults is the results that pupils have sent in: the latest one of each pupil in each set.
type SentResults struct {
	document *storage.Document[[]share.Result]
}

// Intake counts what became of some results.
type Intake struct{ New, Newer, Had int }

type resultKey struct{ pupil, set string }

func keyOf(result share.Result) resultKey { return resultKey{result.Pupil, result.Set} }

// Load reads the file, and may block.
func (s *SentResults) Load() error { return s.document.Load() }

// All must not be modified.
func (s *SentResults) All() []share.Result { return s.document.Value() }

func (s *SentResults) add(results []share.Result) Intake {
	_, intake := withResults(s.All(), results)
	if intake.New+intake.Newer > 0 {
		s.document.Update(func(old []share.Result) []share.Result {
			all, _ := withResults(old, results)
			return all
		})
	}
	return intake
}

func withResults(old, added []share.Result) (all []share.Result, intake Intake) {
	all = slices.Clone(old)
	places := make(map[resultKey]int, len(all))
	for i, result := range all {
		places[keyOf(result)] = i
	}
	for _, result := range added {
		switch at, isThere := places[keyOf(result)]; {
		case !isThere:
			places[keyOf(result)], all = len(all), append(all, result)
			intake.New++
		case result.Time < all[at].Time || reflect.DeepEqual(result, all[at]):
			intake.Had++
		default: // With no answer since, the pupil or the set may still have been renamed.
			all[at] = result
			intake.Newer++
		}
	}
	return all, intake
}

// Delete removes the results that match, and returns what brings them back.
func (s *SentResults) Delete(matches func(share.Result) bool) (undo func()) {
	removed := slices.DeleteFunc(slices.Clone(s.All()), func(result share.Result) bool { return !matches(result) })
	if len(removed) > 0 {
		s.document.Update(func(old []share.Result) []share.Result { return slices.DeleteFunc(slices.Clone(old), matches) })
	}
	return func() { s.add(removed) }
}

// ReceiveResults keeps results that have been sent in. One from a player of this
// device is here already. It needs LoadResults first.
func (r *Records) ReceiveResults(results []share.Result) Intake {
	others := slices.DeleteFunc(slices.Clone(results), func(result share.Result) bool {
		isHere := slices.ContainsFunc(r.Players.All(), func(player Player) bool { return player.ID == result.Pupil })
		return isHere && r.Progress(result.Pupil).Value().Set(result.Set).Changed() >= result.Time
	})
	intake := r.Sent.add(others)
	intake.Had += len(results) - len(others)
	return intake
}

// LoadResults reads every player's progress, and what has been sent in. It blocks.
func (r *Records) LoadResults() (problems []error) {
	problems = []error{r.Players.document.Load(), r.Sent.Load()}
	for _, player := range r.Players.All() {
		problems = append(problems, r.Progress(player.ID).Load())
	}
	return problems
}

// Results is the results of this device's players and those sent in, as far as they have been loaded.
func (r *Records) Results() []SetResults {
	var own []share.Result
	for _, player := range r.Players.All() {
		own = append(own, r.Progress(player.ID).Value().results(player)...)
	}
	return bySet(own, r.Sent.All())
}

// ReadResults is Records.Results for a command. It changes nothing.
func ReadResults(files storage.Files) (sets []SetResults, problems []error, err error) {
	players, problems, err := ReadPlayers(files)
	if err != nil {
		return nil, nil, err
	}
	var own []share.Result
	for _, player := range players {
		progress, more, err := ReadProgress(files, player.ID)
		if err != nil {
			return nil, nil, err
		}
		own, problems = append(own, progress.results(player)...), append(problems, more...)
	}
	sent, more, err := storage.Read(files, resultsFile, resultsFormat())
	return bySet(own, sent), append(problems, more...), err
}

func (p Progress) results(player Player) (results []share.Result) {
	for _, set := range p {
		if result := set.Result(player); len(result.Words) > 0 {
			results = append(results, result)
		}
	}
	return results
}

// Result is the progress as a teacher gets it.
func (s SetProgress) Result(player Player) share.Result {
	result := share.Result{Pupil: player.ID, Name: player.Name, Set: s.Identity, SetName: s.Name, Time: s.Changed()}
	for _, w := range s.Words() {
		result.Words = append(result.Words, share.WordResult{Card: w.Card, Word: cmp.Or(w.Word, w.Hint), Right: w.Right, Wrong: w.Wrong, Known: w.Known})
	}
	return result
}
