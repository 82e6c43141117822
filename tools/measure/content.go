package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const longList = "/usr/share/dict/bokmaal"

func measurePhotos(env *setup) ([]row, error) {
	folder, err := photoFolder()
	if err != nil {
		return nil, err
	}
	builtIn, err := env.board(6)
	if err != nil {
		return nil, err
	}
	photos, err := env.board(6, "-dir", folder)
	if err != nil {
		return nil, err
	}
	medians, err := env.compare(startAndMemory, photos, builtIn)
	if err != nil {
		return nil, err
	}
	against := func(what, format string, figure int) row {
		return compared(what, format, medians[0][figure], "the built-in pictures", medians[1][figure], 2)
	}
	return []row{
		against("500 photos of 12 megapixels: start", milliseconds, startTime),
		against("500 photos: memory at rest", mebibytes, restingMemory),
		against("500 photos: memory at its peak", mebibytes, peakMemory),
	}, nil
}

func measureWords(env *setup) ([]row, error) {
	list, err := os.ReadFile(longList)
	if err != nil {
		return nil, fmt.Errorf("%w (it is in Debian's package wnorwegian)", err)
	}
	var subjects []*subject
	for _, step := range []int{0, 4, 2, 1} {
		args := []string{"-scene", "hangman", "-name", "Ada"}
		if step > 0 {
			file := filepath.Join(env.scratch, fmt.Sprintf("words-%d.txt", step))
			if err := os.WriteFile(file, everyNthLine(list, step), 0o644); err != nil {
				return nil, err
			}
			args = append(args, "-words", file)
		}
		s, err := env.dryRun([]string{"word"}, args...)
		if err != nil {
			return nil, err
		}
		subjects = append(subjects, s)
	}
	medians, err := env.compare(startAndMemory, subjects...)
	if err != nil {
		return nil, err
	}
	builtIn, quarter, half, whole := medians[0], medians[1], medians[2], medians[3]
	grows := func(what, format string, figure int) row {
		return growth(what, format, builtIn[figure], quarter[figure], half[figure], whole[figure])
	}
	what := fmt.Sprintf("The Bokmål list of %d words: first word", bytes.Count(list, []byte("\n")))
	return []row{
		compared(what, milliseconds, whole[startTime], "the built-in list", builtIn[startTime], 3),
		grows("A quarter, half and all of it: CPU time to the first word", milliseconds, startCPU),
		grows("A quarter, half and all of it: memory at its peak", mebibytes, peakMemory),
	}, nil
}

// growth compares steps, and not totals, so that what any start costs drops out.
func growth(what, format string, builtIn, quarter, half, whole float64) row {
	r := compared(what+" (the ratio is growth; 1 is linear)", format, whole, "the built-in list", builtIn, 0)
	r.ours = fmt.Sprintf(strings.Join([]string{format, format, format}, ", "), quarter, half, whole)
	r.ratio = (whole - half) / 2 / (half - quarter)
	return r
}

// everyNthLine is a shorter list with the same mix of words.
func everyNthLine(text []byte, n int) (kept []byte) {
	number := 0
	for line := range bytes.Lines(text) {
		number++
		if number%n == 0 {
			kept = append(kept, line...)
		}
	}
	return kept
}
