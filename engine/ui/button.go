package ui

import (
	"cmp"
	"math"
	"slices"
)

const iconSide, iconGap = 22, 9

// TileStyle is the colour scheme of a tile: the colours of its top face, its side and its text.
type TileStyle struct{ Face, Side, Text Color }

// The tile styles.
var (
	Plain   = TileStyle{Paper, Edge, Ink}
	Primary = TileStyle{Blue, DeepBlue, White}
	Chosen  = TileStyle{Yellow, DeepGold, Ink}
	Good    = TileStyle{Green, DeepGreen, White}
	Danger  = TileStyle{Red, DeepRed, White}
	OnPaper = TileStyle{Cream, Edge, Ink}

	// paleDanger takes the place of Danger where the main buttons are red.
	paleDanger = TileStyle{Paper, DeepRed, Red}
)

// Tile paints a raised tile that reacts to hovering and pressing, and returns the box of its top face.
func (s *Screen) Tile(box Rect, radius float64, style TileStyle, touch Touch) Rect {
	height := min(depth, box.H/16)
	face := box
	face.H -= height
	s.Fill(face.Shift(0, height), radius, style.Side)
	switch touch {
	case Held:
		face.Y += height
		style.Face = style.Face.Mix(style.Side, 0.35)
	case Hovered:
		if style.Text == White {
			style.Face = style.Face.Mix(White, 0.1)
		} else {
			style.Face = style.Face.Mix(Yellow, 0.22)
		}
	}
	s.Fill(face, radius, style.Face)
	if style.Face != style.Side {
		s.themeOutline(face, radius)
	}
	return face
}

// Button is a tile with a label, an icon or both.
type Button struct {
	ID       string
	Label    string
	Caption  string // a small line above the label, saying what it chooses
	Value    string
	Language string // of the label, if that need not be the interface's
	Icon     *Drawing
	IconOnly bool // the label is only for screen readers
	Style    TileStyle
	Disabled bool
	Press    func()
	Gesture  Gesture
}

// Choice returns b as one option among several. The chosen option is highlighted and gets a tick.
func (b Button) Choice(chosen bool) Button {
	b.Value = OnOff(chosen)
	if chosen {
		b.Style, b.Icon = Chosen, IconTick
	}
	return b
}

func (s *Screen) spokenLabel(b Button) string {
	if b.Caption == "" {
		return b.Label
	}
	return s.Language.Labelled(b.Caption, b.Label)
}

// Button adds a button.
func (s *Screen) Button(box Rect, b Button) {
	const radius = 12
	touch := s.Add(Node{
		ID:       b.ID,
		Label:    s.spokenLabel(b),
		Value:    b.Value,
		Language: b.Language,
		Box:      box,
		Radius:   radius,
		Disabled: b.Disabled,
		Press:    b.Press,
		Gesture:  b.Gesture,
	})
	b = s.distinguished(b)
	style := cmp.Or(b.Style, s.defaultStyle())
	if b.Disabled {
		if style.Face != style.Side { // A flat one stays flat.
			style = s.defaultStyle()
		}
		style.Text = style.Face.Mix(Ink, 0.45)
	}
	face := s.Tile(box, radius, style, touch)
	if style == paleDanger {
		s.Outline(face, radius, 2, Red)
	}
	label := s.buttonType()
	label.Color = style.Text
	switch {
	case b.IconOnly:
		s.Draw(face.Centre(iconSide, iconSide), b.Icon, style.Text)
	case b.Caption != "":
		face = face.Pad(12, 0)
		s.Draw(face.CutRight(16, 4), cmp.Or(b.Icon, IconDown), style.Text)
		face = face.Centre(face.W, 42*max(1, s.TextGrowth))
		s.DrawText(face.CutTop(face.H*0.42, 0), b.Caption, TextStyle{Size: 13, Color: SoftInk})
		s.DrawText(face, b.Label, TextStyle{Size: 17, Bold: true, Color: style.Text})
	case b.Icon != nil:
		// A label that wraps drifts from its icon, so it first gets a little smaller.
		oneLineSize := math.Floor(label.Size * (face.W - 16 - iconSide - iconGap) / label.Width(b.Label))
		label.Size = max(label.Size-3, min(label.Size, oneLineSize))
		face = face.Pad(8, 1).Centre(label.Width(b.Label)*max(1, s.TextGrowth)+iconSide+iconGap, face.H)
		s.Draw(face.CutLeft(iconSide, iconGap), b.Icon, style.Text)
		s.DrawText(face, b.Label, label)
	default:
		s.DrawText(face.Pad(8, 1), b.Label, label)
	}
}

// distinguished gives a dangerous button another look and a warning sign, if the theme has made main buttons red.
func (s *Screen) distinguished(b Button) Button {
	if b.Style == Danger && s.Theme.background(Blue).isReddish() {
		b.Style = paleDanger
		b.Icon = cmp.Or(b.Icon, IconWarning)
	}
	return b
}

// defaultStyle returns the style that stands out from the current background.
func (s *Screen) defaultStyle() TileStyle {
	if s.isOnPanel {
		return flat
	}
	if s.Dialog != "" && !s.IsSheet {
		return OnPaper
	}
	return Plain
}

