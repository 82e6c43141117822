package library

import (
	"context"
	"encoding/csv"
	"slices"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/filetree"
	"parlour/engine/formats/words"
	"parlour/engine/history"
	"parlour/engine/locale"
	"parlour/engine/ui"
)

// longestText is the most characters that can be typed in a hint or a fact.
const longestText = 500

func (c cell) textIn(set cards.Set) string {
	if c.isFact {
		return set.At(c.Place).OwnFact(c.sideIn(set))
	}
	return set.At(c.Place).Text(c.sideIn(set))
}

// setText returns the edit that writes a text in the cell. If another window has just deleted the cell's row or
// column, that comes back from shown, so the typing is not lost.
func (c cell) setText(shown cards.Set, text string) func(cards.Set) cards.Set {
	// The edit is kept until it is stored, so it holds on to only one card.
	if at := shown.Find(c.Place); at >= 0 {
		shown.Cards = []cards.Card{shown.Cards[at]}
	} else {
		shown.Cards = nil
	}
	return func(set cards.Set) cards.Set {
		set, side := set.WithColumnKept(shown, c.column)
		return set.WithCardKept(shown, c.Place).WithCardChanged(c.Place, func(card cards.Card) cards.Card {
			if c.isFact {
				return card.WithFact(side, text)
			}
			return card.WithText(side, text)
		})
	}
}

func (e *editor) newField(at cell) ui.Field {
	side := at.sideIn(e.set())
	field := ui.Field{Text: at.textIn(e.set()), Limit: longestText, Alphabet: e.set().Language(side)}
	if side == cards.WordSide && !at.isFact {
		field.Limit = words.MaxLength
	}
	field.Limit = max(field.Limit, len([]rune(field.Text))) // A text from a file is never cut by being edited.
	return field
}

// textBox returns the box that edits a cell in place. With a gamepad, pressing it opens the on-screen keyboard.
func (e *editor) textBox(s *ui.Screen, id, label string, at cell, done func()) ui.TextBox {
	field := e.fields[at]
	stored := at.textIn(e.set())
	// The field is rebuilt if its text was undone, or changed in another window.
	if field == nil || field.Value() != stored {
		field = new(e.newField(at))
		e.fields[at] = field
	}
	if s.NeedsScreenKeys {
		done = func() { e.askText("edit-text", label, at, func() {}) }
	}
	return ui.TextBox{
		ID:      id,
		Label:   label,
		Field:   field,
		Done:    done,
		Changed: func(text string) { e.typed(at, strings.TrimSpace(text)) },
	}
}

// recordTyping adds a keystroke to the history. All that is typed in a cell in one go is one step.
func (e *editor) recordTyping(at cell, change cards.Step) {
	if e.typing != nil && *e.typedIn == at {
		if joined, ok := e.typing.change.Joined(change); ok {
			e.typing.change = joined
			e.typing.Name = at.typingName(joined)
			return
		}
	}
	e.typing = e.record(at.typingName(change), spot{at, e.sheet != nil}, change)
}

func (c cell) typingName(change cards.Step) locale.Message {
	if text := c.textIn(change.After); text != "" {
		return history.Named("step.type", text)
	}
	return history.Named("step.delete", c.textIn(change.Before))
}

func (e *editor) typed(at cell, text string) {
	if text == at.textIn(e.set()) {
		return
	}
	isPicture := e.takeEmoji(at, text)
	if isPicture {
		return
	}
	e.recordTyping(at, e.scene.library.Edit(e.id, at.setText(e.set(), text)))
	warned := e.warning != nil
	e.typedIn = &at
	e.warning = e.duplicateWarning(at)
	if e.warning != nil && !warned {
		e.shell.Notices.Toast(e.shell.Prefs.Language().Explain(e.warning))
	}
}

// duplicateWarning returns a warning if a row repeats another. The row is stored anyway, since it may be half
// written.
func (e *editor) duplicateWarning(at cell) error {
	set := e.set()
	card, index := set.At(at.Place), set.Find(at.Place)
	word, hint := card.Text(cards.WordSide), card.Text(cards.HintSide)
	for i, other := range set.Cards {
		if i != index && word != "" && strings.EqualFold(other.Text(cards.WordSide), word) &&
			(hint == "" || strings.EqualFold(other.Text(cards.HintSide), hint)) {
			return locale.NewMessage("library.has-word", word)
		}
	}
	return nil
}

