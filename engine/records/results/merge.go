package results

import "parlour/engine/storage"

// Merge takes in the results that were sent to another data directory, and returns how many were new or newer.
// It blocks.
func (r *Results) Merge(from storage.Files) (changed int, problems []error) {
	theirs, problems, err := storage.Read(from, resultsFile, resultsFormat())
	if err != nil {
		return 0, append(problems, err)
	}
	if len(theirs) == 0 {
		return 0, problems
	}
	if err := r.sent.Load(); err != nil {
		return 0, append(problems, err)
	}
	intake := r.add(theirs)
	return intake.New + intake.Newer, problems
}
