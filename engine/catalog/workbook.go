package catalog

import (
	"slices"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/formats"
	"parlour/engine/formats/words"
)

// readList reads one sheet, or else a whole file with all its sheets together.
func readList(file formats.Ref, name string, r *Reading) *cards.Set {
	var parts []words.Part
	if file.IsSheet() {
		list, err := words.Read(r.Context, file.FS, file.Path, words.Options{Sheet: file.Sheet, Progress: r.Progress})
		parts = []words.Part{{List: list, Err: err}}
	} else {
		parts = words.ReadAll(r.Context, file.FS, file.Path, r.Progress)
	}
	file.Name = name
	var sheets []cards.Set
	for _, part := range parts {
		r.report(slices.DeleteFunc(part.List.Problems, words.IsRepeat), part.Err) // Repeated words do no harm in play.
		if part.Err == nil {
			sheets = append(sheets, file.SetOf(part.List.Entries))
		}
	}
	if len(sheets) == 1 {
		return &sheets[0]
	}
	return joinSheets(name, sheets)
}

// joinSheets makes one set, in which a row that several sheets have stands once.
func joinSheets(name string, sheets []cards.Set) *cards.Set {
	all := &cards.Set{Name: name}
	earlier := map[cards.ID][]string{}
	for _, sheet := range sheets {
		for side, column := range sheet.Columns {
			if side == len(all.Columns) {
				all.Columns = append(all.Columns, column)
			}
			if all.Columns[side].Language != column.Language {
				all.Columns[side].Language = ""
			}
		}
		all.ThemeStarts = append(all.ThemeStarts, len(all.Cards))
		for _, card := range sheet.Cards {
			if !slices.Equal(earlier[card.ID], card.Texts) {
				earlier[card.ID] = card.Texts
				all.Cards = append(all.Cards, card)
			}
		}
	}
	return all
}

// withWholeWorkbooks replaces the sheets of each workbook with the workbook, so that its file is read only once.
func withWholeWorkbooks(entries []Entry) (whole []Entry) {
	isTaken := map[string]bool{}
	for _, entry := range entries {
		switch file := entry.file; {
		case !file.IsSheet():
			whole = append(whole, entry)
		case !isTaken[file.Path]:
			isTaken[file.Path] = true
			whole = append(whole, fileEntry(entry.Ref, verbatim(file.Folder()), file.Workbook()))
		}
	}
	return whole
}

// workbookNamed is the sheets of a workbook in the game folder together, also once they are packed as lists.
func workbookNamed(ref Ref, offered []Entry) (entry Entry, found bool) {
	sheets := slices.DeleteFunc(slices.Clone(offered), func(e Entry) bool {
		folder := e.file.Folder()
		return folder == "" || !strings.EqualFold(folder, ref.Name) && !strings.EqualFold(folder, stem(ref.Name))
	})
	if ref.Deck || len(sheets) == 0 {
		return Entry{}, false
	}
	return Entry{
		Ref:    Ref{Origin: Folder, Name: ref.Name},
		Title:  verbatim(sheets[0].file.Folder()),
		source: merged(withWholeWorkbooks(sheets)),
	}, true
}
