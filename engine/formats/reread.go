package formats

import (
	"context"
	"slices"

	"parlour/engine/formats/words"
	"parlour/engine/problem"
)

// Reread returns a copy of f in which one list has been read again with other options, and its problems
// replaced.
func (f Found) Reread(ctx context.Context, index int, options words.Options) (Found, error) {
	ref := f.Lists[index].Ref
	list, err := words.Read(ctx, ref.FS, ref.Path, options)
	if err != nil {
		return Found{}, err
	}
	f.Problems = withoutFile(f.Problems, ref.Path)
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

// withoutFile removes a file's problems, including those inside a summary of many problems.
func withoutFile(problems []problem.Problem, file string) (others []problem.Problem) {
	for _, p := range problems {
		all := p.AsGroup()
		left := slices.DeleteFunc(slices.Clone(all.First), func(each problem.Problem) bool { return each.File == file })
		if len(left) > 0 {
			removed := len(all.First) - len(left)
			many := problem.Group{Count: all.Count - removed, First: left}
			others = append(others, problem.Problem{Cause: many})
		}
	}
	return others
}
