package classes

import (
	"strconv"

	"parlour/engine/ui"
)

// introSteps is the whole job, for a teacher who has no class yet.
var introSteps = []struct {
	text  string
	icon  *ui.Drawing
	color ui.Color
}{
	{"classes.intro-make", ui.IconPerson, ui.Blue},
	{"classes.intro-give", ui.IconPencil, ui.Red},
	{"classes.intro-collect", ui.IconTick, ui.Green},
}

// describeIntro adds the steps, and the button that begins with the first.
func (c *Classes) describeIntro(s *ui.Screen, area ui.Rect) {
	gap := s.Spacing(10, 24)
	rows, columns, height := 1, len(introSteps), 400.0
	if area.W < 620 {
		rows, columns, height = columns, rows, 460
	}
	area = area.Centre(940, s.Grown(height))
	button := area.CutBottom(s.Spacing(52, 68), s.Spacing(14, 40))
	for i, box := range area.Grid(rows, columns, gap) {
		describeIntroStep(s, box, i)
	}
	s.Button(button.Centre(360, button.H), ui.Button{
		ID:    "new-class",
		Label: s.Translate("classes.new"),
		Icon:  ui.IconPlus,
		Style: ui.Primary,
		Press: c.askNewClass,
	})
	s.Focus = "new-class"
	s.Paste = func(text string) {
		c.askNewClass()
		c.draft.addText(text)
	}
}

func describeIntroStep(s *ui.Screen, box ui.Rect, index int) {
	step, style := introSteps[index], s.Prose()
	s.Fill(box, 18, ui.Paper)
	box = box.Inset(s.Spacing(12, 24))
	var badge ui.Rect
	if box.W > 2*box.H {
		badge = box.CutLeft(56, 14).Square()
		style.Align = ui.Left
	} else {
		badge = box.CutTop(box.H*0.4, 8).Square()
	}
	s.Fill(badge, badge.W/2, step.color)
	s.Draw(badge.Inset(badge.W/4), step.icon, ui.White)
	s.Label("step-"+strconv.Itoa(index+1), box, s.Translate(step.text), style)
}
