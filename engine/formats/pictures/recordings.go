package pictures

import (
	"path"
	"slices"

	"parlour/engine/formats/recording"
	"parlour/engine/listing"
	"parlour/engine/problem"
)

// stemKey is the same for fox.jpg and Fox.WAV.
func stemKey(file string) string { return listing.Fold(listing.Stem(path.Base(file))) }

// RecordingsOf returns a test of whether a file is named as the recording of one of some pictures.
func RecordingsOf(pictureFiles []string) func(listing.Entry) bool {
	stems := map[string]bool{}
	for _, file := range pictureFiles {
		stems[stemKey(file)] = true
	}
	return func(entry listing.Entry) bool {
		return !entry.IsDir && recording.HasKnownExtension(entry.Name) && stems[stemKey(entry.Name)]
	}
}

// pairRecordings gives each picture the recording that has its name, without opening it. Call it after the
// pictures' problems are known, so that the recordings of failed pictures are reported too.
func (d *Deck) pairRecordings(entries []listing.Entry) {
	var files []string
	places := map[string]int{}
	for at, picture := range slices.Backward(d.Pictures) {
		files = append(files, picture.File)
		places[stemKey(picture.File)] = at
	}
	for _, failed := range d.Problems {
		files = append(files, failed.File)
	}
	isRecording := RecordingsOf(files)
	for _, entry := range inOrderOfChoice(entries) {
		if !isRecording(entry) {
			continue
		}
		switch at, hasPicture := places[stemKey(entry.Name)]; {
		case entry.Err != nil:
			d.Problems = append(d.Problems, problem.Problem{File: entry.Path, Cause: entry.Err})
		case !hasPicture:
			d.Problems = append(d.Problems, problem.Minor(entry.Path, "recording.no-picture"))
		case d.Pictures[at].Recording != "":
			chosen := path.Base(d.Pictures[at].Recording)
			d.Problems = append(d.Problems, problem.Minor(entry.Path, "recording.twice", chosen))
		default:
			d.Pictures[at].Recording = entry.Path
		}
	}
}

// problemsForFailure returns the problem for a picture that failed, and one for its recording if it has one.
func (p Picture) problemsForFailure(failure error) []problem.Problem {
	problems := []problem.Problem{problem.From(p.File, failure)}
	if p.Recording != "" {
		problems = append(problems, problem.Minor(p.Recording, "recording.no-picture"))
	}
	return problems
}

// inOrderOfChoice puts a WAV file before an MP3 of the same name, and both before what only a browser decodes.
func inOrderOfChoice(entries []listing.Entry) []listing.Entry {
	var first, last []listing.Entry
	for _, entry := range slices.Backward(entries) {
		if recording.PlaysEverywhere(entry.Name) {
			first = append(first, entry)
		} else {
			last = append(last, entry)
		}
	}
	return append(first, last...)
}
