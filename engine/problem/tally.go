package problem

import (
	"errors"
	"strings"

	"parlour/engine/locale"
)

// maxListed is how many problems of one kind are listed separately. More are summarized in one line.
const maxListed = 10

// MaxKept is how many problems of one kind are kept. Any more are only counted.
const MaxKept = 1000

// Group is the cause of a problem that summarizes all problems of one kind.
type Group struct {
	Count int
	First []Problem
}

// In explains the first problem, gives the total count, and says where the next few are.
func (m Group) In(l locale.Language) string {
	const named = 3
	first := m.First[0]
	var next []string
	for _, p := range m.First[1:min(len(m.First), 1+named)] {
		switch {
		case p.Line == 0:
			next = append(next, p.place(l))
		case p.place(l) == first.place(l):
			next = append(next, l.Translate("content.line", p.Line))
		default:
			next = append(next, l.Translate("content.line-in", p.Line, p.place(l)))
		}
	}
	key := "content.many-files"
	if first.Line > 0 {
		key = "content.many-rows"
	}
	return l.Translate(key, m.Count, first.Cause, strings.Join(next, ", "))
}

func (m Group) Error() string { return m.In(locale.English) }

func (m Group) Unwrap() error { return m.First[0].Cause }

// AsGroup returns the problems that p summarizes. For an ordinary problem, that is only p itself.
func (p Problem) AsGroup() Group {
	if many, ok := p.Cause.(Group); ok { //nolint:errorlint // It is never wrapped.
		return many
	}
	return Group{1, []Problem{p}}
}

// Tally gathers any number of problems in little memory. The zero value is empty.
type Tally struct {
	kinds map[kind]*Group
	kept  []Problem // in their order
}

type kind struct {
	cause   string
	isMinor bool
}

func (p Problem) kind() kind {
	if message, ok := errors.AsType[locale.Message](p.Cause); ok {
		return kind{message.Key, p.IsMinor}
	}
	return kind{locale.English.Explain(p.Cause), p.IsMinor}
}

// Add records a problem, which may itself be a summary of many.
func (t *Tally) Add(p Problem) {
	added := p.AsGroup()
	key := added.First[0].kind()
	if t.kinds == nil {
		t.kinds = map[kind]*Group{}
	}
	if t.kinds[key] == nil {
		t.kinds[key] = new(Group)
	}
	many := t.kinds[key]
	kept := added.First[:min(len(added.First), MaxKept-len(many.First))]
	many.Count += added.Count
	many.First = append(many.First, kept...)
	t.kept = append(t.kept, kept...)
}

// Problems returns the recorded problems. Where there are many of one kind, one summary replaces them.
func (t *Tally) Problems() (problems []Problem) {
	summarized := map[*Group]bool{}
	for _, p := range t.kept {
		many := t.kinds[p.kind()]
		// Problems that all concern one whole file, such as the settings, each say something different, so
		// they are not summarized.
		isOneFile := p.Line == 0 && many.First[0].File == many.First[len(many.First)-1].File && many.Count <= MaxKept
		switch {
		case many.Count <= maxListed || isOneFile:
			problems = append(problems, p)
		case !summarized[many]:
			summarized[many] = true
			p.Cause = *many
			problems = append(problems, p)
		}
	}
	return problems
}

// Summarize makes one problem of each kind that there are many of.
func Summarize(problems []Problem) []Problem {
	var tally Tally
	for _, p := range problems {
		tally.Add(p)
	}
	return tally.Problems()
}
