package library

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"parlour/engine/formats"
	"parlour/engine/formats/words"
	"parlour/engine/locale"
	"parlour/engine/ui"
)

// corrections is what the player has changed in how a list is read.
type corrections struct {
	words.Options
	languages map[int]string // by the file's column
}

// choice is one thing that can be corrected.
type choice struct {
	id, caption, question string
	options               []ui.Option
	current               string
	correct               func(c *corrections, id string)
}

// choices is all that can be corrected in the list that is shown.
func (p *preview) choices(language locale.Language) (all []choice) {
	list, text := p.list(), language.Translate
	if len(list.Columns) > 1 {
		var columns []ui.Option
		for i, column := range list.Columns {
			columns = append(columns, ui.Option{
				ID:    strconv.Itoa(i + 1),
				Label: truncate(cmp.Or(column.Title, column.Sample, text("preview.column", i+1)), 24),
			})
		}
		hints := append(columns[:len(columns):len(columns)], ui.Option{ID: "0", Label: text("preview.no-hint")})
		all = append(
			all,
			choice{
				id:       "column",
				caption:  text("preview.word"),
				question: text("library.pick-column"),
				options:  columns,
				current:  strconv.Itoa(list.WordColumn),
				correct: func(c *corrections, id string) {
					c.WordColumn, c.HintColumn = swapped(number(id), list.WordColumn, list.HintColumn)
				},
			},
			choice{
				id:       "hint-column",
				caption:  text("preview.hint"),
				question: text("preview.pick-hint"),
				options:  hints,
				current:  strconv.Itoa(list.HintColumn),
				correct: func(c *corrections, id string) {
					picked := cmp.Or(number(id), words.NoColumn)
					c.HintColumn, c.WordColumn = swapped(picked, list.HintColumn, list.WordColumn)
				},
			},
		)
	}
	if len(list.Separators) > 1 {
		var marks []ui.Option
		current := ""
		for _, mark := range list.Separators {
			marks = append(marks, separatorOption(language, mark))
			if mark == list.Separator {
				current = marks[len(marks)-1].ID
			}
		}
		all = append(
			all,
			choice{
				id:       "separator",
				caption:  text("preview.separator"),
				question: text("preview.pick-separator"),
				options:  marks,
				current:  current,
				correct: func(c *corrections, id string) {
					mark := list.Separators[slices.IndexFunc(marks, func(o ui.Option) bool { return o.ID == id })]
					// A new separator gives different columns, so the choices of columns and languages are reset.
					*c = corrections{Options: words.Options{Encoding: c.Encoding, Header: c.Header, Separator: mark}}
				},
			},
		)
	}
	if list.Header != words.AnyHeader {
		headers := []ui.Option{{ID: "on", Label: text("preview.titles")}, {ID: "off", Label: text("preview.no-titles")}}
		all = append(
			all,
			choice{
				id:       "header",
				caption:  text("preview.header"),
				question: text("preview.pick-header"),
				options:  headers,
				current:  ui.OnOff(list.Header == words.WithHeader),
				correct: func(c *corrections, id string) {
					c.Header = map[string]words.Header{"on": words.WithHeader, "off": words.NoHeader}[id]
				},
			},
		)
	}
	if len(list.Encodings) > 1 {
		var encodings []ui.Option
		for _, each := range list.Encodings {
			encodings = append(
				encodings,
				ui.Option{ID: each.Name, Label: truncate(each.Example, 12) + "\n" + each.Name},
			)
		}
		all = append(all, choice{
			id:       "encoding",
			caption:  text("preview.encoding"),
			question: text("preview.pick-encoding"),
			options:  encodings,
			current:  list.Encoding,
			correct:  func(c *corrections, id string) { c.Encoding = id },
		})
	}
	return all
}

func number(id string) int {
	// The ID was made from a number, so it always parses.
	n, _ := strconv.Atoi(id)
	return n
}

// swapped gives a side the column that was picked. If the other side had that, they change places.
func swapped(picked, own, other int) (newOwn, newOther int) {
	if picked == other {
		return picked, own
	}
	return picked, other
}

