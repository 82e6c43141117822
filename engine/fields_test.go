package engine

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"parlour/engine/input"
	"parlour/engine/ui"
)

// form is a scene with a column of fields, "row-0" and on, and a button that adds one.
type form struct {
	stage  *Stage
	fields []*ui.Field
	adjust func(row int, box *ui.TextBox)
	paste  func(string)

	copied  string
	changes []string
	now     time.Duration
}

func newForm(fields ...*ui.Field) *form {
	f := &form{stage: NewStage(), fields: fields, adjust: func(int, *ui.TextBox) {}}
	f.stage.Parts = Parts{
		Prepare:  func(s *ui.Screen) { s.Copy = func(text string) { f.copied = text } },
		Decorate: func(*ui.Screen) {}, Heard: func() ui.Heard { return ui.Heard{} },
	}
	f.stage.Enter("form", func() ui.Scene { return f })
	f.do()
	return f
}

func (f *form) Tick() bool { return false }

func (f *form) Describe(s *ui.Screen) {
	s.Paste = f.paste
	for row, field := range f.fields {
		box := ui.TextBox{
			ID:      rowID(row),
			Label:   "Word",
			Field:   field,
			Changed: func(text string) { f.changes = append(f.changes, text) },
		}
		f.adjust(row, &box)
		s.TextBox(ui.Rect{X: 100, Y: 50 * float64(row), W: 200, H: 44}, box)
	}
	s.Button(ui.Rect{X: 320, W: 100, H: 44}, ui.Button{ID: "add", Label: "Add", Press: f.add})
}

func rowID(row int) string { return fmt.Sprint("row-", row) }

func (f *form) add() {
	f.stage.Focus(rowID(len(f.fields)))
	f.fields = append(f.fields, new(ui.Field))
}

// do sends all in one tick: events, kinds of key, and texts to type.
func (f *form) do(steps ...any) {
	var events []input.Event
	for _, step := range steps {
		switch step := step.(type) {
		case input.Event:
			events = append(events, step)
		case input.Kind:
			events = append(events, input.Event{Kind: step})
		case string:
			for _, r := range step {
				events = append(events, input.Event{Kind: input.Char, Text: string(r)})
			}
		}
	}
	for f.stage.Tick(formWindow, events); !f.stage.CaughtUp(); {
		f.stage.Tick(formWindow, nil)
	}
}

var formWindow = ui.Viewport{Width: 800, Height: 600, Density: 1}

func (f *form) node(row int) ui.NodeDescription { return f.stage.Screen().Description().Nodes[row] }

// marked is a row's text with "|" at the caret, and "^" at the other end of a selection.
func (f *form) marked(row int) (text string) {
	node := f.node(row)
	for i, r := range []rune(node.Value + "\n") {
		switch i {
		case node.Caret:
			text += "|"
		case node.Anchor:
			text += "^"
		}
		text += string(r)
	}
	return strings.TrimSuffix(text, "\n")
}

func (f *form) painted() (texts []string) {
	for _, shape := range f.stage.Screen().Shapes {
		if shape.Text != "" {
			texts = append(texts, shape.Text)
		}
	}
	return texts
}

func expect[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %+v, want %+v", got, want)
	}
}

func shifted(key input.Kind) input.Event { return input.Event{Kind: key, Extend: true} }
func byWord(key input.Kind) input.Event  { return input.Event{Kind: key, ByWord: true} }
func pasted(text string) input.Event     { return input.Event{Kind: input.Paste, Text: text} }

func typedInPage(text string, anchor, caret int) input.Event {
	return input.Event{
		Kind:      input.SetText,
		ID:        "row-0",
		Text:      text,
		Selection: &input.Selection{Anchor: anchor, Caret: caret},
	}
}

