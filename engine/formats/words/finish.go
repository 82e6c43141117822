package words

import (
	"slices"

	"parlour/engine/cards"
	"parlour/engine/problem"
)

// isTooWide reports whether the columns beyond the hint take a list over a limit.
func (t *table) isTooWide() bool {
	entries := t.allEntries()
	return len(entries.Columns) > 2 && entries.Len() <= MaxWords && (t.entries.isFull() || entries.Bytes() > MaxBytes)
}

func (t *table) allEntries() Entries {
	if t.layout == nil {
		t.endSample()
	}
	return Entries{Columns: make([]cards.Column, t.entries.width), Texts: t.entries.all()}
}

func (t *table) finish() (List, error) {
	entries := t.allEntries()
	list := List{
		Entries:           entries,
		Columns:           t.layout.columns,
		Encoding:          t.encoding.name,
		Encodings:         t.encoding.choices,
		IsEncodingInDoubt: t.encoding.inDoubt,
		Separator:         t.separator,
		Separators:        t.separators,
		Header:            t.header(),
		IsGuessed:         t.layout.isGuess,
		FirstRows:         t.firstRows,
	}
	if e := list.Encodings; list.IsEncodingInDoubt {
		t.problems.Add(problem.New(t.file, "words.two-encodings", e[0].Name, e[0].Example, e[1].Name, e[1].Example))
	}
	if wanted := max(t.options.WordColumn, t.options.HintColumn); wanted > len(list.Columns) && len(list.Columns) > 0 {
		return List{Columns: list.Columns}, problem.New(t.file, "words.no-column", wanted)
	}
	t.describeEntries(list.Entries)
	if list.IsGuessed && entries.Len() > 0 {
		t.problems.Add(problem.Minor(t.file, "words.guessed", t.layout.taken[0]+1))
	}
	if t.repeats.Count > 0 {
		t.problems.Add(problem.Problem{Cause: t.repeats})
	}
	list.Problems = t.problems.Problems()
	// The sample's problems are found late, so they may stand after those of later lines.
	slices.SortStableFunc(list.Problems, func(a, b problem.Problem) int { return a.Line - b.Line })
	if taken := t.layout.taken; len(list.Columns) > 0 {
		list.WordColumn, list.HintColumn = taken[0]+1, taken[1]+1
		for _, column := range taken[2:] {
			list.MoreColumns = append(list.MoreColumns, column+1)
		}
		for _, column := range t.layout.joined {
			list.JoinedColumns = append(list.JoinedColumns, column+1)
		}
	}
	switch {
	case list.Entries.Len() == 0:
		return list, problem.New(t.file, "words.none")
	case list.Entries.Len() > MaxWords:
		return List{}, problem.New(t.file, "words.too-many", MaxWords/1e6)
	case list.Entries.Bytes() > MaxBytes: // UTF-8 can be longer than the file's own encoding.
		return List{}, problem.New(t.file, "words.too-big", MaxBytes>>20)
	}
	return list, nil
}

func (t *table) header() Header {
	switch {
	case t.exact:
		return AnyHeader
	case t.titles != nil:
		return WithHeader
	}
	return NoHeader
}

// describeEntries gives each column its title and its language.
func (t *table) describeEntries(entries Entries) {
	for side, column := range t.layout.taken {
		described := &entries.Columns[side]
		if column != none && column < len(t.layout.columns) {
			described.Title = t.layout.columns[column].Title
		}
		described.Language = t.language(entries, side)
	}
}
