package library

import (
	"context"
	"io/fs"
	"slices"
	"strings"

	"parlour/engine/formats"
	"parlour/engine/prefs/audit"
)

// FindList is for a screen that expects chats. It blocks, and returns what opens the preview of some files, or nil if
// they have no word list.
func (l *Library) FindList(ctx context.Context, files fs.FS) (preview func()) {
	// It fails only if it is cancelled.
	found, _ := formats.Inspect(ctx, files, ".", audit.For(l.settings), func(float64) {})
	if !slices.ContainsFunc(found.Lists, isWordList) {
		return nil
	}
	return func() { l.TakeFiles(files) }
}

// isWordList tells a list from a chat, a mail or a form, which can all be read as lists too.
func isWordList(list formats.FoundList) bool {
	if list.Entries.Len() < 2 || strings.Contains(list.Separator, ":") {
		return false
	}
	messages := 0
	for _, row := range list.FirstRows {
		if isMessage(row) {
			messages++
		}
	}
	return messages == 0 || 2*messages < len(list.FirstRows)
}

// isMessage reports whether a row has the colon of a sender or a time of day, or is nothing but a sentence.
func isMessage(row []string) bool {
	const mostWords = 3
	line := strings.Join(row, " ")
	return strings.Contains(line, ":") || len(row) == 1 && len(strings.Fields(line)) > mostWords
}
