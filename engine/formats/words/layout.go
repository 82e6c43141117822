package words

import (
	"slices"
	"strings"
)

// none is the column index that means no column.
const none = -1

// layout says where in a row the texts are.
type layout struct {
	columns   []Column
	taken     []int // the word's column, the hint's or none, and the others that are kept
	guessed   []int // the columns that would be taken if the user had corrected nothing
	numbering numbering
	sections  sections
	aligned   bool  // hints were lined up with as many tabs as it took
	joined    []int // the columns whose text goes before that of the next
	isGuess   bool
}

// pick appends a row's text in each column that is taken.
func (l *layout) pick(texts []string, r row) []string {
	if len(l.columns) == 1 && len(r.cells) > 1 && l.taken[0] == 0 && l.columns[0].Title == "" {
		// The first hint of a long list may come after the sample.
		l.columns = append(l.columns, Column{Sample: excerpt(clean(r.cells[1]))})
		l.taken[1] = 1
		l.guessed[1] = 1
	}
	for _, column := range l.taken {
		texts = append(texts, l.text(r, column))
	}
	if last := len(r.cells) - 1; texts[1] == "" && l.aligned && last > l.taken[0] {
		texts[1] = r.cells[last]
	}
	return texts
}

// text returns a row's text in a column, after that of the columns that are joined to it.
func (l *layout) text(r row, column int) string {
	text := r.cell(column)
	for before := column - 1; text != "" && slices.Contains(l.joined, before); before-- {
		start := r.cell(before)
		if start != "" && !strings.HasSuffix(start, "'") && !strings.HasSuffix(start, "’") { // as in l'eau
			start += " "
		}
		text = start + text
	}
	return text
}

// shown returns the start of every cell of a row, given the texts that were made of it.
func (l *layout) shown(r row, texts []string) []string {
	cells := make([]string, len(l.columns))
	for i := range cells {
		if side := slices.Index(l.taken, i); side >= 0 && !slices.Contains(l.joined, i-1) {
			cells[i] = excerpt(texts[side])
		} else if !l.aligned || i < l.taken[0] {
			cells[i] = excerpt(clean(r.cell(i)))
		}
	}
	return cells
}

// applyUses replaces the guess about the columns beyond the word and the hint.
func (l *layout) applyUses(uses map[int]Use, width int, hasRoom bool) {
	l.taken = l.taken[:2]
	for column := range width {
		switch use := uses[column+1]; {
		case slices.Contains(l.taken, column):
		case use == AsExtra && hasRoom:
			l.taken = append(l.taken, column)
		case use == Joined && column+1 < width:
			l.joined = append(l.joined, column)
		}
	}
}

// chooseLayout decides from the first rows which column holds the words, and which the hints.
func (t *table) chooseLayout(body []row) *layout {
	columns := t.describeColumns(body)
	word, hint := 0, none
	if !t.ordered {
		word = chooseWord(columns, t.exact)
		hint = chooseHint(columns, word)
	} else if len(columns) > 1 {
		hint = 1
	}
	l := &layout{}
	isUncorrected := t.options.WordColumn == 0 && t.options.HintColumn == 0
	hasThreeTexts := func(r row) bool { return len(r.filled()) > 2 }
	mayBeAligned := !t.exact && t.titles == nil && hint > word && isUncorrected
	l.aligned = mayBeAligned && !slices.ContainsFunc(body, hasThreeTexts)
	take := func(word, hint int) []int {
		if l.aligned || t.onlyPairs {
			return []int{word, hint}
		}
		return columnsToKeep(columns, word, hint, t.ordered)
	}
	l.guessed = take(word, hint)
	l.taken = take(t.options.correct(columns, word, hint))
	if t.options.Uses != nil || t.options.IsColumnAlone {
		l.applyUses(t.options.Uses, len(columns), !t.onlyPairs)
	}
	l.isGuess = t.isGuess(columns, body, l)
	for _, c := range columns {
		described := Column{Title: c.title}
		if !t.ordered {
			described.Title = excerpt(c.title)
		}
		if len(c.values) > 0 {
			described.Sample = excerpt(c.values[0])
		}
		l.columns = append(l.columns, described)
	}
	if l.taken[0] < len(columns) {
		l.numbering = findNumbering(columns[l.taken[0]].values)
	}
	if !t.exact {
		l.sections = findSections(body, l, len(t.sample) < sampleRows)
	}
	return l
}

// correct replaces the guessed columns with those that the options ask for. If the word is moved to the hint's
// column, the two are swapped.
func (o Options) correct(columns []column, word, hint int) (wantedWord, wantedHint int) {
	if wanted := o.WordColumn - 1; wanted == hint && wanted != none {
		word, hint = hint, word
	} else if wanted >= 0 && wanted != word {
		word, hint = wanted, chooseHint(columns, wanted)
	}
	switch wanted := o.HintColumn - 1; {
	case o.HintColumn == NoColumn:
		return word, none
	case wanted >= 0 && wanted != word:
		return word, wanted
	}
	return word, hint
}
