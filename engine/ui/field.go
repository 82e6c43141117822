package ui

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Field is one line of text that is being typed.
type Field struct {
	Text     string
	Limit    int  // in characters
	Offered  bool // the text is only a suggestion, which typing replaces
	Capitals bool // the on-screen keys start each word with a capital
}

// LongestName is the most characters in a player's name, as it is typed.
const LongestName = 32

// Tidy is a text as a field would give it.
func Tidy(text string) string {
	field := Field{Limit: len(text)}
	field.Set(text)
	return field.Value()
}

// Value is the text, tidied.
func (f *Field) Value() string { return strings.TrimSpace(f.Text) }

// Set replaces the text.
func (f *Field) Set(text string) {
	runes := []rune(norm.NFC.String(strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return -1
	}, text)))
	f.Text, f.Offered = string(runes[:min(len(runes), f.Limit)]), false
}

func (f *Field) kept() string {
	if f.Offered {
		return ""
	}
	return f.Text
}

func (f *Field) add(r rune) { f.Set(f.kept() + string(r)) }

func (f *Field) erase() {
	runes := []rune(f.kept())
	f.Set(string(runes[:max(0, len(runes)-1)]))
}

func (f *Field) tap(letter rune) {
	if kept := f.kept(); f.Capitals && (kept == "" || strings.HasSuffix(kept, " ")) {
		letter = unicode.ToUpper(letter)
	}
	f.add(letter)
}

// Field adds a text field. It takes all typing, wherever the focus is, and
// Enter in it calls done. The prompt shows while it is empty.
func (s *Screen) Field(box Rect, id, prompt string, f *Field, done func()) {
	s.Typed, s.Erase, s.SetText = f.add, f.erase, f.Set
	s.Add(Node{ID: id, Role: RoleField, Label: prompt, Value: f.Text, Box: box, Radius: 12, Press: done, Field: f})
	s.Fill(box, 12, White)
	s.Outline(box, 12, 2, Blue)

	line := box.Pad(14, 0).Centre(box.W, 30)
	style := Type{Size: 22, Bold: true}
	shown := []rune(f.Text)
	for style.Width(string(shown)) > line.W-4 { // The end, where typing goes on, stays in view.
		shown = shown[1:]
	}
	width := style.Width(string(shown))
	switch {
	case f.Text == "":
		s.DrawText(line.Pad(6, 0), prompt, Type{Size: 18, Color: SoftInk})
	case f.Offered:
		s.Fill(Rect{line.X - 3, line.Y, width + 6, line.H}, 5, PaleBlue)
	}
	s.DrawText(line, string(shown), style)
	if !f.Offered || f.Text == "" {
		s.Fill(Rect{line.X + width + 1, line.Y + 2, 2, line.H - 4}, 1, Blue) // It does not blink, so the loop can sleep.
	}
}

// FieldKeys is a block of on-screen keys for a field, as the nodes ID-key-a
// and so on.
func (s *Screen) FieldKeys(id string, f *Field) Block {
	letters := []rune("abcdefghijklmnopqrstuvwxyz" + s.Translate("language.own-letters"))
	return func(width, room float64) (float64, func(Rect)) {
		keys := LayKeys(len(letters)+2, width, 220, room, s.Spacing(3, 6))
		return keys.Height(), func(area Rect) {
			boxes := keys.Boxes(area)
			for i, letter := range letters {
				s.Key(boxes[i], id+"-key-"+string(letter), string(unicode.ToUpper(letter)), nil, func() { f.tap(letter) })
			}
			s.Key(boxes[len(letters)], id+"-key-space", s.Translate("key.space"), IconSpace, func() { f.add(' ') })
			s.Key(boxes[len(letters)+1], id+"-key-erase", s.Translate("key.erase"), IconErase, f.erase)
		}
	}
}

// Prompt is a dialog that asks for one line of text.
type Prompt struct {
	ID, Title, Label string
	Field            Field
	// Done takes the text. If it returns an error, that is shown, and the dialog stays.
	Done    func(text string) error
	close   func()
	refusal error
}

// describe adds the dialog, whose field is the node "text".
func (p *Prompt) describe(s *Screen) {
	done := func() {
		if p.refusal = p.Done(p.Field.Value()); p.refusal == nil {
			p.close()
		}
	}
	body := []Block{Fixed(s.ButtonHeight(), func(box Rect) { s.Field(box, "text", p.Label, &p.Field, done) })}
	if p.refusal != nil {
		body = append(body, Fixed(s.Spacing(36, 44), func(box Rect) {
			s.Label("message", box, s.Language.Explain(p.refusal), Type{Size: 16, Color: Red, Align: Centre})
		}))
	}
	s.ShowDialog(Dialog{
		ID: p.ID, Title: p.Title, Width: 680, Focus: "text", Back: p.close,
		Body: append(body, s.FieldKeys("text", &p.Field)),
		Buttons: []Button{
			{ID: "ok", Label: s.Translate("button.ok"), Press: done},
			{ID: "cancel", Label: s.Translate("button.cancel"), Press: p.close},
		},
	})
}
