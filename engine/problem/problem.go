// Package problem says what is wrong with a user's file, and where.
package problem

import (
	"errors"
	"slices"

	"parlour/engine/locale"
)

// Problem is one thing that was left out or could not be done.
type Problem struct {
	File  string
	Sheet string // "" unless the file is a workbook with several
	Line  int    // 0 when it concerns the whole file
	Cause error
	// IsMinor is set when nothing playable was lost, as with a repeated row or a video among photos. A minor
	// problem is listed, but does not interrupt a game.
	IsMinor bool
}

// New is a problem with the whole of a file, given as a text's key and arguments.
func New(file, key string, args ...any) Problem {
	return Problem{File: file, Cause: locale.NewMessage(key, args...)}
}

// From returns the Problem in err if there is one, and otherwise a Problem for this file with err as its
// cause.
func From(file string, err error) Problem {
	failure := Problem{File: file, Cause: err}
	errors.As(err, &failure)
	return failure
}

// Minor is New for a minor problem.
func Minor(file, key string, args ...any) Problem {
	return Problem{File: file, Cause: locale.NewMessage(key, args...), IsMinor: true}
}

// InSheet returns the problem, and any that it summarizes, placed in a workbook's sheet.
func (p Problem) InSheet(name string) Problem {
	p.Sheet = name
	if many, ok := p.Cause.(Group); ok { //nolint:errorlint // It is never wrapped.
		many.First = slices.Clone(many.First)
		for i := range many.First {
			many.First[i].Sheet = name
		}
		p.Cause = many
	}
	return p
}

// place names the file, and the sheet if there is one.
func (p Problem) place(l locale.Language) string {
	if p.Sheet == "" {
		return p.File
	}
	return l.Translate("problem.sheet-of", p.File, p.Sheet)
}

// In names the file, the line and the cause in language l.
func (p Problem) In(l locale.Language) string {
	if p.File == "" || p.File == "." { // A set of dropped files has no name of its own.
		return locale.Capital(l.Explain(p.Cause))
	}
	if p.Line > 0 {
		return l.Translate("problem.in-line", p.place(l), p.Line, p.Cause)
	}
	return l.Translate("problem.in-file", p.place(l), p.Cause)
}

func (p Problem) Error() string { return p.In(locale.English) }

func (p Problem) Unwrap() error { return p.Cause }

// Errors converts a slice of problems to a slice of errors.
func Errors(problems []Problem) []error {
	errs := make([]error, len(problems))
	for i := range problems {
		errs[i] = problems[i]
	}
	return errs
}