// ButtonHeight is the height of an ordinary button in this window.
func (s *Screen) ButtonHeight() float64 {
	if s.Short() {
		return MinTouchSize
	}
	return s.Spacing(48, 56) + 6*min(1, max(0, s.TextGrowth-1))
}

// Buttons adds buttons in rows of perRow.
func (s *Screen) Buttons(box Rect, perRow int, buttons ...Button) {
	for i, row := range box.Grid(LineCount(len(buttons), perRow), 1, s.Spacing(8, 12)) {
		s.buttonRow(row, buttons[i*perRow:min((i+1)*perRow, len(buttons))])
	}
}

// buttonRow gives the buttons equal widths, unless one needs room that the others can spare.
func (s *Screen) buttonRow(row Rect, buttons []Button) {
	gap := s.Spacing(8, 12)
	even := PartLength(row.W, len(buttons), gap)
	extra := make([]float64, len(buttons))
	var spare, lacking float64
	for i, b := range buttons {
		need := max(MinTouchSize, s.Grown(s.buttonType().Width(b.Label))+28)
		if b.IconOnly {
			need = MinTouchSize
		} else if b.Icon != nil {
			need += iconSide + iconGap
		}
		extra[i] = need - even
		spare += max(0, -extra[i])
		lacking += max(0, extra[i])
	}
	for i, b := range buttons {
		width := even
		if moved := min(spare, lacking); extra[i] > 0 {
			width += moved * extra[i] / lacking
		} else if extra[i] < 0 {
			width += moved * extra[i] / spare
		}
		s.Button(row.CutLeft(width, gap), b)
	}
}

func (s *Screen) buttonType() TextStyle { return TextStyle{Size: s.Spacing(17, 20), Align: Centre} }

// OnOff is a switch's value in the screen description.
func OnOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// Switch adds a button that shows and changes a yes or no.
func (s *Screen) Switch(box Rect, id, label string, on bool, flip func()) {
	touch := s.Add(Node{ID: id, Label: label, Value: OnOff(on), Box: box, Radius: 12, Press: flip})
	face := s.Tile(box, 12, s.defaultStyle(), touch).Pad(12, 0)
	s.paintSwitch(face.CutRight(48, 8), on)
	s.DrawText(face, label, TextStyle{Size: 17, Bold: true})
}

func (s *Screen) paintSwitch(box Rect, on bool) {
	box = box.Centre(48, 28)
	if !on {
		s.Fill(box, 14, SoftInk.Mix(Paper, 0.3))
		s.Fill(box.CutLeft(28, 0).Inset(3), 11, White)
		return
	}
	s.Fill(box, 14, Green)
	knob := box.CutRight(28, 0).Inset(3)
	s.Fill(knob, 11, White)
	s.Draw(knob.Inset(5), IconTick, Green)
}

// Stepper is a number between a minus and a plus button.
type Stepper struct {
	ID           string
	Label        string
	Value, Shown string // Value is for scripts; players see Shown instead, if it is set
	AtMin, AtMax bool   // the value is at its minimum, or at its maximum
	Step         func(by int)
}

// Stepper adds a stepper, as the nodes ID-less, ID and ID-more.
func (s *Screen) Stepper(box Rect, st Stepper) {
	side := min(box.H, max(MinTouchSize, box.W/4))
	if !s.isOnPanel {
		s.Tile(box, 12, TileStyle{Face: Blank, Side: Edge}, Resting)
	}
	less, more := box.CutLeft(side, 4), box.CutRight(side, 4)
	shown, down, up := st.Shown, "stepper.less", "stepper.more"
	if shown == "" { // With no unit, it counts things.
		shown, down, up = st.Value, "stepper.fewer", "stepper.several"
	}
	s.Button(less, Button{
		ID: st.ID + "-less", Label: s.Translate(down, st.Label), Icon: IconMinus, IconOnly: true,
		Disabled: st.AtMin, Press: func() { st.Step(-1) },
	})
	s.Add(Node{ID: st.ID, Label: s.Language.Labelled(st.Label, shown), Value: st.Value, Box: box})
	box = box.Pad(0, 3).Shift(0, -1)
	s.DrawText(box.CutTop(box.H*0.42, 0), st.Label, TextStyle{Size: 14, Color: SoftInk, Align: Centre})
	s.DrawText(box, shown, TextStyle{Size: math.Floor(box.H * 0.85), Bold: true, Align: Centre})
	s.Button(more, Button{
		ID: st.ID + "-more", Label: s.Translate(up, st.Label), Icon: IconPlus, IconOnly: true,
		Disabled: st.AtMax, Press: func() { st.Step(1) },
	})
}

// StepAmong returns the next (by = 1) or previous (by = -1) of the ascending steps. The value from may lie between
// two steps.
func StepAmong[T cmp.Ordered](steps []T, from T, by int) T {
	i, exact := slices.BinarySearch(steps, from)
	if exact || by < 0 {
		i += by
	}
	return steps[max(0, min(i, len(steps)-1))]
}
