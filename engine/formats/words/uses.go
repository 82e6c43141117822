package words

import (
	"errors"
	"maps"
	"slices"

	"parlour/engine/locale"
	"parlour/engine/problem"
)

// Use is what becomes of a column of a file.
type Use string

// The uses of a column.
const (
	AsWord  Use = "word"
	AsHint  Use = "meaning"
	AsExtra Use = "extra"
	Joined  Use = "join" // its text goes before that of the next column, as an article goes before its noun
	LeftOut Use = "nothing"
)

// UseOf returns what became of a column, which is counted from 1.
func (l List) UseOf(column int) Use {
	switch {
	case column == l.WordColumn:
		return AsWord
	case column == l.HintColumn:
		return AsHint
	case slices.Contains(l.MoreColumns, column):
		return AsExtra
	case slices.Contains(l.JoinedColumns, column):
		return Joined
	}
	return LeftOut
}

// JoinedTo returns the column in which a column's text ends up. That is the column itself, unless it is joined.
func (l List) JoinedTo(column int) int {
	for l.UseOf(column) == Joined {
		column++
	}
	return column
}

// WithUse returns the options that read a list as before, but for the use of one column. The list always keeps a
// word, so the result is false if no other column can take over.
func (o Options) WithUse(list List, column int, use Use) (Options, bool) {
	uses := map[int]Use{}
	for i := range list.Columns {
		uses[i+1] = list.UseOf(i + 1)
	}
	before := uses[column]
	switch use {
	case AsWord, AsHint:
		if other := columnWith(uses, use); other > 0 {
			uses[other] = AsExtra
			if before == AsWord || before == AsHint {
				uses[other] = before
			}
		}
	case Joined:
		if column >= len(list.Columns) {
			return o, false
		}
		next := list.JoinedTo(column + 1)
		if before == AsWord || before == AsHint && uses[next] != AsWord {
			uses[next] = before
		} else if uses[next] == LeftOut {
			uses[next] = AsExtra
		}
	case AsExtra, LeftOut:
	}
	uses[column] = use

	others := maps.Clone(uses)
	delete(others, column)
	if columnWith(uses, AsWord) == 0 {
		heir := columnWith(others, AsHint, AsExtra)
		if heir == 0 {
			return o, false
		}
		uses[heir], others[heir] = AsWord, AsWord
	}
	if heir := columnWith(others, AsExtra); heir > 0 && columnWith(uses, AsHint) == 0 && list.HintColumn > 0 {
		uses[heir] = AsHint
	}
	o.WordColumn, o.HintColumn, o.Uses = columnWith(uses, AsWord), columnWith(uses, AsHint), uses
	if o.HintColumn == 0 {
		o.HintColumn = NoColumn
	}
	return o, true
}

// columnWith returns the first column that has one of the wanted uses, which are tried in their order, or else 0.
func columnWith(uses map[int]Use, wanted ...Use) int {
	for _, use := range wanted {
		for column := 1; column <= maxColumns; column++ {
			if uses[column] == use {
				return column
			}
		}
	}
	return 0
}

// IsGuess reports whether a problem only says that the columns were guessed.
func IsGuess(p problem.Problem) bool {
	message, _ := errors.AsType[locale.Message](p.Cause)
	return message.Key == "words.guessed"
}

// isGuess reports whether a table could well be read another way, so that a person should look at it.
func (t *table) isGuess(columns []column, body []row, l *layout) bool {
	isSetByFormat := t.ordered || t.columnLanguages != nil
	if isSetByFormat || t.options.WordColumn != 0 || t.options.HintColumn != 0 || len(body) == 0 {
		return false
	}
	var filled []column
	for i, c := range columns {
		if len(c.values) > 0 && !t.ignored[i] && !c.hasPictures() {
			filled = append(filled, c)
		}
	}
	word, hint := l.taken[0], l.taken[1]
	isTitled := func(i int) bool { return i == none || i < len(columns) && columns[i].role != noRole }
	switch {
	case len(filled) < 2:
		return t.isSeparatorInDoubt
	case isTitled(word) && isTitled(hint):
		return false
	case len(filled) > 2 && !l.aligned:
		return true
	case t.exact || t.titles != nil:
		return false
	case hint == none:
		// Numbers that do not count the rows may be what the words mean.
		return !filled[0].isText() && all(filled[0].values, endsWithDigit) && !isRising(filled[0].values)
	}
	// A first row such as "English;Romaji" may be a header.
	return t.options.Header == AnyHeader && hasRole(body[0].cells, languageRole, wordRole, hintRole, meaningRole)
}

// isRising reports whether most of the values are one more than the value before.
func isRising(values []string) bool {
	steps := 0
	for i := 1; i < len(values); i++ {
		before, _ := leadingNumber(values[i-1])
		if number, _ := leadingNumber(values[i]); number == before+1 {
			steps++
		}
	}
	return 2*steps >= len(values)-1
}

// hasPossibleSeparator reports whether an unusual mark stands in half of the lines. That is too few to cut them by,
// and too many to pass over in silence.
func hasPossibleSeparator(lines []string) bool {
	return slices.ContainsFunc(slices.Concat([]string{"=", dash}, otherMarks(lines)), func(mark string) bool {
		marked := tallyMark(lines, mark).lines
		return marked >= 3 && 2*marked >= len(lines)
	})
}
