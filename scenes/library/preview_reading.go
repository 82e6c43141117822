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
	"parlour/engine/problem"
	"parlour/engine/ui"
)

// corrections is what the player has changed in how a list is read.
type corrections struct {
	words.Options
	languages map[int]string // by the file's column
	isLeftOut bool
	isSplit   bool          // each column is a list of its own
	split     formats.Found // those lists
}

// chosenOf returns what is left of the lists after the corrections, with the problems that still concern it.
func chosenOf(found formats.Found, corrected map[int]corrections) formats.Found {
	chosen := found
	chosen.Lists = nil
	for i, list := range found.Lists {
		switch c := corrected[i]; {
		case c.isLeftOut:
			chosen.Problems = chosen.ProblemsWithout(list)
		case c.isSplit:
			chosen.Problems = chosen.ProblemsWithout(list)
			chosen.AddProblems(c.split.Problems...)
			chosen.Lists = append(chosen.Lists, c.split.Lists...)
		default:
			chosen.Lists = append(chosen.Lists, list)
		}
	}
	// The table asks about a guess, so it needs no note.
	chosen.Problems = slices.DeleteFunc(slices.Clone(chosen.Problems), func(p problem.Problem) bool {
		return words.IsGuess(p.AsGroup().First[0])
	})
	return chosen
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
	if len(list.Columns) > 1 && !p.corrected[p.shownList].isSplit {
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
					c.Options, _ = c.WithUse(list.List, number(id), words.AsWord)
				},
			},
			choice{
				id:       "hint-column",
				caption:  text("preview.use-meaning"),
				question: text("preview.pick-hint"),
				options:  hints,
				current:  strconv.Itoa(list.HintColumn),
				correct: func(c *corrections, id string) {
					if id == "0" {
						c.WordColumn, c.HintColumn = list.WordColumn, words.NoColumn
						return
					}
					c.Options, _ = c.WithUse(list.List, number(id), words.AsHint)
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

// button returns the button that opens a choice's picker.
func (p *preview) button(s *ui.Screen, c choice) ui.QuietButton {
	label, _, _ := strings.Cut(ui.LabelOf(c.options, c.current), "\n")
	return ui.QuietButton{
		ID:    c.id,
		Label: s.Language.Labelled(c.caption, truncate(label, 14)),
		Value: c.current,
		Icon:  ui.IconDown,
		Press: func() { p.pick(c) },
	}
}

func (p *preview) pick(c choice) {
	ui.Pick(p.shell.Stage, c.id, c.question, c.options, c.current, func(id string) {
		wanted := p.corrected[p.shownList]
		c.correct(&wanted, id)
		p.correct(wanted, true)
	})
}

// readingControls returns a control for each thing that can be corrected in the list that is shown.
func (p *preview) readingControls(s *ui.Screen) (controls []ui.QuietButton) {
	list, wanted := p.list(), p.corrected[p.shownList]
	if list.Header != words.AnyHeader {
		flipped := wanted
		flipped.Header = words.WithHeader
		if list.Header == words.WithHeader {
			flipped.Header = words.NoHeader
		}
		controls = append(controls, ui.QuietButton{
			ID:    "header",
			Label: s.Translate("preview.is-heading"),
			Value: ui.OnOff(list.Header == words.WithHeader),
			Press: func() { p.correct(flipped, true) },
		})
	}
	if list.Header != words.AnyHeader && len(list.Columns) > 1 {
		flipped := wanted
		flipped.isSplit = !wanted.isSplit
		controls = append(controls, ui.QuietButton{
			ID:    "split",
			Label: s.Translate("preview.split"),
			Value: ui.OnOff(wanted.isSplit),
			Press: func() { p.correct(flipped, false) },
		})
	}
	for _, c := range p.choices(s.Language) {
		controls = append(controls, p.button(s, c))
	}
	return controls
}

// openControls opens a dialog with the controls that a small window has no room for.
func (p *preview) openControls(controls []ui.QuietButton) {
	var leave func()
	leave = p.shell.Stage.Open(func(s *ui.Screen) {
		var cells []func(ui.Rect)
		for _, control := range controls {
			press := func() {
				leave()
				control.Press()
			}
			cells = append(cells, func(box ui.Rect) {
				if control.Icon == nil {
					s.Switch(box, control.ID, control.Label, control.Value == ui.OnOff(true), press)
					return
				}
				s.Button(box, ui.Button{ID: control.ID, Label: control.Label, Value: control.Value, Press: press})
			})
		}
		s.ShowDialog(ui.Dialog{
			ID:      "reading",
			Title:   s.Translate("preview.reading"),
			Width:   680,
			Back:    leave,
			Body:    []ui.Block{s.Cells(260, cells...)},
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
	index, found := p.shownList, p.contents.found
	all := map[int]corrections{}
	maps.Copy(all, p.corrected)
	var corrected contents
	p.scene.runJob("work.reading-words", func(ctx context.Context, progress func(float64)) (err error) {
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
		if wanted.isSplit {
			wanted.split, err = found.Lists[index].SplitColumns(ctx, wanted.Options)
			if err != nil {
				return err
			}
		}
		all[index] = wanted
		corrected = p.scene.contentsOf(ctx, found, all)
		return nil
	}, func() {
		p.contents, p.corrected = corrected, all
		p.shell.Voice.Announce(p.summary(p.shell.Prefs.Language()) + ". " + firstTexts(p.list().Entries, 0))
	})
}
