package words

// addIfPlainWord is a short cut for nearly every row of a dictionary: one word of nothing but letters. No check in
// addEntry would change or refuse it. It reports whether it took the row.
func (t *table) addIfPlainWord(r row) bool {
	isBareList := t.entries.width == 2 && t.layout.taken[0] == 0 && t.layout.taken[1] != 0 && !t.layout.sections.hinted
	if !isBareList || len(t.firstRows) < shownRows || len(r.cells) != 1 || !isPlainWord(r.cells[0]) {
		return false
	}
	t.entries.add(r.line, []string{r.cells[0], ""})
	return true
}

// isPlainWord reports whether a text is a few Latin or Cyrillic letters. A single one may be a bullet.
func isPlainWord(text string) bool {
	if len(text) <= 2 || len(text) > MaxLength {
		return false
	}
	for _, r := range text {
		isLetter := r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= 'À' && r <= 'ɏ' || r >= 'Ѐ' && r <= 'џ'
		if !isLetter || r == '×' || r == '÷' {
			return false
		}
	}
	return true
}