func TestEditing(t *testing.T) {
	const family, flag = "👨‍👩‍👧", "🇳🇴"
	for _, test := range []struct {
		field ui.Field
		steps []any
		want  string
	}{
		{ui.Field{}, []any{"Ana", input.West, "n"}, "Ann|a"},
		{ui.Field{Text: "ab"}, []any{input.East, input.Home, input.West, input.Delete, input.Erase}, "|b"},
		{ui.Field{Text: "ab"}, []any{input.Home, input.Space, input.End, input.Delete}, " ab|"},
		{ui.Field{Text: "abc"}, []any{shifted(input.West), shifted(input.West), shifted(input.East)}, "ab|c^"},
		{ui.Field{Text: "abc"}, []any{input.West, shifted(input.Home), input.East}, "ab|c"},
		{ui.Field{Text: "abc"}, []any{input.SelectAll, "x"}, "x|"},
		{ui.Field{Text: "it's a red-hot day"}, []any{byWord(input.West), byWord(input.West), byWord(input.Erase)}, "it's a |hot day"},
		{ui.Field{Text: "it's a day"}, []any{input.Home, byWord(input.East), byWord(input.Delete)}, "it's| day"},
		{ui.Field{Text: "Åse", IsSuggestion: true}, nil, "^Åse|"},
		{ui.Field{Text: "Åse", IsSuggestion: true}, []any{"\x00", input.West, "x"}, "x|Åse"},
		{ui.Field{Text: "Åse", IsSuggestion: true}, []any{"B"}, "B|"},
		{ui.Field{}, []any{"e\u0301"}, "é|"},
		{ui.Field{}, []any{pasted("q\u0301" + family + flag + flag), input.West, input.Erase, input.West}, "q\u0301|" + family + flag},
		{ui.Field{Text: "q\u0301x"}, []any{input.Home, input.Delete}, "|x"},
		{ui.Field{Text: "ad", Limit: 4}, []any{input.West, "bcx"}, "abc|d"},
		{ui.Field{Limit: 4}, []any{pasted("ab" + family)}, "ab|"},
		{ui.Field{Text: "too long", Limit: 4}, []any{"x", input.Erase}, "too lon|"},
		{ui.Field{}, []any{pasted("a\tb\r\nc\n")}, "a b c|"},
		{ui.Field{}, []any{typedInPage("abc", 3, 1)}, "a|bc^"},
		{ui.Field{Limit: 4}, []any{typedInPage("abcxd", 4, 4)}, "abc|d"},
		{ui.Field{}, []any{typedInPage("abc", -5, 99)}, "^abc|"},
	} {
		f := newForm(&test.field)
		f.do(test.steps...)
		if f.marked(0) != test.want || f.stage.Screen().Focus != "row-0" {
			t.Errorf(
				"%v gave %q with the focus on %s, want %q",
				test.steps,
				f.marked(0),
				f.stage.Screen().Focus,
				test.want,
			)
		}
	}
}

func TestCutCopyAndPaste(t *testing.T) {
	f := newForm(&ui.Field{Text: "red fox"})
	f.do(input.Event{Kind: input.West, Extend: true, ByWord: true}, input.Copy, input.Home, input.Copy, input.Cut)
	expect(t, f.copied+","+f.marked(0), "fox,|red fox")
	f.do(shifted(input.East), input.Cut)
	expect(t, f.copied+","+f.marked(0), "r,|ed fox")

	var cells, loose string
	f.adjust = func(_ int, box *ui.TextBox) { box.PasteCells = func(text string) { cells = text } }
	f.paste = func(text string) { loose = text }
	f.do(input.Home, pasted("a\tb\n"), pasted("b\r\n"), input.Next, pasted("c"))
	expect(t, cells+","+f.marked(0)+","+loose, "a\tb\n,b|ed fox,c")
}

func TestThePointerPlacesTheCaretAndSelects(t *testing.T) {
	f := newForm(new(ui.Field), &ui.Field{Text: "one two three"})
	after := func(kind input.Kind, text string) input.Event {
		return input.Event{
			Kind: kind,
			At:   f.now,
			X:    100 + f.node(1).Look.Padding + ui.TextStyle{Size: 18}.Width(text) + 2,
			Y:    70,
		}
	}
	for _, want := range []string{"one t|wo three", "one ^two| three", "^one two three|"} {
		f.now += 100 * time.Millisecond
		f.do(after(input.Down, "one t"), after(input.Move, "one t"), after(input.Up, "one t"))
		expect(t, f.marked(1), want)
	}
	f.now += time.Second
	f.do(after(input.Down, "one t"), after(input.Move, "on"), after(input.Up, "on"), after(input.Move, ""))
	expect(t, f.marked(1), "on|e t^wo three")
	expect(t, f.stage.Screen().Focus, "row-1")
}

func TestALongTextScrollsOnlyToKeepTheCaretInView(t *testing.T) {
	const text = "the quick brown fox jumps over the lazy dog"
	f := newForm(&ui.Field{Text: text})
	end := f.painted()[2] // After the resting field, which lies beneath, and the button.
	if end == text || !strings.HasSuffix(text, end) {
		t.Fatalf("%q is in view", end)
	}
	f.do(input.West, input.West, input.West)
	expect(t, f.painted()[2], end)
	f.do(input.Home, input.East)
	if start := f.painted()[2]; start == text || !strings.HasPrefix(text, start) {
		t.Fatalf("%q is in view", start)
	}
}

