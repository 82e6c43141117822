package classes

// This file has the notes under the table: who has not sent, and the hardest words.

import (
	"context"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/jobs"
	"parlour/engine/problem"
	"parlour/engine/records/classes"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// note is a finding, with the one thing to do about it. Its button has no Press if there is nothing to do.
type note struct {
	title, detail string
	button        ui.Button
}

func noteHeight(s *ui.Screen) float64 { return s.Spacing(52, 68) }

func (n note) describe(s *ui.Screen, box ui.Rect) {
	const radius = 14
	node := ui.Node{ID: n.button.ID, Label: n.title, Value: n.detail, Box: box, Radius: radius}
	titleType := ui.TextStyle{Size: s.Spacing(15, 19), Bold: true, Direction: ui.ByInterface}
	if n.button.Press == nil {
		s.Add(node)
		s.Fill(box, radius, ui.Paper)
		face := box.Pad(s.Spacing(10, 18), 2)
		s.Draw(face.CutLeft(18, 10), ui.IconTick, ui.Green)
		s.DrawTruncated(face, n.title, titleType)
		return
	}
	node.Label = n.title + " · " + n.detail + " · " + n.button.Label
	node.Press = n.button.Press
	node.Gesture = n.button.Gesture
	face := s.Tile(box, radius, ui.Plain, s.Add(node)).Pad(s.Spacing(10, 18), s.Spacing(3, 8))
	action := ui.TextStyle{Size: s.Spacing(15, 18), Bold: true, Color: ui.SoftInk, Direction: ui.ByInterface}
	if face.W < 260 { // There is no room for the detail.
		s.DrawTruncated(face.CutBottom(face.H/2, 0), n.button.Label, action)
		s.DrawTruncated(face, n.title, titleType)
		return
	}
	action.Align = ui.Right
	actionWidth := min(face.W*0.34, s.Grown(action.Width(n.button.Label))+2)
	s.DrawText(face.CutRight(actionWidth, 10), n.button.Label, action)
	drawDetail(s, face.CutBottom(face.H*0.45, 0), n.detail)
	s.DrawTruncated(face, n.title, titleType)
}

// drawDetail paints as much of a list as fits on a line. Shrinking all of it would leave it too small to read.
func drawDetail(s *ui.Screen, box ui.Rect, text string) {
	style := widget.SmallType(s)
	shown := text
	for style.Width(shown) > box.W && strings.Contains(text, " ") {
		text = text[:strings.LastIndex(text, " ")]
		shown = text + " …"
	}
	s.DrawTruncated(box, shown, style)
}

// listed joins names or words, with the comma of the interface's script.
func listed(s *ui.Screen, texts []string) string {
	if s.Mirrored {
		return strings.Join(texts, "، ")
	}
	return strings.Join(texts, ", ")
}

// missingNote tells who has not sent the homework in a column.
func (c *Classes) missingNote(s *ui.Screen, column int) note {
	title := c.term.value.Homework[column].Title
	var names []string
	for _, pupil := range c.term.value.NotSent(column) {
		names = append(names, pupil.Name)
	}
	if len(names) == 0 {
		outcome := s.Translate("term.all-sent")
		if len(c.term.value.Rows) == 0 {
			outcome = s.Translate("results.pupils", 0)
		}
		return note{title: outcome + " · " + title, button: ui.Button{ID: "all-sent"}}
	}
	text := listed(s, names)
	button := ui.Button{ID: "copy-names", Label: s.Translate("term.copy-names")}
	return note{
		title:  s.Translate("term.missing", len(names)) + " · " + title,
		detail: text,
		button: c.shell.CopyButton(button, "term.names-copied", func() (string, error) { return text, nil }),
	}
}

func (c *Classes) hardestNote(s *ui.Screen) note {
	var words []string
	for _, hard := range c.term.hardest {
		words = append(words, hard.Word)
	}
	return note{
		title:  s.Translate("term.hardest"),
		detail: listed(s, words),
		button: ui.Button{ID: "make-set", Label: s.Translate("term.make-set"), Press: c.makeRevision},
	}
}

// makeRevision keeps the hardest words as a set, and goes to its page, where it can be handed out or printed.
// The same words do not make a second set.
func (c *Classes) makeRevision() {
	set := revisionSet(c.term.hardest)
	set.Name = c.shell.Prefs.Translate("term.revision", c.term.value.Class.Name)
	library := c.records.Library
	c.shell.Jobs.Start(jobs.Job{Title: "work.saving", Run: func(ctx context.Context, progress func(float64)) func() {
		problems := library.Prepare()
		items, failed, err := library.Import(ctx, []cards.Set{set}, set.Name, nil, progress)
		return func() {
			if len(items) > 0 {
				c.OpenSet(items[0])
			}
			c.shell.Notices.Report(append(problems, err)...)
			c.shell.Notices.Report(problem.Errors(failed)...)
		}
	}})
}

// revisionSet puts words from any sets in one, with each language in its own column.
func revisionSet(words []classes.HardWord) cards.Set {
	var columns [][]cards.Column
	for _, word := range words {
		columns = append(columns, word.Set.Columns)
	}
	lineup := cards.LineUp(columns)
	set := cards.Set{Columns: lineup.Columns, Deck: true}
	for i, word := range words {
		card := lineup.Cards(i, []cards.Card{word.Card})[0]
		if card.Picture != nil {
			card.ID = cards.IDOf(card.Picture.Drawing, strings.Join(card.Texts, "\n"))
		} else {
			card.ID = cards.IDOf(card.Texts...)
		}
		if set.Index(card.ID) < 0 { // Two weeks may have had the same word.
			set.Cards = append(set.Cards, card)
		}
		set.Deck = set.Deck && word.Set.Deck
	}
	return set
}
