package main

import (
	"fmt"
	"slices"
)

const tableHead = "| What | Parlour | Against | Ratio | Target |\n| --- | --- | --- | --- | --- |"

// The formats of figures.
const (
	milliseconds     = "%.0f ms"
	fineMilliseconds = "%.1f ms"
	percent          = "%.2f %%"
	mebibytes        = "%.0f MiB"
	megabytes        = "%.2f MB"
)

// A row is a line of the table.
type row struct {
	what, ours, theirs string
	ratio              float64
	least, most        float64 // the target; 0 for none
}

// compared is the row for two figures of one format.
func compared(what, format string, ours float64, against string, theirs, most float64) row {
	return row{
		what: what, ours: fmt.Sprintf(format, ours), theirs: fmt.Sprintf(format+", %s", theirs, against),
		ratio: ours / theirs, most: most,
	}
}

func (r row) String() string {
	target := ""
	switch {
	case r.most > 0:
		target = fmt.Sprintf("≤ %g×", r.most)
	case r.least > 0:
		target = fmt.Sprintf("≥ %g×", r.least)
	}
	if r.most > 0 && r.ratio > r.most || r.least > 0 && r.ratio < r.least {
		target += ", **missed**"
	}
	return fmt.Sprintf("| %s | %s | %s | %.2f× | %s |", r.what, r.ours, r.theirs, r.ratio, target)
}

// interleave tries each subject in turn, so many times, and gives the median of
// each figure, by subject and then by figure.
func interleave[S any](runs int, trial func(S) ([]float64, error), subjects ...S) ([][]float64, error) {
	results := make([][][]float64, len(subjects))
	for range runs {
		for i, s := range subjects {
			figures, err := trial(s)
			if err != nil {
				return nil, err
			}
			results[i] = append(results[i], figures)
		}
	}
	medians := make([][]float64, len(subjects))
	for i, result := range results {
		for figure := range result[0] {
			var values []float64
			for _, figures := range result {
				values = append(values, figures[figure])
			}
			medians[i] = append(medians[i], median(values))
		}
	}
	return medians, nil
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
