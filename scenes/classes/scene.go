package classes

import "parlour/engine/ui"

type scene struct{ *Classes }

// Tick catches up with what has been stored in the background.
func (c scene) Tick() bool {
	isOutdated := c.revision != c.records.Classes.Revision()
	if isOutdated {
		c.update()
	}
	return isOutdated
}

// Refresh implements ui.Refresher.
func (c scene) Refresh() { c.update() }

func (c scene) Describe(s *ui.Screen) {
	area := c.shell.PageBar(s, s.Translate("classes.title")).Inset(s.Spacing(6, 16))
	if len(c.all) == 0 && c.shell.Jobs.Busy() { // There may be classes that have not been read yet.
		return
	}
	gap := s.Spacing(6, 14)
	height, addFooter := s.QuietFooter(c.quietButtons(s), 2)(area.W, area.H)
	area.H += s.Spacing(4, 10) // Quiet buttons have a margin of their own.
	footer := area.CutBottom(height, 2)
	if len(c.all) == 0 {
		c.describeIntro(s, area)
	} else {
		c.describeClass(s, area, gap)
	}
	addFooter(footer.Centre(s.Grown(860), footer.H))
}

func (c *Classes) describeClass(s *ui.Screen, area ui.Rect, gap float64) {
	top := area.CutTop(s.ButtonHeight(), gap)
	var mainBox ui.Rect
	if s.Narrow() {
		mainBox = area.CutBottom(s.ButtonHeight(), gap)
	} else {
		mainBox = top.CutRight(min(top.W/3, s.Grown(s.Spacing(190, 250))), gap)
	}
	c.describeTabs(s, top)
	switch {
	case !c.hasHomework:
		hint := area.CutTop(s.Grown(s.Spacing(22, 28))*hintLines(s), gap)
		s.Label("next-step", hint, s.Translate("classes.how-to-give"), s.Prose())
		c.describePupils(s, area)
	case c.showsPupils:
		c.describePupils(s, area)
	default:
		c.describeTerm(s, area)
	}
	main := c.mainButton(s)
	s.Button(mainBox, main)
	s.Focus = main.ID
}

func hintLines(s *ui.Screen) float64 {
	if s.Narrow() {
		return 2
	}
	return 1
}

// mainButton is the next thing to do: to give homework, and then to collect it.
func (c *Classes) mainButton(s *ui.Screen) ui.Button {
	if c.hasHomework {
		return ui.Button{ID: "collect", Label: s.Translate("classes.collect"), Style: ui.Primary, Press: c.openCollect}
	}
	return ui.Button{
		ID:    "give-homework",
		Label: s.Translate("classes.give"),
		Style: ui.Primary,
		Press: func() { c.shell.Go(ui.LibraryScene) },
	}
}

func (c *Classes) quietButtons(s *ui.Screen) (buttons []ui.QuietButton) {
	add := func(id, key string, press func()) {
		buttons = append(buttons, ui.QuietButton{ID: id, Label: s.Translate(key), Press: press})
	}
	flip := func() { c.showsPupils = !c.showsPupils }
	switch {
	case !c.hasHomework:
		add("collect", "classes.collect", c.openCollect)
	case c.showsPupils:
		add("change-view", "results.title", flip)
	default:
		add("change-view", "classes.pupils", flip)
	}
	if len(c.all) > 0 && (c.showsPupils || !c.hasHomework) {
		add("rename-class", "library.rename", c.askClassName)
		add("delete-class", "classes.delete", c.askToDeleteClass)
	}
	add("export", "results.export", c.exportTerm)
	buttons[len(buttons)-1].Disabled = len(c.all) == 0
	add("privacy", "classes.privacy", func() { c.shell.Stage.Open(c.describePrivacy) })
	return buttons
}
