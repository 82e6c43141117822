// Package problem says what is wrong with a user's file, and where.
package problem

import "parlour/engine/locale"

// Problem is one thing that was left out or could not be done.
type Problem struct {
	File  string
	Line  int // 0 when it concerns the whole file
	Cause error
}

// New is a problem with the whole of a file, given as a text's key and arguments.
func New(file, key string, args ...any) Problem {
	return Problem{File: file, Cause: locale.NewMessage(key, args...)}
}

// In names the file, the line and the cause in language l.
func (p Problem) In(l locale.Language) string {
	if p.Line > 0 {
		return l.Translate("problem.in-line", p.File, p.Line, p.Cause)
	}
	return l.Translate("problem.in-file", p.File, p.Cause)
}

func (p Problem) Error() string { return p.In(locale.English) }

func (p Problem) Unwrap() error { return p.Cause }

// Errors is problems as errors.
func Errors(problems []Problem) []error {
	errs := make([]error, len(problems))
	for i := range problems {
		errs[i] = problems[i]
	}
	return errs
}