// askText edits a cell with on-screen keys.
func (e *editor) askText(id, label string, at cell, then func()) {
	ui.Ask(
		e.shell.Stage,
		ui.Prompt{ID: id, Title: label, Label: label, Field: e.newField(at), Done: func(text string) error {
			e.typed(at, text)
			then()
			return nil
		}},
	)
}

func (e *editor) addWord(needsKeys bool) {
	place := e.place(len(e.set().Cards))
	if !needsKeys {
		e.shell.Stage.Focus(textID(place.Index, 0))
		return
	}
	e.askText("new-word", e.shell.Prefs.Translate("library.word"), e.cellAt(place, cards.WordSide), func() {
		e.first = place.Index
		if e.set().Find(place) >= 0 {
			e.askText("new-hint", e.shell.Prefs.Translate("library.hint"), e.cellAt(place, cards.HintSide), func() {})
		}
	})
}

// paste fills rows from pasted lines or spreadsheet cells.
func (e *editor) paste(at cell, text string) {
	var rows [][]string
	var columns []cards.Column
	isFirstColumn := at.sideIn(e.set()) == cards.WordSide
	e.scene.runJob("work.reading-words", func(ctx context.Context, _ func(float64)) error {
		rows, columns = parsePastedRows(ctx, text, isFirstColumn)
		return nil
	}, func() {
		ids := make([]cards.ID, len(rows))
		for i := range ids {
			ids[i] = cards.NewID()
		}
		shown, pictures := e.set().ColumnIDs(), emojiCells(rows)
		e.change(locale.NewMessage("step.paste"), spot{cell: at}, func(set cards.Set) cards.Set {
			if len(set.Cards) == 0 && columns != nil {
				set.Columns = columns
				return withEmojiAsPictures(set.WithPastedRows(at.Place, cards.WordSide, rows, ids), pictures)
			}
			return set.EditedAsShown(shown, func(set cards.Set) cards.Set {
				set, side := set.WithColumn(at.column)
				return withEmojiAsPictures(set.WithPastedRows(at.Place, side, rows, ids), pictures)
			})
		})
		e.shell.Notices.Toast(e.shell.Prefs.Translate("editor.pasted", len(rows)))
		e.shell.Stage.Focus(textID(min(at.Index+len(rows), len(e.set().Cards)), 0))
	})
}

// parsePastedRows parses a text as a word list, if asList is set and nothing would be lost. Otherwise it splits
// the text at line breaks and tabs.
func parsePastedRows(ctx context.Context, text string, asList bool) (rows [][]string, columns []cards.Column) {
	lines := strings.Split(strings.Trim(strings.ReplaceAll(text, "\r", ""), "\n"), "\n")
	file := filetree.OneFile("list.txt", []byte(text))
	list, err := words.Read(ctx, file, "list.txt", words.Options{})
	if asList && err == nil && len(slices.DeleteFunc(list.Problems, words.IsGuess)) == 0 {
		hasTabs := strings.Contains(text, "\t")
		isNamed := list.Entries.Len() == len(lines)-1 && list.Entries.Columns[0].Language != ""
		if !hasTabs || isNamed {
			for i := range list.Entries.Len() {
				rows = append(rows, list.Entries.Row(i))
			}
			return rows, list.Entries.Columns
		}
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = '\t', -1
	rows, err = reader.ReadAll() // A spreadsheet puts a cell with several lines in quotes.
	if err != nil || !strings.Contains(text, "\t") {
		rows = nil
		for _, line := range lines {
			rows = append(rows, strings.Split(line, "\t"))
		}
	}
	for i, row := range rows {
		rows[i] = row[:min(len(row), words.MaxColumns)]
		for column, text := range row {
			row[column] = ui.NormalizeText(strings.Join(strings.Fields(text), " "))
		}
	}
	return rows, nil
}
