package backup

import (
	"path"
	"slices"

	"parlour/engine/records/classes"
	"parlour/engine/records/logos"
	"parlour/engine/records/notes"
	"parlour/engine/records/players"
	"parlour/engine/records/scores"
	"parlour/engine/storage"
)

// kind is one kind of record in the data directory.
type kind struct {
	title string   // the key of a text
	files []string // patterns, as for path.Match
	// count says how many records there are. It is nil where a number would mean nothing to a player.
	count func(from storage.Files, names []string) int
	// merge is nil for files that come in with another kind.
	merge func(r *restoring) (changed int, problems []error)
}

// kinds lists every kind of record, in the order that they are merged: each after those that it refers to. A new
// kind needs only a row here.
func kinds(games []string) []kind {
	var saveFiles, noteNames, noteFiles []string
	for _, game := range games {
		saveFiles = append(saveFiles, "games/"+game+".json", "games/"+game+".v*.json")
		noteNames = append(noteNames, game, game+notes.RecentSuffix)
	}
	for _, name := range noteNames {
		noteFiles = append(noteFiles, "notes/"+name+".json")
	}
	return []kind{
		{
			title: "backup.sets",
			files: []string{"library/*.item"},
			count: countFiles,
			merge: (*restoring).mergeLibrary,
		},
		{
			title: "backup.files",
			files: []string{"library/*/*"},
			count: countFiles,
		},
		{
			title: "players.tab",
			files: append(withSideFiles("players"), withSideFiles("players-deleted")...),
			count: countRows(players.Read),
			merge: func(r *restoring) (int, []error) { return r.to.Records.Players.Merge(r.from) },
		},
		{
			title: "backup.progress",
			files: []string{"progress/*.json"},
			merge: func(r *restoring) (int, []error) { return r.to.Records.Progress.Merge(r.from) },
		},
		{
			title: "results.title",
			files: withSideFiles("results"),
			merge: func(r *restoring) (int, []error) { return r.to.Records.Results.Merge(r.from) },
		},
		{
			title: "classes.title",
			files: append(withSideFiles("classes"), "class-results/*.json"),
			count: countRows(classes.Read),
			merge: func(r *restoring) (int, []error) { return r.to.Records.Classes.Merge(r.from) },
		},
		{
			title: "scores.title",
			files: withSideFiles("scores"),
			count: countRows(scores.Read),
			merge: func(r *restoring) (int, []error) { return r.to.Records.Scores.Merge(r.from) },
		},
		{
			title: "backup.wins",
			files: withSideFiles("tallies"),
			merge: func(r *restoring) (int, []error) { return r.to.Records.Tallies.Merge(r.from) },
		},
		{
			title: "backup.stickers",
			files: withSideFiles("stickers"),
			merge: func(r *restoring) (int, []error) { return r.to.Records.Stickers.Merge(r.from) },
		},
		{
			title: "backup.assignments",
			files: withSideFiles("assignments"),
			merge: func(r *restoring) (int, []error) { return r.to.Records.Assignments.Merge(r.from) },
		},
		{
			title: "backup.games",
			files: saveFiles,
			merge: mergeEach(games, func(r *restoring, game string) (int, []error) {
				return r.to.Records.Saves(game).Merge(r.from)
			}),
		},
		{
			title: "backup.visits",
			files: withSideFiles("visits"),
			merge: func(r *restoring) (int, []error) { return r.to.Records.Visits.Merge(r.from) },
		},
		{
			title: "backup.notes",
			files: noteFiles,
			merge: mergeEach(noteNames, func(r *restoring, name string) (int, []error) {
				return r.to.Records.Notes(name).Merge(r.from)
			}),
		},
		{
			title: "owner.logo",
			files: []string{logos.Pattern},
			merge: func(r *restoring) (int, []error) { return r.to.Records.Logos.Merge(r.from) },
		},
		{
			title: "backup.sounds",
			files: []string{"sounds/1/*.wav"},
			merge: func(r *restoring) (int, []error) { return r.to.Sounds.Merge(r.from, r.to.ReplacesSounds) },
		},
	}
}

func (k kind) has(name string) bool {
	return slices.ContainsFunc(k.files, func(pattern string) bool {
		matches, _ := path.Match(pattern, name) // The patterns are ours.
		return matches
	})
}

// withSideFiles is the patterns for a document, and for what an older release has written beside it.
func withSideFiles(name string) []string { return []string{name + ".json", name + ".v*.json"} }

func countFiles(_ storage.Files, names []string) int { return len(names) }

func countRows[T any](read func(storage.Files) ([]T, []error, error)) func(storage.Files, []string) int {
	return func(from storage.Files, _ []string) int {
		rows, _, _ := read(from) // Merging reports the problems.
		return len(rows)
	}
}

func mergeEach(names []string, merge func(*restoring, string) (int, []error)) func(*restoring) (int, []error) {
	return func(r *restoring) (changed int, problems []error) {
		for _, name := range names {
			count, more := merge(r, name)
			changed += count
			problems = append(problems, more...)
		}
		return changed, problems
	}
}