func TestTypingGoesToTheFocusedFieldOrTheMainOne(t *testing.T) {
	f := newForm(new(ui.Field), &ui.Field{Text: "old"}, new(ui.Field))
	f.do(
		"a",
		input.Next,
		"b",
		input.South,
		"c",
		input.North,
		"d",
		input.Confirm,
		"e",
		input.Next,
		"lost",
		typedInPage("ax", 2, 2),
	)
	expect(t, strings.Join(f.changes, " "), "a b c bd e ax")
	expect(t, f.stage.Screen().Focus, "add")

	f.adjust = func(row int, box *ui.TextBox) { box.Main = row == 0 }
	f.do(input.Home, "y")
	expect(t, f.stage.Screen().Focus+" "+f.marked(0), "row-0 axy|")
	f.do(input.Event{Kind: input.East, Gamepad: true})
	expect(t, f.stage.Screen().Focus, "add")
}

func TestTypingAcrossEnterReachesAFieldThatIsYetToAppear(t *testing.T) {
	f := newForm(new(ui.Field))
	f.adjust = func(_ int, box *ui.TextBox) { box.Done = f.add }
	f.do(input.End, "one", input.Confirm, "two", input.Event{Kind: input.Press, ID: "add"}, "three")
	expect(t, f.marked(0)+f.marked(1)+f.marked(2), "one|two|three|")
}

func TestASecretIsOnlyDots(t *testing.T) {
	secret := &ui.Field{Secret: true}
	f := newForm(secret)
	f.do("9753", input.SelectAll, input.Cut)
	described, _ := json.Marshal(f.stage.Screen().Description())
	shown := string(described) + strings.Join(f.painted(), "") + f.copied
	if strings.Contains(shown, "975") || !slices.Contains(f.painted(), "••••") {
		t.Fatal(shown)
	}
	f.do(typedInPage("••a••", 3, 3), typedInPage("••ab••", 4, 4), typedInPage("•ab••", 0, 0))
	expect(t, secret.Text+" "+f.marked(0), "7ab53 |•••••")
}

func TestABareFieldHasAFrameOnlyWithTheFocus(t *testing.T) {
	f := newForm(new(ui.Field), new(ui.Field))
	f.adjust = func(_ int, box *ui.TextBox) { box.Bare = true }
	f.do(input.South)
	var frames []float64
	for _, shape := range f.stage.Screen().Shapes {
		if shape.Border > 0 {
			frames = append(frames, shape.Box.Y)
		}
	}
	expect(t, fmt.Sprint(frames), "[50]")
}

func TestAnyEditingKeepsTheLimitAndStaysInTheFrame(t *testing.T) {
	kinds := []input.Kind{
		input.Char,
		input.Paste,
		input.SetText,
		input.Erase,
		input.Delete,
		input.West,
		input.East,
		input.Home,
		input.End,
		input.SelectAll,
		input.Cut,
		input.Down,
		input.Move,
		input.Up,
	}
	rapid.Check(t, func(t *rapid.T) {
		field := &ui.Field{Limit: 30, Secret: rapid.Bool().Draw(t, "secret")}
		f := newForm(field)
		for range 30 {
			f.do(input.Event{
				Kind: rapid.SampledFrom(kinds).
					Draw(t, "kind"),
				ID: "row-0",
				X:  rapid.Float64Range(0, 310).Draw(t, "x"),
				Y:  20,
				Text: rapid.StringOfN(rapid.RuneFrom([]rune("We •\u0301\u200d👩🇳\n\x00")), 0, 40, -1).
					Draw(t, "text"),
				Selection: &input.Selection{
					Anchor: rapid.IntRange(-1, 41).Draw(t, "anchor"),
					Caret:  rapid.IntRange(-1, 41).Draw(t, "caret"),
				},
				Extend: rapid.Bool().Draw(t, "extend"),
				ByWord: rapid.Bool().Draw(t, "by word"),
			})
			if len([]rune(field.Text)) > field.Limit || strings.ContainsAny(field.Text, "\n\x00") {
				t.Fatalf("the text is %q", field.Text)
			}
			for _, shape := range f.stage.Screen().Shapes[1:] {
				if box := shape.Box; box.X < 100 || box.X < 320 && box.Right() > 300 {
					t.Fatalf("%+v is outside the frame", shape)
				}
			}
		}
	})
}
