package formats

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"parlour/engine/formats/words"
	"parlour/engine/problem"
)

// Reread returns a copy of f in which one list has been read again with other options, and its problems
// replaced.
func (f Found) Reread(ctx context.Context, index int, options words.Options) (Found, error) {
	ref := f.Lists[index].Ref
	options.Sheet = ref.Sheet
	list, err := words.Read(ctx, ref.FS, ref.Path, options)
	if err != nil {
		return Found{}, err
	}
	f.Problems = withoutList(f.Problems, ref)
	f.AddProblems(list.Problems...)
	list.Problems = nil
	f.Lists = slices.Clone(f.Lists)
	f.Lists[index].List = list
	var budget words.Budget
	for _, each := range f.Lists {
		if err := budget.Take(each.Entries.Len(), len(each.Entries.Columns), each.Entries.Bytes()); err != nil {
			return Found{}, problem.From(ref.Path, err)
		}
	}
	return f, nil
}

// SplitColumns returns a list for each column of a list that is not left out, and the problems with them.
func (l FoundList) SplitColumns(ctx context.Context, options words.Options) (Found, error) {
	var split Found
	options.HintColumn, options.Uses, options.IsColumnAlone = words.NoColumn, nil, true
	for i, column := range l.Columns {
		if column.Sample == "" || l.UseOf(i+1) == words.LeftOut {
			continue
		}
		options.WordColumn = i + 1
		alone, err := Found{Lists: []FoundList{l}}.Reread(ctx, 0, options)
		if ctx.Err() != nil {
			return Found{}, ctx.Err()
		}
		if err != nil {
			split.AddProblems(problem.From(l.Path, err))
			continue
		}
		alone.Lists[0].Name = cmp.Or(column.Title, l.Name+" "+strconv.Itoa(i+1))
		split.Lists = append(split.Lists, alone.Lists[0])
		for _, each := range alone.Problems {
			// A heading is reported by the reading of each column.
			if !slices.ContainsFunc(split.Problems, func(p problem.Problem) bool { return p.Error() == each.Error() }) {
				split.AddProblems(each)
			}
		}
	}
	if len(split.Lists) == 0 {
		return Found{}, problem.New(l.Path, "words.none")
	}
	return split, nil
}

// ProblemsWithout returns the problems that are not those of a list.
func (f Found) ProblemsWithout(list FoundList) []problem.Problem {
	return withoutList(f.Problems, list.Ref)
}

// withoutList removes a list's problems, including those inside a summary of many problems.
func withoutList(problems []problem.Problem, list Ref) (others []problem.Problem) {
	isInList := func(p problem.Problem) bool { return p.File == list.Path && p.Sheet == list.Sheet.Name }
	for _, p := range problems {
		all := p.AsGroup()
		left := slices.DeleteFunc(slices.Clone(all.First), isInList)
		if len(left) > 0 {
			removed := len(all.First) - len(left)
			many := problem.Group{Count: all.Count - removed, First: left}
			others = append(others, problem.Problem{Cause: many})
		}
	}
	return others
}