func separatorOption(language locale.Language, mark string) ui.Option {
	keys := map[string]string{
		words.NoSeparator: "preview.mark-none",
		"\t":              "preview.mark-tab",
		",":               "preview.mark-comma",
		";":               "preview.mark-semicolon",
		":":               "preview.mark-colon",
		": ":              "preview.mark-colon",
		" - ":             "preview.mark-dash",
		"-":               "preview.mark-hyphen",
		" ":               "preview.mark-space",
		"  ":              "preview.mark-spaces",
	}
	if key := keys[mark]; key != "" {
		return ui.Option{ID: key[strings.Index(key, "-")+1:], Label: language.Translate(key)}
	}
	return ui.Option{ID: mark, Label: language.Translate("preview.mark", truncate(strings.Trim(mark, " "), 8))}
}

// button returns the button that opens a choice's picker. It calls first beforehand, unless that is nil.
func (p *preview) button(c choice, first func()) ui.Button {
	label, _, _ := strings.Cut(ui.LabelOf(c.options, c.current), "\n")
	return ui.Button{ID: c.id, Caption: c.caption, Label: label, Value: c.current, Press: func() {
		if first != nil {
			first()
		}
		ui.Pick(p.shell.Stage, c.id, c.question, c.options, c.current, func(id string) {
			wanted := p.corrected[p.shownList]
			c.correct(&wanted, id)
			p.correct(wanted, true)
		})
	}}
}

// openChoices opens a dialog with the choices that a small window has no room for.
func (p *preview) openChoices() {
	var leave func()
	leave = p.shell.Stage.Open(func(s *ui.Screen) {
		var cells []func(ui.Rect)
		for _, c := range p.choices(s.Language) {
			if c.id != "column" {
				cells = append(cells, s.Cell(p.button(c, leave)))
			}
		}
		s.ShowDialog(ui.Dialog{
			ID: "reading", Title: s.Translate("preview.reading"), Back: leave, Body: []ui.Block{s.Cells(220, cells...)},
			Buttons: []ui.Button{{ID: "close", Label: s.Translate("button.done"), Press: leave}},
		})
	})
}

func (p *preview) setLanguage(side int, code string) {
	wanted := p.corrected[p.shownList]
	languages := map[int]string{}
	maps.Copy(languages, wanted.languages)
	languages[fileColumns(p.list())[side]] = code
	wanted.languages = languages
	p.correct(wanted, false)
}

// fileColumns returns, for each of a list's columns, the column of the file that it came from.
func fileColumns(list formats.FoundList) []int {
	return append([]int{list.WordColumn, list.HintColumn}, list.MoreColumns...)
}

// correct applies corrections to the list that is shown, unless that would leave it with no words.
func (p *preview) correct(wanted corrections, reread bool) {
	index, found := p.shownList, p.found
	var corrected contents
	p.runJob("work.reading-words", func(ctx context.Context, progress func(float64)) (err error) {
		if options := wanted.Options; reread {
			options.Progress = progress
			found, err = found.Reread(ctx, index, options)
			if err != nil {
				return err
			}
		}
		found.Lists = slices.Clone(found.Lists)
		entries := &found.Lists[index].Entries
		entries.Columns = slices.Clone(entries.Columns)
		for side, column := range fileColumns(found.Lists[index]) {
			if code, isChosen := wanted.languages[column]; isChosen {
				entries.Columns[side].Language = code
			}
		}
		corrected = p.contentsOf(ctx, found)
		return nil
	}, func() {
		p.contents, p.corrected[index] = corrected, wanted
		p.shell.Voice.Announce(p.summary(p.shell.Prefs.Language()) + ". " + firstTexts(p.list().Entries, 0))
	})
}

// pickList changes which list the table and the choices are about.
func (p *preview) pickList() {
	var lists []ui.Option
	for i, list := range p.found.Lists {
		lists = append(lists, ui.Option{ID: strconv.Itoa(i + 1), Label: truncate(cmp.Or(list.Name, list.Path), 40)})
	}
	ui.Pick(
		p.shell.Stage,
		"list",
		p.shell.Prefs.Translate("preview.pick-list"),
		lists,
		strconv.Itoa(p.shownList+1),
		func(id string) {
			p.shownList, p.columnPage = number(id)-1, 0
		},
	)
}
