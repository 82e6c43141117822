package ui

import "cmp"

const quietPadding, quietIconSide, quietIconGap = 10, 14, 8

// QuietButton is a button that few people need. It is plain text, at full touch size.
type QuietButton struct {
	ID, Label string
	// Spoken is the label for a screen reader, where that needs to say more.
	Spoken string
	Value  string
	// Icon follows the label. A button whose value is on or off gets a tick box there.
	Icon     *Drawing
	Disabled bool
	Press    func()
	Gesture  Gesture
}

// QuietChoice makes a quiet button that shows what is chosen. The caption says what is being chosen.
func (s *Screen) QuietChoice(id, caption, chosen string, press func()) QuietButton {
	return QuietButton{
		ID:     id,
		Label:  chosen,
		Spoken: s.Language.Labelled(caption, chosen),
		Icon:   IconDown,
		Press:  press,
	}
}

func (b QuietButton) isSwitch() bool { return b.Value == OnOff(true) || b.Value == OnOff(false) }

func (s *Screen) quietType() TextStyle {
	return TextStyle{Size: s.Spacing(15, 18), Color: SoftInk, Align: Centre, Direction: ByInterface}
}

func (s *Screen) quietWidth(b QuietButton) float64 {
	width := s.quietType().Width(b.Label) + 2*quietPadding + 2
	if b.Icon != nil || b.isSwitch() {
		width += quietIconSide + quietIconGap
	}
	return max(MinTouchSize, width)
}

// QuietButton adds a quiet button.
func (s *Screen) QuietButton(box Rect, b QuietButton) {
	node := Node{
		ID:       b.ID,
		Label:    cmp.Or(b.Spoken, b.Label),
		Value:    b.Value,
		Box:      box,
		Radius:   12,
		Disabled: b.Disabled,
		Press:    b.Press,
		Gesture:  b.Gesture,
	}
	s.paintQuietTouch(box, s.Add(node))
	face := box.Pad(quietPadding, 1)
	switch {
	case b.isSwitch():
		s.paintTickBox(face.CutRight(quietIconSide, quietIconGap), b.Value == OnOff(true))
	case b.Icon != nil:
		s.Draw(face.CutRight(quietIconSide, quietIconGap), b.Icon, SoftInk)
	}
	style := s.quietType()
	if b.Disabled {
		style.Color = Table.Mix(Ink, 0.45)
	}
	s.DrawTruncated(face, b.Label, style)
}

func (s *Screen) paintQuietTouch(box Rect, touch Touch) {
	if touch != Resting {
		s.Fill(box, 12, Table.Mix(Paper, 0.6))
	}
}

func (s *Screen) paintTickBox(box Rect, on bool) {
	box = box.Centre(quietIconSide, quietIconSide).Inset(-2)
	if !on {
		s.Outline(box, 4, 2, SoftInk)
		return
	}
	s.Fill(box, 4, Green)
	s.Draw(box.Inset(3), IconTick, White)
}

// QuietButtons is a block of quiet buttons, in lines of about the same length.
func (s *Screen) QuietButtons(buttons []QuietButton) Block {
	return func(width, _ float64) (float64, func(Rect)) {
		lines := s.evenQuietLines(buttons, width)
		return MinTouchSize * float64(len(lines)), func(box Rect) {
			for _, line := range lines {
				s.addQuietLine(box.CutTop(MinTouchSize, 0), line)
			}
		}
	}
}

// evenQuietLines wraps as narrowly as it can without another line, so that no short button is left alone on the last.
func (s *Screen) evenQuietLines(buttons []QuietButton, width float64) [][]QuietButton {
	const step = 8
	lines := s.wrapQuietButtons(buttons, width)
	for ; len(lines) > 1 && width > 0; width -= step {
		narrower := s.wrapQuietButtons(buttons, width-step)
		if len(narrower) > len(lines) {
			break
		}
		lines = narrower
	}
	return lines
}

func (s *Screen) wrapQuietButtons(buttons []QuietButton, width float64) [][]QuietButton {
	var lines [][]QuietButton
	room := 0.0
	for _, button := range buttons {
		if len(lines) == 0 || s.quietWidth(button) > room {
			lines = append(lines, nil)
			room = width
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], button)
		room -= s.quietWidth(button)
	}
	return lines
}

// addQuietLine adds one line of quiet buttons. When text is enlarged, they widen into the spare room.
func (s *Screen) addQuietLine(box Rect, line []QuietButton) {
	needed := 0.0
	for _, button := range line {
		needed += s.quietWidth(button)
	}
	growth := min(max(1, s.TextGrowth), box.W/needed)
	if s.Narrow() { // There the main button is below them, and as wide as the window.
		box = box.Centre(needed*growth, box.H)
	}
	for _, button := range line {
		s.QuietButton(box.CutLeft(s.quietWidth(button)*growth, 0), button)
	}
}

// QuietStepper adds a stepper that has no tiles, with the nodes that Stepper has.
func (s *Screen) QuietStepper(box Rect, st Stepper) {
	const leastBesideLabel, valueWidth = 210, 34
	label := TextStyle{Size: s.Spacing(14, 18), Color: SoftInk, Align: Right, Direction: ByInterface}
	labelIsBeside := box.W >= leastBesideLabel
	if labelIsBeside {
		s.DrawText(box.CutLeft(box.W-2*MinTouchSize-valueWidth-4, 4), st.Label, label)
	}
	less := box.CutLeft(MinTouchSize, 0)
	more := box.CutRight(MinTouchSize, 0)

	s.addQuietStep(less, IconMinus, Node{
		ID:       st.ID + "-less",
		Label:    s.Translate("stepper.fewer", st.Label),
		Disabled: st.AtMin,
		Press:    func() { st.Step(-1) },
	})
	s.Add(Node{ID: st.ID, Label: s.Language.Labelled(st.Label, st.Value), Value: st.Value, Box: box})
	if !labelIsBeside {
		label.Align = Centre
		s.DrawText(box.CutTop(box.H*0.42, 0), st.Label, label)
	}
	s.DrawText(box, st.Value, TextStyle{Size: 20, Bold: true, Align: Centre})
	s.addQuietStep(more, IconPlus, Node{
		ID:       st.ID + "-more",
		Label:    s.Translate("stepper.several", st.Label),
		Disabled: st.AtMax,
		Press:    func() { st.Step(1) },
	})
}

func (s *Screen) addQuietStep(box Rect, icon *Drawing, node Node) {
	node.Box = box
	node.Radius = 12
	s.paintQuietTouch(box, s.Add(node))
	color := SoftInk
	if node.Disabled {
		color = Edge
	}
	s.Outline(box.Centre(30, 30), 15, 1.5, Edge)
	s.Draw(box.Centre(14, 14), icon, color)
}
