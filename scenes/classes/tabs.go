package classes

import (
	"strconv"

	"parlour/engine/records/classes"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// describeTabs adds a tab for each class, and the button that makes another.
func (c *Classes) describeTabs(s *ui.Screen, row ui.Rect) {
	const narrowestTab, widestTab = 56, 220
	gap := s.Spacing(6, 10)
	style := ui.TextStyle{Size: s.Spacing(17, 20), Bold: true, Align: ui.Centre}
	width := 0.0
	for _, class := range c.all {
		width = min(widestTab, max(width, s.Grown(style.Width(tabText(class)))+32))
	}
	add := ui.Button{ID: "new-class", Label: s.Translate("classes.new"), Icon: ui.IconPlus, Press: c.askNewClass}
	addWidth := s.Grown(style.Width(add.Label)) + 60
	if float64(len(c.all))*(width+gap)+addWidth > row.W {
		add.IconOnly, addWidth = true, row.H
	}
	room := row.W - addWidth - gap
	first, count := 0, len(c.all)
	isCrowded := count > ui.CountThatFits(room, narrowestTab, gap)
	if isCrowded {
		room -= row.H + gap
		count = ui.CountThatFits(room, min(width, 2*narrowestTab), gap)
		first = min(c.shownIndex()/count*count, len(c.all)-count)
	}
	width = min(width, ui.PartLength(room, count, gap))
	for i := first; i < first+count; i++ {
		c.describeTab(s, row.CutLeft(width, gap), i, style)
	}
	if isCrowded {
		s.Button(row.CutLeft(row.H, gap), ui.Button{
			ID:       "more-classes",
			Label:    s.Translate("button.more"),
			Icon:     ui.IconDots,
			IconOnly: true,
			Press: func() {
				ui.Pick(c.shell.Stage, "all-classes", s.Translate("classes.title"), optionsOf(c.all), c.classID, c.show)
			},
		})
	}
	s.Slot(row.CutLeft(addWidth, 0), add)
}

func (c *Classes) describeTab(s *ui.Screen, box ui.Rect, index int, style ui.TextStyle) {
	class := c.all[index]
	isShown := class.ID == c.classID
	face := widget.ChoiceTile(s, ui.Node{
		ID:    "class-" + strconv.Itoa(index+1),
		Label: s.Language.Labelled(class.Name, s.Translate("results.pupils", len(class.Pupils))),
		Box:   box,
		Press: func() { c.show(class.ID) },
	}, isShown).Pad(6, 1)
	text := tabText(class)
	if style.Width(text) > face.W {
		text = class.Name
	}
	s.DrawTruncated(face, text, style)
	widget.MarkChosen(s, box, isShown)
}

func tabText(class classes.Class) string {
	return class.Name + " · " + strconv.Itoa(len(class.Pupils))
}

func optionsOf(all []classes.Class) []ui.Option {
	options := make([]ui.Option, len(all))
	for i, class := range all {
		options[i] = ui.Option{ID: class.ID, Label: class.Name}
	}
	return options
}
