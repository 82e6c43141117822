package ui

import (
	"math"
	"strings"
	"time"

	"parlour/engine/input"
)

// typingField is the field with the focus, or else the main one, or nil.
func (s *Screen) typingField() *textBox {
	if box := s.field(s.Focus); box != nil {
		return box
	}
	for _, node := range s.Nodes {
		if node.box != nil && node.box.Main && !node.Disabled {
			return node.box
		}
	}
	return nil
}

// fieldFor is the field that an event edits, or nil.
func (s *Screen) fieldFor(e input.Event) *textBox {
	switch e.Kind {
	case input.SetText:
		if e.ID == s.FormerFocus {
			return s.field(s.Focus)
		}
		return s.field(e.ID)
	case input.Char, input.Erase, input.Delete, input.SelectAll, input.Cut, input.Copy:
		return s.typingField()
	case input.Paste:
		if s.Paste == nil {
			return s.typingField()
		}
		return s.field(s.Focus)
	case input.Space, input.Home, input.End, input.West, input.East:
		if !e.Gamepad {
			return s.field(s.Focus)
		}
	}
	return nil
}

// handle applies an event to the field, and returns the new focus. Typing moves the focus to the field, so that
// Enter then calls its Done.
func (b *textBox) handle(s *Screen, e input.Event) (focus string) {
	b.edit(func(f *Field) {
		switch e.Kind {
		case input.Char:
			if clean(e.Text) != "" {
				f.insert(e.Text)
			}
		case input.Space:
			f.insert(" ")
		case input.Erase:
			f.erase(-1, e.ByWord)
		case input.Delete:
			f.erase(1, e.ByWord)
		case input.West:
			f.step(-b.forward(), e.ByWord, e.Extend)
		case input.East:
			f.step(b.forward(), e.ByWord, e.Extend)
		case input.Home:
			f.moveTo(0, e.Extend)
		case input.End:
			f.moveTo(f.length(), e.Extend)
		case input.SelectAll:
			f.selectAll()
		case input.Cut, input.Copy:
			f.copy(s.Copy, e.Kind == input.Cut)
		case input.SetText:
			f.syncFromPage(e.Text, e.Selection)
		}
	})
	if e.Kind == input.Paste {
		b.paste(e.Text)
	}
	if e.Kind == input.SetText || e.Gamepad {
		return s.Focus
	}
	return b.ID
}

// edit applies a change to the box's field, and calls Changed if the text differs. The box may be nil.
func (b *textBox) edit(change func(*Field)) {
	if b == nil {
		return
	}
	before := b.Field.Text
	b.Field.first = b.first.at
	change(b.Field)
	if b.Field.Text != before && b.Changed != nil {
		b.Changed(b.Field.Text)
	}
}

func (f *Field) copy(toClipboard func(string), cut bool) {
	if f.Secret || toClipboard == nil || f.selected() == "" {
		return
	}
	toClipboard(f.selected())
	if cut {
		f.insert("")
	}
}

func (b *textBox) paste(text string) {
	const breaks = "\t\r\n"
	// A single spreadsheet cell is copied with a trailing line break, which does not count.
	if b.PasteCells != nil && strings.ContainsAny(strings.TrimRight(text, "\r\n"), breaks) {
		b.PasteCells(text)
		return
	}
	line := strings.Join(strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(breaks, r) }), " ")
	if line != "" {
		b.edit(func(f *Field) { f.insert(line) })
	}
}

// point moves the caret to the pointer. The box may be nil.
func (b *textBox) point(x float64, extend bool) {
	b.edit(func(f *Field) { f.moveTo(b.runeAt(x), extend) })
}

// click places the caret. A double click selects a word, and a triple click selects everything.
func (b *textBox) click(x float64, inRow int, extend bool) {
	b.point(x, extend)
	if f := b.Field; inRow == 2 {
		f.selectRunes(clusters(f.shown()).wordAround(f.selection().Caret))
	} else if inRow > 2 {
		f.selectAll()
	}
}

// clicks counts quick successive clicks at one place, to detect double and triple clicks.
type clicks struct {
	count int
	when  time.Duration
	where Point
}

func (c *clicks) add(when time.Duration, where Point) (inRow int) {
	const pause, reach = 450 * time.Millisecond, 8
	if when-c.when > pause || math.Hypot(where.X-c.where.X, where.Y-c.where.Y) > reach {
		c.count = 0
	}
	c.count++
	c.when = when
	c.where = where
	return c.count
}
